"""A complete ship from an idea."""

from dataclasses import replace

from keelwright.engine.model.design import Design
from keelwright.engine.shipyard import FIGHTER, GUNBOAT, SMALLEST, Plan, Table, at_least_one, round_figure
from keelwright.fields import validate
from keelwright.rules import rule_set
from keelwright.shipyard.idea import Flag, Idea, Role, Size
from keelwright.shipyard.names import invent_name
from keelwright.shipyard.roles import DUTIES
from keelwright.words import counted

_CRAFT_NAMES = {Role.INTERCEPTOR: ("fighter", "drone"), Role.BOMBER: ("bomber", "strike drone")}


def generate(idea: Idea) -> Design:
    return build(idea, plan_for(idea))


def plan_for(idea: Idea, level: float | None = None) -> Plan:
    """`level` is in place of the idea's size."""
    duty, is_pirate = DUTIES[idea.role], idea.flag is Flag.PIRATE
    dice = Plan(idea.seed, 0, "nose")
    return Plan(
        idea.seed,
        idea.size.level + dice.pick("size", (-0.2, -0.1, 0, 0.1, 0.2)) if level is None else level,
        dice.pick("layout", duty.layouts),
        hull=duty.hull * dice.vary("hull", 1.15),
        shields=duty.shields * dice.vary("shields", 1.3) * (0.75 if is_pirate else 1),
        speed=duty.speed * dice.vary("speed", 1.1) * (1.1 if is_pirate else 1),
        guns=duty.guns * dice.vary("firepower", 1.15) * (0.85 if idea.flag is Flag.CIVILIAN else 1),
        missiles=dice.pick("missiles", duty.missiles),
        flak=duty.flak * dice.vary("flak", 1.3),
        has_torpedoes=idea.role is Role.BOMBER,
        takes_prizes=idea.role is not Role.FREIGHTER
        and (is_pirate or dice.pick("prizes", (True, False, False, False))),
        skill=dice.pick(
            "skill", {Flag.NAVY: (0, 0, 0, 1), Flag.PIRATE: (-1, 0, 0, 1), Flag.CIVILIAN: (-1, 0)}[idea.flag]
        ),
    )


def build(idea: Idea, plan: Plan) -> Design:
    rules = rule_set(idea.rules)
    design: Design = validate(rules.design, _common(idea, plan) | rules.shipyard().build(plan))
    return design


def _common(idea: Idea, plan: Plan) -> Table:
    duty, size = DUTIES[idea.role], Size.nearest(plan.level).level
    kind = duty.classes.split(", ")[size]
    name = invent_name(plan, idea.flag, kind)
    hands = plan.growing(1, 5, 55, 260, 1_600, 7_000, 45_000) * plan.vary("hands", 1.2)
    tons = plan.growing(0.1, 14, 250, 900, 4_000, 14_000, 90_000) * duty.hold * plan.vary("hold", 1.3)
    price = plan.growing(0.12, 0.4, 3, 9, 40, 150, 900) * duty.price * plan.hull / duty.hull * plan.guns / duty.guns
    # Even the smallest ship with a turret or a hold has somebody to work it.
    least_hands = 1 if plan.is_small_craft else 3
    return {
        "name": name,
        "rules": idea.rules,
        "class": f"Pirate {kind}" if idea.flag is Flag.PIRATE else kind.capitalize(),
        "tags": [idea.role.replace("-", " "), idea.flag.value],
        "silhouette": duty.shapes[min(size, len(duty.shapes) - 1)],
        "notes": duty.purpose,
        "complement": max(least_hands, round_figure(hands * duty.hands)),
        "passengers": None if plan.is_small_craft else round_figure(hands * (0.8 if plan.takes_prizes else 0.3)),
        "cargo": f"{round_figure(tons * 1_000)} kg" if tons < 0.95 else counted(round_figure(tons), "ton"),
        "cost": f"{round_figure(price * 1_000) * 1_000:,} credits",
        **(_drives(idea, plan) if plan.speed else {}),
        **({"hangar": _hangar(idea, plan)} if idea.role is Role.CARRIER else {}),
    }


def _drives(idea: Idea, plan: Plan) -> Table:
    is_hauler = idea.role is Role.FREIGHTER
    thrust = at_least_one(plan.by_size(12, 9, 8, 6, 5, 3, 2) * plan.speed)
    tanks = plan.growing(320, 800, 1_300, 2_200, 4_000, 9_000, 24_000) * plan.vary("tanks", 1.2)
    drive_class = plan.pick("hyperdrive", (2, 3, 3, 4) if is_hauler else (1, 1, 2) if plan.speed > 1 else (1, 2, 2, 3))
    return {
        "hyperdrive": {
            "class": drive_class,
            "backup": None if plan.is_small_craft else plan.pick("backup", (8, 10, 12, 15)),
            "astrogation": f"{round(plan.by_size(3, 3, 4, 4, 4, 5)) + max(0, plan.skill)}D",
        },
        "fuel": {
            "burn_points": round_figure(tanks * (1.4 if is_hauler else 1)),
            "thrust": thrust,
            "overthrust": 2 * thrust,
            "reentry": not plan.is_capital,
        },
    }


def _hangar(idea: Idea, plan: Plan) -> Table:
    """Fighters, with a third of bombers where there is room. A carrier too small for fighters has drones."""
    berths = round(plan.by_size(2, 3, 3, 6, 12, 24, 36))
    bombers = berths // 3 if berths >= 6 else 0
    level = FIGHTER if plan.is_capital else max(SMALLEST, min(plan.level, GUNBOAT) - 2)
    craft = []
    for number, (role, count) in enumerate(((Role.INTERCEPTOR, berths - bombers), (Role.BOMBER, bombers)), 1):
        if count:
            wing = replace(idea, role=role, seed=idea.seed * 3 + number)
            ship = build(wing, plan_for(wing, level))
            kind = _CRAFT_NAMES[role][not plan.is_capital]
            # They go from star to star in the hangar.
            aboard = {"name": f"{ship.name} {kind}", "hyperdrive": type(ship.hyperdrive)()}
            if not plan.is_capital:
                aboard |= {"ship_class": kind.capitalize(), "complement": 0, "cargo": None}
            craft.append({"ship": ship.model_copy(update=aboard), "count": count})
    return {"rate": max(2, berths // 3), "craft": craft}
