"""Moving and aiming the mounts of a weapon system. "3 front, 1 left" is two groups, known by their places."""

from collections.abc import Sequence
from typing import TypeVar

from keelwright.arcs import AROUND, TURRET, Arcs, GunGroup
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.errors import BadInput
from keelwright.fields import revise
from keelwright.spots import Spot, Spots

W = TypeVar("W", bound=WeaponSystem)


def spots_with(weapon: WeaponSystem, group: int, spot: Spot | None) -> Spots | None:
    """With no spot, that group goes back to a place that suits its arcs."""
    spots = list(weapon.group_spots)
    spots[group] = spot
    return Spots.of(spots)


def aimed(weapon: W, group: int, faces: frozenset[int]) -> W:
    if not faces:
        raise BadInput.at((), "A mount must cover at least one arc. Add another before taking this one away.")
    groups = list(weapon.groups)
    groups[group] = GunGroup(groups[group].guns, faces)
    return _regrouped(weapon, groups, weapon.group_spots)


def toggled(faces: frozenset[int], arc: int) -> frozenset[int]:
    """All four arcs make a turret."""
    changed = (AROUND if faces == TURRET else faces) ^ {arc}
    return TURRET if changed >= AROUND else changed


def split(weapon: W, group: int) -> W:
    """Half of a group's guns become a group of their own, just after it."""
    groups, spots = list(weapon.groups), list(weapon.group_spots)
    whole = groups[group]
    groups[group : group + 1] = [
        GunGroup(guns, whole.faces) for guns in (whole.guns - whole.guns // 2, whole.guns // 2)
    ]
    spots.insert(group + 1, None)
    return _regrouped(weapon, groups, spots)


def joined(weapon: W, group: int) -> W:
    """A group's guns go to the one before it, or for the first group to the one after."""
    groups, spots = list(weapon.groups), list(weapon.group_spots)
    guns, into = groups.pop(group).guns, max(0, group - 1)
    del spots[group]
    groups[into] = GunGroup(groups[into].guns + guns, groups[into].faces)
    return _regrouped(weapon, groups, spots)


def _regrouped(weapon: W, groups: Sequence[GunGroup], spots: Sequence[Spot | None]) -> W:
    arcs = Arcs(tuple(groups) if len(groups) > 1 else (GunGroup(0, groups[0].faces),))
    return revise(revise(weapon, ("arc",), arcs), ("spots",), Spots.of(spots))
