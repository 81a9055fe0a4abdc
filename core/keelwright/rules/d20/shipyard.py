"""Building a d20 ship to a plan, and the steps by which one is improved."""

import math
from collections.abc import Iterator

from keelwright.engine.shipyard import (
    CRUISER,
    TITAN,
    Plan,
    Shipyard,
    Table,
    Upgrade,
    a_tenth_more,
    at_least_one,
    round_figure,
)
from keelwright.rules.d20.fight.tables import BATTERY_GUNS, CREW_SKILL
from keelwright.rules.d20.model.design import D20Design

_QUALITIES = list(CREW_SKILL)
_SIZES_BELOW = (
    (-1.5, "fine"),
    (-0.5, "diminutive"),
    (0.5, "tiny"),
    (1.25, "small"),
    (1.5, "medium"),
    (3.5, "large"),
    (4.5, "huge"),
    (5.5, "gargantuan"),
    (math.inf, "colossal"),
)


class D20Shipyard(Shipyard[D20Design]):
    def build(self, plan: Plan) -> Table:
        hull = plan.growing(110, 165, 260, 360, 600, 900, 1_700)
        return {
            "size": next(size for level, size in _SIZES_BELOW if plan.level < level),
            "category": "capital" if plan.is_capital else None,
            "length": plan.metres,
            "crew_quality": _QUALITIES[_QUALITIES.index("skilled") + plan.skill],
            "hull": round_figure(hull * plan.hull),
            "shields": round_figure(hull * plan.by_size(0.28, 0.38, 0.45) * plan.shields),
            "dr": 5 * round(plan.by_size(2, 4, 4, 4, 6, 8, 12) * min(1, 1 + plan.level / 4)),
            "max_speed": round(plan.by_size(9.5, 7.5, 6, 4.5, 4, 3, 2.5) * plan.speed),
            "consumables": plan.consumables,
            "weapons": list(_capital_weapons(plan) if plan.is_capital else _light_weapons(plan)),
        }

    def upgrades(self, design: D20Design) -> list[Upgrade]:
        better = design.refitted(1, 100)
        crew = {key: getattr(better, key) for key in ("crew_quality", "pilot_ranks", "initiative", "maneuver")}
        crew |= {f"weapons.{number}.attack": each.attack for number, each in enumerate(better.weapons, 1)}
        aim: dict[str, object] = {}
        for number, weapon in enumerate(design.weapons, 1):
            if not weapon.is_missile:
                key = "fire_control" if weapon.attack is None else "attack"
                aim[f"weapons.{number}.{key}"] = getattr(weapon, key) + 1
        defense = "armor" if design.defense is None else "defense"
        return [
            Upgrade("A step of crew quality", crew),
            Upgrade("+1 Defense", {defense: getattr(design, defense) + 1}),
            Upgrade("One more square of speed", {"max_speed": design.max_speed + 1}),
            Upgrade("+1 fire control on every gun", aim),
            Upgrade("5 more damage reduction", {"dr": design.dr + 5}),
            Upgrade("A tenth more hull", {"hull": a_tenth_more(design.hull)}),
            Upgrade("A tenth more shields", {"shields": a_tenth_more(design.shields)}),
        ]


def _light_weapons(plan: Plan) -> Iterator[Table]:
    dice = at_least_one(plan.growing(5.4, 6) * math.sqrt(plan.guns) * min(1, 1 + plan.level / 6))
    aim = {"fire_control": plan.pick("aim", (4, 5, 6, 6))}
    aim_and_range = aim | {"range": "+0/+0/-/-" if plan.is_small_craft and plan.speed else "+0/-2/-4/-"}
    kind = plan.pick("guns", ("Laser", "Laser", "Blaster", "Pulse"))
    if plan.layout == "turrets":
        guns = at_least_one(plan.by_size(1, 2, 3) * plan.guns)
        mounts: Table = {"name": f"{kind} turret{'s' * (guns > 1)}", "count": guns, "arc": "turret"}
    else:
        mounts = {"name": f"{kind} cannons", "count": plan.pick("linked", (2, 2, 4)), "mount": "fire-linked"}
    yield mounts | aim_and_range | {"damage": f"{dice}D10x2"}
    if not plan.is_small_craft and plan.layout != "turrets":
        turrets = at_least_one(plan.flak)
        name = f"Laser turret{'s' * (turrets > 1)}"
        yield {"name": name, "count": turrets, "arc": "turret", "damage": "4D10x2"} | aim_and_range
    if not plan.is_small_craft and plan.takes_prizes:
        yield {"name": "Ion cannon", "kind": "ion", "damage": "3D10x2"} | aim_and_range
    if plan.missiles:
        tubes = 2 if plan.missiles > 1 else 1
        warhead = at_least_one((9 if plan.has_torpedoes else 7) * min(1.1, 1 + plan.level / 5))
        yield _launchers(plan, tubes, 4 if plan.missiles > 1 else 2, f"{warhead}D10x2")


def _capital_weapons(plan: Plan) -> Iterator[Table]:
    battery = round(plan.by_size(2, 2, 2, 3, 5))
    batteries = at_least_one(
        plan.by_size(2, 2, 2, 3, 5, 8, 14) * plan.guns * (1.3 if plan.layout == "broadside" else 0.8)
    )
    # Past the largest size that the books have, the guns grow instead of their number.
    times = round_figure(5 * 1.9 ** max(0.0, plan.level - TITAN))
    dice = round(plan.by_size(3, 3, 3.3, 4, 4.3, 5.6, 7) * plan.vary("calibre", 1.12))
    weight = "Light turbolasers" if dice < 4 else "Turbolasers" if dice < 6 else "Heavy turbolasers"
    yield {
        "name": weight,
        **plan.main_guns(batteries, battery),
        "mount": "battery",
        "set_size": None if battery == BATTERY_GUNS else battery,
        "fire_control": round(plan.by_size(6, 6, 6, 6, 6, 8, 10)),
        "range": "-4/-2/+0/-2" if dice < 4 else "-6/-4/-2/+0",
        "damage": f"{dice}D10x{times}",
    }
    if plan.takes_prizes:
        ion = {"count": battery, "mount": "battery", "arc": "front/right/left", "range": "-4/-2/+0/-"}
        yield {"name": "Ion cannons", "kind": "ion", **ion, "fire_control": 4, "damage": "4D10x2"}
    if plan.missiles:
        tubes = at_least_one(plan.by_size(1, 1, 0.8, 1.2, 2, 3.2, 6) * plan.missiles)
        warhead = round(plan.by_size(4, 4, 4, 5, 6, 7, 8)) + 2 * plan.has_torpedoes
        yield _launchers(plan, tubes, 3 if plan.has_torpedoes else 5, f"{warhead}D10x{times}")
    turrets = at_least_one(plan.by_size(2, 2, 2, 4, 10, 16, 30) * plan.flak)
    flak = {"count": turrets, "arc": "turret", "point_defense": True, "damage": "4D10x2"}
    yield {"name": f"Point defense laser{'s' * (turrets > 1)}", **flak, "fire_control": 6 + 2 * (plan.level >= CRUISER)}


def _launchers(plan: Plan, tubes: int, salvos: int, damage: str) -> Table:
    return {
        **plan.launchers(tubes),
        "arc": "turret" if plan.layout == "turrets" else "front",
        "quality": ("marginal", "ordinary", "good")[(plan.missiles > 1) + plan.is_capital],
        "ammo": tubes * salvos,
        "damage": damage,
    }
