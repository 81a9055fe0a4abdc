"""What an encounter's goals and standing orders ask of a captain: when to stay, and when to go."""

from typing import Final

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT, STOWED
from keelwright.engine.fight.mission import JUMP
from keelwright.rules.d6.captains.doctrine import Doctrine
from keelwright.rules.d6.captains.matchups import Matchups
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.endings import longest_run
from keelwright.rules.d6.fight.ship import Ship

# A ship that can expect less harm a round than this gives up, once it has tried for some rounds.
HOPELESS: Final = 0.004
TRIES_FOR: Final = 6
# After this long with no one hurt, the weaker ship breaks off, and after twice as long any ship does.
STALEMATE: Final = 20
# The weaker ship also breaks off a fight that has dragged on for this long.
WEARY: Final = 55


def is_getting_away(ship: Ship) -> bool:
    """Whether its side wins by its running or jumping."""
    return ship.is_running() or is_waiting_to_jump(ship)


def is_waiting_to_jump(ship: Ship) -> bool:
    return ship.mission.errand == JUMP and ship.has_hyperdrive


def is_able_to_withdraw(ship: Ship) -> bool:
    return ship.blueprint.space > 0 and not ship.is_doomed() and not ship.is_running()


def must_withdraw(battle: Battle, ship: Ship, quarry: Ship, matchups: Matchups, doctrine: Doctrine) -> bool:
    if not is_able_to_withdraw(ship):
        return False
    stays = ship.mission.holds_out or is_waiting_to_jump(ship)
    if ship.withdrawing_rounds > 0 or ship.must_break_off(0.0 if stays else doctrine.breaks_off_at):
        return True
    if ship.reach < 0.0 and ship.mission.is_protected:
        return True
    if stays or ship.mission.breaks_off_at == 0.0 or _wing_strength(battle, ship, quarry, matchups) > 0.0:
        return False
    if ship.reach < 0.0:
        # A ship built without guns has nothing to run from if the enemy has none either.
        return ship.blueprint.armed or quarry.blueprint.armed
    return doctrine.is_skilled and ship.plot.ward is None and _is_hopeless(battle, ship, quarry, matchups)


def keeps_away(battle: Battle, ship: Ship, menace: Ship, matchups: Matchups, doctrine: Doctrine) -> bool:
    """Whether it stays in the fight, but has more to gain by living than by shooting."""
    if ship.blueprint.space == 0 or ship.is_doomed():
        return False
    if ship.reach < 0.0:
        return menace.blueprint.armed
    if ship.mission.is_protected and _has_escort(battle, ship):
        return True
    if not doctrine.dodges:
        return False
    if ship.mission.craft and _leaves_it_to_its_wing(battle, ship, menace, matchups):
        return True
    return is_waiting_to_jump(ship) and _is_outgunned(battle, ship, menace, matchups)


def is_out_of_harms_way(battle: Battle, ship: Ship, menace: Ship) -> bool:
    return ship.distance_to(menace) > menace.reach + longest_run(menace, battle.round)


def has_strayed(battle: Battle, ship: Ship, ward: Ship, quarry: Ship | None) -> bool:
    """An escort keeps up with a running ward, unless its quarry could soon be firing on that ship."""
    if not ward.is_running() or ship.blueprint.space == 0:
        return False
    return quarry is None or is_out_of_harms_way(battle, ward, quarry)


def _is_hopeless(battle: Battle, ship: Ship, quarry: Ship, matchups: Matchups) -> bool:
    fought = battle.round - battle.joined_after
    if fought <= TRIES_FOR or quarry.withdrawing_rounds > 0 or is_getting_away(quarry):
        return False
    own, theirs = matchups.of(ship, quarry).best, matchups.of(quarry, ship).best
    quiet = battle.round - battle.last_damage_in
    return quiet > 2 * STALEMATE or (own <= theirs and (own < HOPELESS or quiet > STALEMATE or fought > WEARY))


def _is_outgunned(battle: Battle, ship: Ship, menace: Ship, matchups: Matchups) -> bool:
    """Each side is taken to be made of ships like these two."""
    friends = len(battle.fleet_of_side[ship.side].ships)
    theirs = matchups.of(menace, ship).best * as_float(len(battle.ships) - friends)
    return theirs > matchups.of(ship, menace).best * as_float(friends)


def _leaves_it_to_its_wing(battle: Battle, ship: Ship, menace: Ship, matchups: Matchups) -> bool:
    """Its own guns are less than its craft's, and less than the enemy's."""
    own = matchups.of(ship, menace).best
    return own < matchups.of(menace, ship).best and own < _wing_strength(battle, ship, menace, matchups)


def _wing_strength(battle: Battle, ship: Ship, enemy: Ship, matchups: Matchups) -> float:
    """The harm a round of its craft that are fighting or are still to be launched, unless they are getting nowhere."""
    harm = 0.0
    if battle.round - battle.last_damage_in <= STALEMATE:
        for place in ship.mission.craft:
            craft = battle.roster[place]
            assert isinstance(craft, Ship)
            is_due = craft.fate == STOWED and ship.mission.launches and not is_waiting_to_jump(ship)
            if (is_due or craft.fate == PRESENT) and craft.reach >= 0.0 and not craft.is_leaving():
                harm += matchups.of(craft, enemy).best
    return harm


def _has_escort(battle: Battle, ship: Ship) -> bool:
    """With none left, or none that is getting anywhere, it has to do its own fighting."""
    if battle.round - battle.last_damage_in > STALEMATE:
        return False
    for friend in battle.fleet_of_side[ship.side].ships:
        is_fighting = friend.fate == PRESENT and friend.reach >= 0.0 and friend.withdrawing_rounds == 0
        if is_fighting and not friend.mission.is_protected:
            return True
    return False
