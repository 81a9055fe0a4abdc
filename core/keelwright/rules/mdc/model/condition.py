"""What has happened to one ship."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar, cast

from keelwright import limits
from keelwright.arcs import Arcs, GunGroup
from keelwright.engine.model.condition import LABEL_LENGTH, Condition, labels, left_of, same_share
from keelwright.engine.model.kinds import loss
from keelwright.fields import Model, field

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design
    from keelwright.rules.mdc.model.design import MdcDesign


class PartHarm(Model):
    """It goes by name, so that it follows a part that is moved and lapses with one that is removed."""

    name: str = field(
        "Name",
        'As in the design. The second of two with one name is "Name (2)".',
        default="Unnamed",
        longest=LABEL_LENGTH,
    )
    lost: int = loss("Knocked out", "How many of them no longer work.", limits.GUNS)
    damage: int = loss("Damage to the next", "What called shots have done to one that still works.", unit="M.D.")

    def plus(self, more: Self) -> Self:
        lost, damage = min(limits.GUNS, self.lost + more.lost), min(limits.POINTS, self.damage + more.damage)
        return self.model_copy(update={"lost": lost, "damage": damage})

    def points_left(self, points: int) -> int:
        return min(points, max(1, points - self.damage))


class WeaponHarm(PartHarm):
    arcs: Arcs | None = field(
        "Mounts lost",
        'The arcs of the mounts that are lost, such as "2 left".',
        default=None,
        blank="the first arcs",
        rare=True,
    )
    spent: int = loss("Ammunition spent", "Missiles or shots fired since it was last reloaded.")

    def plus(self, more: Self) -> Self:
        groups = tuple(group for each in (self, more) if each.arcs and each.lost for group in each.arcs.of(each.lost))
        own = {"spent": min(limits.POINTS, self.spent + more.spent), "arcs": Arcs(groups) if groups else None}
        return super().plus(more).model_copy(update=own)

    def guns_left(self, groups: Sequence[GunGroup]) -> list[int]:
        """In each of the system's groups. Losses that name none of its arcs come off the first groups."""
        left, to_lose = [group.guns for group in groups], self.lost
        for lost in (*(self.arcs.of(self.lost) if self.arcs else ()), None):
            most = to_lose if lost is None else min(to_lose, lost.guns)
            for place, group in enumerate(groups):
                if lost is None or lost.faces == group.faces:
                    taken = min(most, left[place])
                    left[place] -= taken
                    most -= taken
                    to_lose -= taken
        return left


class Remains(NamedTuple):
    """What is left of a weapon system or location: those that work, arc by arc, and the points of the next to go."""

    working: list[int]
    points: int
    ammo: int | None = None


class MdcCondition(Condition):
    main_body: int = loss(
        "Main body lost", "A ship that has lost it all starts its next fight with 1.", 2 * limits.POINTS, "M.D.C."
    )
    shield_points: int = loss(
        "Shield points lost", "From all facings together. What is left is spread evenly.", 6 * limits.POINTS, "M.D.C."
    )
    weapons: tuple[WeaponHarm, ...] = field(
        "Weapons", "Mounts lost and ammunition spent.", default=(), longest=limits.WEAPON_SYSTEMS, rare=True
    )
    locations: tuple[PartHarm, ...] = field(
        "Locations", "Locations damaged or knocked out.", default=(), longest=limits.LOCATIONS, rare=True
    )

    def plus(self, more: Self) -> Self:
        weapons, locations = _by_name(self.weapons + more.weapons), _by_name(self.locations + more.locations)
        lists = {"weapons": tuple(weapons.values()), "locations": tuple(locations.values())}
        return super().plus(more).model_copy(update=lists)

    def has_lost_engines(self, design: "Design") -> bool:
        ship = cast("MdcDesign", design)
        left = zip(ship.locations, self.locations_left(ship), strict=True)
        engines = [sum(remains.working) for location, remains in left if location.role == "engines"]
        return bool(engines) and not any(engines)

    def wrecked(self, design: "Design") -> Self:
        return self.model_copy(update={"damage": 0, "main_body": cast("MdcDesign", design).hull})

    def share_lost(self, design: "Design") -> float:
        hull = cast("MdcDesign", design).hull
        return min(1.0, self.damage / 100 + self.main_body / hull)

    def for_hull(self, was: Any, now: Any) -> Self:
        return self.model_copy(update={"main_body": same_share(self.main_body, was.hull, now.hull)})

    def hull_left(self, design: "MdcDesign") -> int:
        """At or below 0 for a ship that was put out of its last fight."""
        return max(1, left_of(design.hull, self.damage / 100)) - self.main_body

    def shields_left(self, design: "MdcDesign") -> list[int]:
        """In each pool."""
        pools = design.shields.pools
        total = max(0, left_of(design.shields.points, self.shields / 100) * pools - self.shield_points)
        return spread(total, pools)

    def weapons_left(self, design: "MdcDesign") -> list[Remains]:
        harms = _matched(self.weapons, (each.name for each in design.weapons), WeaponHarm())
        return [
            Remains(
                harm.guns_left(weapon.groups),
                harm.points_left(weapon.points or 0),
                None if weapon.ammo is None else max(0, weapon.ammo - harm.spent),
            )
            for weapon, harm in zip(design.weapons, harms, strict=True)
        ]

    def locations_left(self, design: "MdcDesign") -> list[Remains]:
        harms = _matched(self.locations, (each.name for each in design.locations), PartHarm())
        return [
            Remains([max(0, location.count - harm.lost)], harm.points_left(location.points))
            for location, harm in zip(design.locations, harms, strict=True)
        ]


def spread(points: int, pools: int) -> list[int]:
    """Evenly, with the odd points from the front round."""
    return [(points + pools - 1 - pool) // pools for pool in range(pools)]


H = TypeVar("H", bound=PartHarm)


def _by_name(harms: Iterable[H]) -> dict[str, H]:
    found: dict[str, H] = {}
    for harm in harms:
        key = harm.name.casefold()
        found[key] = found[key].plus(harm) if key in found else harm
    return found


def _matched(harms: Iterable[H], names: Iterable[str], unharmed: H) -> list[H]:
    found = _by_name(harms)
    return [found.get(label.casefold(), unharmed) for label in labels(names)]
