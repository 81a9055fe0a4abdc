"""Building a D6 ship to a plan, and the steps by which one is improved."""

import math
from collections.abc import Iterator

from keelwright.dice import PIPS_PER_DIE
from keelwright.engine.shipyard import TITAN, Plan, Shipyard, Table, Upgrade, at_least_one
from keelwright.fields import fetch
from keelwright.rules.d6.model.codes import pips, written
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.scales import SCALE_DICE, Scale

# Past a titan, hull and guns gain this many dice a level.
_DICE_A_LEVEL = 4.5
_DEATH_STAR_LEVEL = TITAN + 1.7
# A fighter's range in each mode, and what a larger ship's is rounded to.
_SENSORS = (("passive", 20, 5), ("scan", 40, 5), ("search", 70, 5), ("focus", 3, 1))
_SKILLS = {"piloting": "piloting", "gunnery": "gunnery", "shields": "the shields skill"}


class D6Shipyard(Shipyard[D6Design]):
    def build(self, plan: Plan) -> Table:
        skill = plan.skill * 2 / PIPS_PER_DIE
        sensors = plan.by_size(1, 1.2, 1.6, 1.8, 2, 2.5, 4)
        return {
            "scale": _scale(plan),
            "hull": _code(max(1, _sized(plan, 3.6, 4.8, 3.3, 4, 5, 6.5, 9) + 2.5 * math.log(plan.hull))),
            "shields": _code(plan.by_size(1, 1.7, 1.6, 2, 2.3, 3, 4.5) * plan.shields * min(1, 1 + plan.level / 2)),
            "maneuverability": _code(plan.by_size(2.6, 1.6, 2, 1.4, 1.3, 1, 0.4, 0) * plan.speed),
            "space": round(plan.by_size(8.3, 6.5, 6.5, 5.5, 5, 4.3, 4, 2) * plan.speed),
            "crew": {
                "piloting": _code(plan.by_size(4.8, 4.5) + skill),
                "gunnery": _code(4.4 + skill),
                "shields": _code(plan.by_size(3, 3.7, 3.7, 4, 4.3) + skill),
                "perception": _code(3 + skill / 2),
            },
            "sensors": {
                mode: f"{round(units * sensors / step) * step}/{_code(dice + sensors - 1)}"
                for dice, (mode, units, step) in enumerate(_SENSORS)
            },
            "length": f"{plan.metres:,} meters",
            "consumables": plan.consumables,
            "weapons": list(_capital_weapons(plan) if plan.is_capital else _light_weapons(plan)),
        }

    def upgrades(self, design: D6Design) -> list[Upgrade]:
        def raised(key: str, by: int) -> dict[str, object]:
            return {key: written(pips(fetch(design, tuple(key.split(".")))) + by)}

        harder: dict[str, object] = {
            f"weapons.{number}.damage": written(pips(weapon.damage) + 1)
            for number, weapon in enumerate(design.weapons, 1)
        }
        return [
            *(Upgrade(f"+1D to {name}", raised(f"crew.{key}", PIPS_PER_DIE)) for key, name in _SKILLS.items()),
            Upgrade("One more unit of Space", {"space": design.space + 1}),
            *(Upgrade(f"One more pip of {key}", raised(key, 1)) for key in ("maneuverability", "hull", "shields")),
            Upgrade("One more pip of damage on every weapon", harder),
        ]


def _code(dice: float) -> str:
    return written(round(dice * PIPS_PER_DIE))


def _scale(plan: Plan) -> Scale:
    return "death-star" if plan.level >= _DEATH_STAR_LEVEL else "capital" if plan.is_capital else "starfighter"


def _sized(plan: Plan, *dice: float) -> float:
    """Dice at the ship's own scale. The first two are at starfighter scale, and the others at capital scale."""
    fighter, gunboat, *capital = dice
    if not plan.is_capital:
        return fighter + (gunboat - fighter if plan.level > 0 else 0.8) * plan.level
    smallest = 2 * capital[0] - capital[1] - 1
    total = plan.by_size(smallest, smallest, *capital) + _DICE_A_LEVEL * max(0.0, plan.level - TITAN)
    return total - (SCALE_DICE[_scale(plan)] - SCALE_DICE["capital"])


def _light_weapons(plan: Plan) -> Iterator[Table]:
    damage = _code(max(1, _sized(plan, 5, 5.4) + 1.5 * math.log(plan.guns)))
    aim = {"fire_control": plan.pick("aim", ("2D", "2D+1", "2D+2", "3D"))}
    kind = plan.pick("guns", ("Laser", "Laser", "Blaster", "Pulse"))
    if plan.layout == "turrets":
        guns = 1 if plan.is_small_craft else at_least_one(plan.by_size(1, 2, 4) * plan.guns)
        yield {"name": f"{kind} turret{'s' * (guns > 1)}", "count": guns, "arc": "turret", "damage": damage} | aim
    else:
        guns = plan.pick("linked", (2, 2, 4))
        yield {"name": f"{kind} cannons", "count": guns, "fire_linked": True, "damage": damage} | aim
    if not plan.is_small_craft and plan.layout != "turrets":
        guns = at_least_one(plan.flak)
        yield {"name": f"Laser turret{'s' * (guns > 1)}", "count": guns, "arc": "turret", "fire_control": "2D"}
    if not plan.is_small_craft and plan.takes_prizes:
        yield {"name": "Ion cannon", "kind": "ion", "fire_control": "2D+2", "range": "1-3/7/36", "damage": "4D"}
    if plan.missiles:
        warhead = _sized(plan, 8, 8.4) + 2 * plan.has_torpedoes
        yield _launchers(plan, 1, 6 if plan.missiles > 1 else 2, "1/4/9" if plan.missiles > 1 else "1/3/7", warhead)


def _capital_weapons(plan: Plan) -> Iterator[Table]:
    guns = at_least_one(
        plan.by_size(3, 3, 4, 6, 11, 24, 50) * plan.guns * (1.35 if plan.layout == "broadside" else 0.7)
    )
    damage = max(1, _sized(plan, 0, 0, 4, 4.2, 4.7, 5.2, 7.5) + math.log(plan.vary("calibre", 1.4)))
    is_moon = _scale(plan) == "death-star"
    yield {
        "name": ("Siege laser" if is_moon else "Heavy turbolaser" if damage >= 5 else "Turbolaser") + "s" * (guns > 1),
        **plan.main_guns(guns),
        "fire_control": plan.pick("aim", ("2D", "2D+1", "2D+2", "3D")),
        "range": "3-15/35/75",
        "damage": _code(damage),
        "rate": 1,
    }
    if plan.takes_prizes:
        ions = at_least_one(guns / 4)
        ion = {"count": ions, "arc": "front/right/left", "range": "1-10/25/50", "damage": _code(max(1, damage - 1))}
        yield {"name": f"Ion cannon{'s' * (ions > 1)}", "kind": "ion", **ion, "fire_control": "3D", "rate": 1}
        beam = {"fire_control": "2D", "range": "1-5/15/30", "damage": _code(damage), "rate": 1}
        yield {"name": "Tractor beam", "kind": "tractor", **beam}
    if plan.missiles:
        tubes = at_least_one(plan.by_size(1, 1, 0.8, 1.1, 2, 4, 8) * plan.missiles)
        yield _launchers(plan, tubes, 4 if plan.has_torpedoes else 8, "2-12/30/60", damage + 1.5 + plan.has_torpedoes)
    turrets = at_least_one(plan.by_size(2, 2, 2, 3, 4, 6, 12) * plan.flak)
    flak = {"count": turrets, "arc": "turret", "scale": "starfighter", "fire_control": "2D"}
    yield {"name": f"Flak laser{'s' * (turrets > 1)}", **flak}


def _launchers(plan: Plan, tubes: int, salvos: int, bands: str, dice: float) -> Table:
    return {
        **plan.launchers(tubes),
        "arc": "turret" if plan.layout == "turrets" else "front",
        "fire_control": "3D" if plan.missiles > 1 else "2D",
        "range": bands,
        "damage": _code(dice),
        "rate": 1,
        "ammo": tubes * salvos,
    }
