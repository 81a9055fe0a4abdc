"""Building an M.D.C. ship to a plan, and the steps by which one is improved."""

import math
from collections.abc import Iterator

from keelwright.dice import Dice
from keelwright.engine.shipyard import (
    BATTLESHIP,
    CRUISER,
    Plan,
    Shipyard,
    Table,
    Upgrade,
    a_tenth_more,
    at_least_one,
    round_figure,
)
from keelwright.rules.mdc.model.design import MdcDesign

_MACH = 3
# As the books write damage: one of these, times a power of ten.
_ROLLS = [
    Dice(count, sides, 10**power)
    for power in range(8)
    for count, sides in ((1, 4), (1, 6), (2, 4), (2, 6), (3, 6), (4, 6), (5, 6))
]
# A name, and how its damage and its range compare with a laser's.
_GUNS = (("laser", 1.0, 1.0), ("particle", 1.15, 0.85), ("plasma", 1.25, 0.75), ("rail", 1.1, 0.9))


class MdcShipyard(Shipyard[MdcDesign]):
    def build(self, plan: Plan) -> Table:
        hull = round_figure(plan.growing(550, 1_400, 3_000, 5_500, 14_000, 40_000, 220_000) * plan.hull)
        top_speed = _MACH * round(plan.by_size(13, 11, 9.5, 8, 7, 5, 4) * plan.speed)
        agility = round(4 * (plan.speed - 1)) if top_speed else 0
        return {
            "hull": hull,
            "combat_actions": round(plan.by_size(3, 3, 3, 4, 5, 6, 7)) + (plan.skill > 0),
            "initiative": round(plan.by_size(1, 1, 0, 0, 0, -1, -2)) + plan.skill,
            "strike": 1 + plan.skill,
            "dodge": round(plan.by_size(2, 1, 1, 0, -2, -4, -6)) + agility if top_speed else 0,
            "targeting": round(plan.by_size(0, 0, 0, 1, 1, 2, 3)),
            "ecm": round(plan.by_size(1, 1, 2, 2, 3, 4, 5) * plan.vary("ecm", 1.6)),
            "eccm": round(plan.by_size(1, 1, 1, 2, 2, 3, 4) * min(plan.missiles, 1.4)),
            "top_speed": top_speed,
            "acceleration": round(plan.by_size(19, 13, 10, 6, 4, 3, 2) * plan.speed),
            "shields": _shields(plan, hull),
            "locations": list(_locations(plan, hull)),
            "weapons": list(_weapons(plan, hull, top_speed)),
        }

    def upgrades(self, design: MdcDesign) -> list[Upgrade]:
        faster: dict[str, object] = {"top_speed": design.top_speed + _MACH, "acceleration": design.acceleration or 1}
        steps = [
            Upgrade("One more combat action", {"combat_actions": design.combat_actions + 1}),
            Upgrade("One more point of ECM", {"ecm": design.ecm + 1}),
            Upgrade("Mach 1 more top speed", faster),
            Upgrade("+1 to strike", {"strike": design.strike + 1}),
            Upgrade("A tenth more main body", {"hull": a_tenth_more(design.hull)}),
        ]
        if design.top_speed:
            steps.append(Upgrade("Mach 1 more acceleration", {"acceleration": design.acceleration + _MACH}))
            steps.append(Upgrade("+1 to dodge", {"dodge": design.dodge + 1}))
        if design.shields.pools:
            more = a_tenth_more(design.shields.points)
            steps.append(Upgrade("A tenth more shields", {"shields.points": more}))
        if any(weapon.is_missile for weapon in design.weapons):
            steps.append(Upgrade("One more point of ECCM", {"eccm": design.eccm + 1}))
        return steps


def _roll(mean: float) -> str:
    return str(min(_ROLLS, key=lambda dice: abs(math.log(dice.mean / mean))))


def _shields(plan: Plan, hull: int) -> Table:
    if plan.is_capital:
        return {"kind": "variable", "points": round_figure(hull * 0.14 * plan.shields)}
    return {"kind": "single", "points": round_figure(hull * 0.38 * plan.shields)}


def _locations(plan: Plan, hull: int) -> Iterator[Table]:
    if plan.is_capital:
        yield {"name": "Bridge" if plan.speed else "Command deck", "role": "bridge", "points": round_figure(hull * 0.3)}
    if plan.is_capital and plan.speed:
        engines = 4 if plan.level > CRUISER else 2
        yield {"name": "Engines", "role": "engines", "count": engines, "points": round_figure(hull * 0.6 / engines)}


def _weapons(plan: Plan, hull: int, top_speed: int) -> Iterator[Table]:
    def armoured(share: float) -> int | None:
        return round_figure(hull * share) if plan.is_capital else None

    firepower = plan.growing(850, 1_350, 2_000, 3_100, 6_500, 15_000, 75_000) * plan.guns
    kind, punch, reach = plan.pick("guns", _GUNS)
    miles = plan.by_size(4, 6, 10, 15, 19, 24, 34, 50) * reach * plan.vary("range", 1.1) * (1 if plan.speed else 1.3)
    if plan.level >= BATTLESHIP - 0.5 and plan.layout != "turrets" and plan.pick("lance", (True, False)):
        firepower *= 0.75
        lance = {"rate": "1/3", "damage": _roll(firepower), "range": round(miles * 1.6), "points": armoured(0.2)}
        yield {"name": "Spinal lance", **lance}
    guns = at_least_one(plan.by_size(2, 2, 3, 4, 6, 8, 14) * math.sqrt(plan.guns))
    rate = round(plan.by_size(4, 4, 3, 2, 2, 2, 2))
    # Only part of a broadside bears at once, and turrets pay for bearing everywhere.
    share = {"nose": 1.0, "broadside": 1.7 if guns >= 3 else 1.0, "turrets": 0.85}[plan.layout]
    mount = "turret" if plan.layout == "turrets" else "gun" if kind == "rail" else "cannon"
    yield {
        "name": f"{'heavy ' * (plan.level >= CRUISER - 1.5)}{kind} {mount}{'s' * (guns > 1)}".capitalize(),
        **plan.main_guns(guns),
        "rate": rate,
        "damage": _roll(firepower * share * punch / guns / rate),
        "range": at_least_one(miles),
        "points": armoured(0.4 / max(guns, 2)),
    }
    if plan.missiles:
        yield _missiles(plan, top_speed) | {"points": armoured(0.08)}
    if not plan.is_small_craft:
        turrets = at_least_one(plan.by_size(1, 1, 2, 4, 8, 14, 30) * plan.flak)
        name = f"Point defense turret{'s' * (turrets > 1)}"
        flak = {"rate": 4, "damage": "2D6x10", "range": 4, "points": 150 if plan.is_capital else None}
        yield {"name": name, "count": turrets, "arc": "turret", **flak}


def _missiles(plan: Plan, top_speed: int) -> Table:
    launchers = at_least_one(plan.by_size(1, 1, 1, 1.5, 2, 4, 8) * math.sqrt(plan.missiles))
    volley = 1 if plan.has_torpedoes else 2 if plan.is_small_craft else 4
    salvo = plan.growing(220, 330, 480, 750, 1_500, 3_300, 16_000) * plan.missiles * (1.5 if plan.has_torpedoes else 1)
    salvos = round(plan.by_size(3, 4, 5, 8, 8, 10, 12) * (0.7 if plan.has_torpedoes else 1)) + (plan.missiles > 1)
    miles = plan.by_size(15, 30, 50, 80, 100, 100, 150) * (1.2 if plan.missiles > 1 else 1)
    return {
        **plan.launchers(launchers),
        "arc": "turret" if plan.is_capital or not plan.speed else "front",
        "volley": volley,
        "ammo": launchers * volley * salvos,
        "damage": _roll(salvo / launchers / volley),
        "range": round_figure(miles),
        "guidance": "smart" if plan.missiles > 1 else "ordinary",
        "speed": max(60 if plan.has_torpedoes else 90, top_speed + 10 * _MACH),
    }
