"""What a roll would be, and how likely it is to come off, without rolling it."""

from collections.abc import Callable
from typing import ParamSpec

from keelwright.dice import DieCode
from keelwright.rules.d6.captains import estimates
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.blueprint import MISSILE
from keelwright.rules.d6.fight.gunnery import attack_code
from keelwright.rules.d6.fight.orders import Shot
from keelwright.rules.d6.fight.ship import DODGE, NO_DODGE, NOT_ROLLED, Ship
from keelwright.rules.d6.fight.tables import DIE, missile_penalty
from keelwright.rules.d6.model.codes import written
from keelwright.rules.d6.model.terms import level_name
from keelwright.voyage.chances import WildDie, plot_chances

P = ParamSpec("P")

# Past this, the exact chance would keep the GM waiting.
_MOST_WORKED_OUT = 200


def code_of(battle: Battle, add_up: Callable[P, int], *args: P.args, **keys: P.kwargs) -> int:
    """A die code as the fight would add it up, leaving no working behind for the log."""
    noted, battle.code_parts = battle.code_parts, []
    pips = add_up(*args, **keys)
    battle.code_parts = noted
    return max(0, pips)


def chance(battle: Battle, pips: int, needed: int) -> str:
    if needed > _MOST_WORKED_OUT:
        return _roughly(pips, needed, 0.0)
    house = battle.house
    wild: WildDie = "drop-highest" if house.drops_highest else "count-ones" if house.has_wild_die else "none"
    share = plot_chances(DieCode.of_pips(pips), needed, wild).success
    return f"{round(share * 100) if share in (0, 1) else min(99, max(1, round(share * 100)))}%"


def check(battle: Battle, pips: int, level: int) -> str:
    """`6D+1 against Difficult 20, 63%`."""
    needed = battle.house.difficulty(level)
    return f"{written(pips)} against {level_name(level)} {needed}, {chance(battle, pips, needed)}"


def attack(battle: Battle, ship: Ship, shot: Shot, new_dodge: int | None = None) -> str:
    """`7D against 15, 92% to hit`, for one of the shot's attacks. `new_dodge` is the code of one not yet declared."""
    battery, target = shot.bank.battery, shot.target
    pips = code_of(battle, attack_code, battle, ship, battery, min(shot.guns, shot.together), target)
    dodge = new_dodge
    needed = target.gm_defence + (missile_penalty(target.moved) if battery.kind == MISSILE else 0)
    if new_dodge is None and target.dodge != DODGE:
        needed += battle.house.difficulty(battery.band(ship.distance_to(target)))
    if target.dodge != NO_DODGE and target.dodge_roll != NOT_ROLLED:
        needed += target.dodge_roll
    elif target.dodge != NO_DODGE:
        dodge = code_of(battle, battle.piloting, target, target.helm_penalty)
    scale = max(0, battery.scale - target.blueprint.scale) // DIE * DIE
    if dodge is None and not scale:
        return f"{written(pips)} against {needed}, {chance(battle, pips, needed)} to hit"
    terms = [str(needed)] * (needed != 0) + [f"a dodge of {written(dodge or 0)}"] * (dodge is not None)
    terms += [f"{written(scale)} of scale"] * (scale > 0)
    spread = int(scale) + (0.0 if dodge is None else estimates.variance(dodge))
    odds = _roughly(pips, int(needed) + estimates.mean(scale + (dodge or 0)), spread)
    return f"{written(pips)} against {' + '.join(terms)}, {odds} to hit"


def _roughly(pips: int, needed: float, spread: float) -> str:
    twentieths = round(20 * estimates.chance(estimates.mean(pips) - needed, estimates.variance(pips) + spread))
    return {0: "under 5%", 20: "over 95%"}.get(twentieths, f"about {5 * twentieths}%")
