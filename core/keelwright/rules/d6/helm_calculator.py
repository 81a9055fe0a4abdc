"""How hard a move is, with the working: what the `helm` command prints."""

from keelwright.engine.calculator import Answer
from keelwright.fields import Model, field, validate
from keelwright.rules.d6.fight import tables
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.model.encounter import D6Options
from keelwright.rules.d6.model.terms import (
    BRIDGE_ORDERS,
    LEVELS,
    MANEUVERS,
    SPEEDS,
    Level,
    Maneuver,
    UnderWay,
    level_name,
    spaced,
)
from keelwright.words import signed


class Question(Model):
    terrain: Level = field("Terrain", "What the ship is flying through.", default="very-easy")
    speed: UnderWay = field("Speed", "How fast it is going.", default="cruising")
    maneuver: Maneuver = field("Maneuver", "What it does with its move.", default="none")


def helm(given: dict[str, str]) -> Answer:
    asked = validate(Question, given)
    terrain, speed = LEVELS.index(asked.terrain), SPEEDS.index(asked.speed)
    maneuver = MANEUVERS.index(asked.maneuver)
    for_speed, for_maneuver = tables.speed_shift(terrain, speed), tables.maneuver_shift(maneuver, speed)
    level = tables.helm_level(terrain, speed, maneuver)
    needed = HouseRules(D6Options()).difficulty(level)
    rolls = tables.needs_roll(terrain, speed, maneuver)
    facts = {
        "level": LEVELS[min(level, tables.HEROIC)],
        "roll": rolls,
        "beyond_heroic": max(0, level - tables.HEROIC),
        "difficulty": needed,
        "speed_levels": for_speed,
        "maneuver_levels": for_maneuver,
    }
    lines = [
        f"Terrain: {level_name(terrain)}",
        f"Speed, {asked.speed} ({BRIDGE_ORDERS[asked.speed]}): {_step(for_speed, terrain + for_speed)}",
    ]
    if maneuver != tables.STRAIGHT:
        lines.append(f"Maneuver, {spaced(asked.maneuver)}: {_step(for_maneuver, level)}")
    verdict = f"roll piloting + maneuverability, and meet or beat {needed}" if rolls else "no roll is needed"
    return Answer(facts, (*lines, f"{level_name(level)}: {verdict}."))


def _step(levels: int, reached: int) -> str:
    if not levels:
        return "no change"
    return f"{signed(levels)} level{'' if abs(levels) == 1 else 's'}, to {level_name(reached)}"
