"""What follows once every value of a ship has been read."""

import re

from keelwright import limits
from keelwright.arcs import Arcs, GunGroup
from keelwright.statblock.draft import Draft, Part
from keelwright.statblock.guns import ARMS

_DEVICE = re.compile(r"jamm|gravity|interdict|sensor|mask|cloak|decoy|chaff|\becm\b", re.IGNORECASE)
_NO_HARM = re.compile(r"\W*(?:special\W*)?(?:none|n/a|blocks|prevents|jams|disrupts)", re.IGNORECASE)


def finish(draft: Draft) -> None:
    for weapon in list(draft.weapons):
        name = weapon.values.get("name", "")
        if "damage" not in weapon.values and not _is_armed(weapon, name):
            draft.demote(weapon, "has no damage to roll")
            continue
        if not name:
            weapon.assume("name", "Weapon", "It has no title.")
        _share_out(weapon)
        draft.dialect.finish_weapon(weapon)
    draft.dialect.finish_ship(draft)


def _is_armed(weapon: Part, name: str) -> bool:
    """A launcher whose damage varies is still a weapon. A jammer or a gravity well is not."""
    effect = weapon.given["damage"].value if "damage" in weapon.given else ""
    if _DEVICE.search(name) or _NO_HARM.match(effect):
        return False
    return weapon.values.get("kind") == "tractor" if "tractor" in name.lower() else bool(ARMS.search(name))


def _share_out(weapon: Part) -> None:
    """Arcs may count batteries and not guns, or may not add up at all."""
    arcs: Arcs | None = weapon.values.get("arc")
    if not arcs or not arcs.guns:
        return
    count = weapon.values.setdefault("count", min(arcs.guns, limits.GUNS))
    if count == arcs.guns:
        return
    if count < arcs.guns <= limits.GUNS and count == 1:
        weapon.assume("count", arcs.guns, f"Its title has one mount and its arcs {arcs.guns:,}: took {arcs.guns:,}.")
        return
    # By largest remainders, so that no arc is favoured, and in whole sets.
    size = weapon.values.get("set_size") or 1
    size = 1 if count % size else size
    sets = count // size
    shares = [group.guns * sets // arcs.guns for group in arcs.groups]
    by_remainder = sorted(range(len(shares)), key=lambda each: -(arcs.groups[each].guns * sets % arcs.guns))
    for each in by_remainder[: sets - sum(shares)]:
        shares[each] += 1
    groups = zip(shares, arcs.groups, strict=True)
    spread = Arcs(tuple(GunGroup(share * size, group.faces) for share, group in groups if share))
    if sets == arcs.guns:
        weapon.values["arc"] = spread
    else:
        weapon.assume("arc", spread, f"Its arcs add up to {arcs.guns:,}, but it has {count:,} mounts: took {spread}.")
