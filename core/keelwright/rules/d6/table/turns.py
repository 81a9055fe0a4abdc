"""Where in the round play stands, and who has what still to do."""

from keelwright.engine.fight import PRESENT
from keelwright.engine.umpire import Fact
from keelwright.rules.d6.codes import written
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.ship import DODGE, NO_DODGE, NOT_ROLLED, Ship
from keelwright.words import counted, listed

_NAMED_AT_MOST = 6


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
        return [("Now", f"{acting.name} declares"), ("Next", _few([each.name for each in later]) or "action 1")]
    facts = [("Now", _doing([acting], turn) or acting.name)]
    if rest := _doing(later, turn):
        facts.append(("Then", rest))
    following = _doing(turn_order(fight), turn + 1)
    return [*facts, (f"Action {turn + 2}", following) if following else ("Next", "the end of the round")]


def actions_left(fight: D6Fight, ship: Ship) -> list[str]:
    """Of those that it has declared for this round."""
    acting, turn = fight.acting, _turn(fight)
    if acting is None or ship.fate != PRESENT or not ship.can_act(fight.round):
        return []
    has_been_up = fight.ships.index(ship) < fight.ships.index(acting)
    if turn is None and not has_been_up:
        return []
    first = 0 if turn is None else turn + has_been_up
    shots = ship.fires_until - max(first, ship.fires_from)
    left = ["its move"] * (ship.moves_on >= first and ship.moved_in < fight.round) + ["shields"] * (
        ship.shields_on >= first
    )
    left += [counted(shots, "shot")] * (shots > 0)
    told = [f"still to come: {listed(left)}" if left else "no actions left"]
    if ship.dodge != NO_DODGE:
        rolled = "" if ship.dodge_roll == NOT_ROLLED else f" of {ship.dodge_roll}"
        told.append(("dodge" if ship.dodge == DODGE else "full dodge") + rolled)
    costs = {"": ship.helm_penalty}
    if not ship.blueprint.lone_pilot:
        costs = {"helm ": ship.helm_penalty, "gunners ": ship.gunnery_penalty}
    return told + [f"{who}−{written(cost)} for actions" for who, cost in costs.items() if cost]


def _turn(fight: D6Fight) -> int | None:
    """From 0, while the ships take their actions."""
    turn = fight.log.moment.get("turn") if fight.log is not None else None
    return turn - 1 if turn else None


def _doing(ships: list[Ship], turn: int) -> str:
    return _few([f"{ship.name} {listed(deeds)}" for ship in ships if (deeds := _deeds(ship, turn))])


def _deeds(ship: Ship, turn: int) -> list[str]:
    flying = ["moves"] * (turn == ship.moves_on) + ["angles shields"] * (turn == ship.shields_on)
    firing = ["fires"] * (ship.fires_from <= turn < ship.fires_until)
    return firing + flying if ship.fires_first else flying + firing


def _few(items: list[str]) -> str:
    more = len(items) - _NAMED_AT_MOST
    return "; ".join(items[:_NAMED_AT_MOST] + [f"{more} more"] * (more > 0))
