"""Where in the melee play stands, and what comes up on this second and the next."""

from collections import defaultdict

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.readouts import Due, named
from keelwright.rules.mdc.fight.battle import LAST_SECOND, OPENING, TICKS_PER_MELEE, Battle
from keelwright.rules.mdc.fight.sections import System
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.words import counted


def is_in_a_second(battle: Battle) -> bool:
    """Launches and initiative come before the seconds of a melee, and jumps after them."""
    return battle.log is not None and "second" in battle.log.moment


def clock(battle: Battle) -> str:
    if is_in_a_second(battle):
        return "opening phase" if battle.second == OPENING else f"second {battle.second}"
    return "end of the melee" if _has_ended(battle) else "start of the melee"


def upcoming(battle: Battle) -> list[Due]:
    """This second, and the next one in which anything comes up."""
    if not is_in_a_second(battle):
        return [Due("Next", f"melee {battle.round + 1}" if _has_ended(battle) else "the opening phase")]
    second = battle.second
    if second == OPENING:
        now = Due("Opening", "any gun, and one action of each ship, may be used early")
    else:
        now = _due_at(battle, second) or Due(f"Second {second}", "nothing fires")
    later = (_due_at(battle, each) for each in range(second + 1, LAST_SECOND + 1))
    return [now, next(filter(None, later), Due("Next", "the melee ends"))]


def _has_ended(battle: Battle) -> bool:
    return battle.clock // TICKS_PER_MELEE == battle.round


def _due_at(battle: Battle, second: int) -> Due | None:
    """Ships with the same guns due are named together. In brief, the guns are only counted."""
    by_guns, by_count, acting = defaultdict(list), defaultdict(list), []
    for ship in battle.ships:
        if ship.fate == PRESENT:
            if due := [(guns, system.name) for system in ship.systems if (guns := _guns_due(system, second))]:
                by_guns[", ".join(f"{guns:,} × {name}" for guns, name in due)].append(ship)
                by_count[counted(sum(guns for guns, _ in due), "gun")].append(ship)
            if ship.actions >> second & 1:
                acting.append(ship)
    if not (by_guns or acting):
        return None
    # In a crowd, who acts can be read from the list of ships.
    actions = {"action": acting} if acting else {}
    return Due(f"Second {second}", _told(by_guns | actions), _told(by_count) or "actions only")


def _told(groups: dict[str, list[Ship]]) -> str:
    return " · ".join(f"{named(ships)} ({what})" for what, ships in groups.items())


def _guns_due(system: System, second: int) -> int:
    on_row, on_early_row = system.armament.row >> second & 1, system.armament.early_row >> second & 1
    if not ((on_row or on_early_row) and system.can_fire()):
        return 0
    return sum((bank.guns - bank.early) * on_row + bank.early * on_early_row for bank in system.banks)
