"""The chances that a question shows, counted over the faces of the dice with the engine's own bonuses."""

from keelwright.engine.fight.base import Body
from keelwright.engine.table.questions import unlogged
from keelwright.rules.mdc.fight.attacks import beats, dodge_bonus, hits_what_was_called, strike_bonus
from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.missiles import missile_bonus
from keelwright.rules.mdc.fight.sections import System
from keelwright.rules.mdc.fight.ship import Ship

_D20 = range(1, 21)


def _hits(battle: Battle, ship: Ship, system: System, target: Body) -> list[tuple[int, int]]:
    """Each natural roll that would hit, with its total."""
    with unlogged(battle):
        if system.armament.is_missile:
            bonus = missile_bonus(battle, ship, system.armament, target)
        else:
            bonus = strike_bonus(battle, ship, system, target)
    return [(natural, natural + bonus) for natural in _D20 if battle.strikes(natural, natural + bonus)]


def to_hit(battle: Battle, ship: Ship, system: System, target: Body) -> float:
    return len(_hits(battle, ship, system, target)) / len(_D20)


def to_hit_as_called(battle: Battle, ship: Ship, system: System, target: Body) -> float:
    return sum(hits_what_was_called(*roll) for roll in _hits(battle, ship, system, target)) / len(_D20)


def to_dodge(battle: Battle, ship: Ship, system: System, target: Ship) -> float:
    """Given that the volley hits."""
    hits = _hits(battle, ship, system, target)
    with unlogged(battle):
        bonus = dodge_bonus(battle, target)
    return sum(beats(natural, natural + bonus, *hit) for natural in _D20 for hit in hits) / len(_D20) / len(hits)
