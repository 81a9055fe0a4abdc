"""Where in the round play stands, and who has what still to do."""

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.readouts import Due, named
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.ship import Ship
from keelwright.words import listed


def round_in_play(fight: D6Fight) -> int:
    """Between rounds, the next."""
    return fight.round + (fight.ended_in == fight.round)


def clock(fight: D6Fight) -> str:
    if fight.declared_in < fight.round:
        return "initiative"
    if fight.acting is None:
        return "end of the round"
    turn = _turn(fight)
    return "declarations" if turn is None else f"action {turn + 1}"


def upcoming(fight: D6Fight) -> list[Due]:
    acting, turn = fight.acting, _turn(fight)
    if fight.declared_in < fight.round:
        return [Due("Next", "each ship declares its actions")]
    if acting is None:
        return [Due("Next", f"round {fight.round + 1}")]
    later = [ship for ship in fight.ships[fight.ships.index(acting) + 1 :] if ship.fate == PRESENT]
    if turn is None:
        return [
            Due("Now", f"{acting.name} declares"),
            Due("Next", f"{later[0].name} declares" if later else "action 1"),
        ]
    due = [Due("Now", f"{acting.name} {listed(_deeds(fight, acting, turn) or ['waits'])}")]
    if busy := next((ship for ship in later if _deeds(fight, ship, turn)), None):
        due.append(Due("Next", f"{busy.name} {listed(_deeds(fight, busy, turn))}"))
    for label, ships, when in (("Yet to fire", later, turn), (f"Action {turn + 2}", fight.ships, turn + 1)):
        if firing := [ship for ship in ships if ship.fate == PRESENT and _fires(fight, ship, when)]:
            due.append(Due(label, named(firing) + " to fire" * (when > turn)))
    return due


def first_action_to_come(fight: D6Fight, ship: Ship) -> int | None:
    """From 0. None unless it has declared for this round, and can act."""
    acting, turn = fight.acting, _turn(fight)
    if acting is None or ship not in fight.ships or not ship.can_act(fight.round):
        return None
    has_been_up = fight.ships.index(ship) < fight.ships.index(acting)
    if turn is None:
        return 0 if has_been_up else None
    return turn + has_been_up


def _turn(fight: D6Fight) -> int | None:
    """From 0, while the ships take their actions."""
    turn = fight.log.moment.get("turn") if fight.log is not None else None
    return turn - 1 if turn else None


def _fires(fight: D6Fight, ship: Ship, turn: int) -> bool:
    return ship.fires_from <= turn < ship.fires_until and ship.can_act(fight.round)


def _deeds(fight: D6Fight, ship: Ship, turn: int) -> list[str]:
    angles = turn == ship.shields_on and ship.can_act(fight.round)
    flying = ["moves"] * (turn == ship.moves_on) + ["angles shields"] * angles
    firing = ["fires"] * _fires(fight, ship, turn)
    return firing + flying if ship.fires_first else flying + firing
