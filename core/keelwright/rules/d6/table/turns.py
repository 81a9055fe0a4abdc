"""Where in the round play stands, and who has what still to do."""

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.umpire import Fact
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.ship import DODGE, NO_DODGE, NOT_ROLLED, Ship
from keelwright.rules.d6.model.codes import written
from keelwright.words import counted, listed

_NAMED_AT_MOST = 2


def turn_order(fight: D6Fight) -> list[Ship]:
    """Before the first round there is only the roster's."""
    listed_ships = dict.fromkeys([*fight.ships, *fight.roster])
    return [ship for ship in listed_ships if ship.fate == PRESENT and isinstance(ship, Ship)]


def clock(fight: D6Fight) -> str:
    if fight.declared_in < fight.round:
        return "initiative"
    if fight.acting is None:
        return "end of the round"
    turn = _turn(fight)
    return "declarations" if turn is None else f"action {turn + 1}"


def upcoming(fight: D6Fight) -> list[Fact]:
    acting, turn = fight.acting, _turn(fight)
    if fight.declared_in < fight.round:
        return [("Next", "each ship declares its actions")]
    if acting is None:
        return [("Next", f"round {fight.round + 1}")]
    later = [ship for ship in fight.ships[fight.ships.index(acting) + 1 :] if ship.fate == PRESENT]
    if turn is None:
        return [("Now", f"{acting.name} declares"), ("Next", _few(later) or "action 1")]
    busy = [ship for ship in later if _deeds(fight, ship, turn)]
    facts = [("Now", f"{acting.name} {listed(_deeds(fight, acting, turn) or ['waits'])}")]
    if busy:
        facts.append(("Next", f"{busy[0].name} {listed(_deeds(fight, busy[0], turn))}"))
    for label, ships, when in (
        ("Yet to fire", later, turn),
        (f"Fire in action {turn + 2}", turn_order(fight), turn + 1),
    ):
        if firing := [ship for ship in ships if _fires(fight, ship, when)]:
            facts.append((label, _few(firing)))
    return facts


def actions_left(fight: D6Fight, ship: Ship) -> list[str]:
    """Of those that it has declared for this round."""
    acting, turn = fight.acting, _turn(fight)
    if acting is None or ship.fate != PRESENT or not ship.can_act(fight.round):
        return []
    has_been_up = fight.ships.index(ship) < fight.ships.index(acting)
    if turn is None and not has_been_up:
        return []
    first = 0 if turn is None else turn + has_been_up
    shots = int(ship.fires_until - max(first, ship.fires_from))
    left = ["move"] * (ship.moves_on >= first and ship.moved_in < fight.round) + ["shields"] * (
        ship.shields_on >= first
    )
    left += [counted(shots, "shot")] * (shots > 0)
    told = [f"to come: {', '.join(left)}" if left else "no actions left"]
    if ship.dodge != NO_DODGE:
        rolled = "" if ship.dodge_roll == NOT_ROLLED else f" of {ship.dodge_roll}"
        told.append(("dodge" if ship.dodge == DODGE else "full dodge") + rolled)
    costs = {"actions": ship.helm_penalty}
    if not ship.blueprint.lone_pilot:
        costs = {"helm": ship.helm_penalty, "guns": ship.gunnery_penalty}
    return told + [f"{who} −{written(cost)}" for who, cost in costs.items() if cost]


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


def _few(ships: list[Ship]) -> str:
    names = [ship.name for ship in ships]
    if len(names) > _NAMED_AT_MOST + 1:
        names[_NAMED_AT_MOST:] = [f"{len(names) - _NAMED_AT_MOST} more"]
    return listed(names) if names else ""
