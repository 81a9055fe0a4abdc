"""What the GM may change at any question. Each overrule is plain JSON, and shows in the log."""

from typing import TYPE_CHECKING, Any

from keelwright import limits
from keelwright.engine.fight.base import DESTROYED, DISABLED, ESCAPED, FATE_NAMES, PRESENT, Combatant, Fight
from keelwright.engine.fight.mission import PLOTTINGS
from keelwright.engine.fight.scenario import set_course
from keelwright.engine.table.questions import Blank, Flag, Number, Pick, Place
from keelwright.engine.table.umpire import PLOTTING_NAMES, Dials
from keelwright.play.blanks import in_words
from keelwright.play.script import OutOfStep

if TYPE_CHECKING:
    from keelwright.play.table import Table

AT, FACING, FATE = "at", "facing", "fate"
PLOTTING, DIFFICULTY, IS_PLOTTING, PLOTTED = "jump plotting", "jump difficulty", "jump under way", "jump rounds plotted"
_FATES = {PRESENT: "in the fight", DISABLED: "disabled", DESTROYED: "destroyed", ESCAPED: "gone"}
_HARDEST = 200


def dials(table: "Table", ship: Combatant) -> list[Dials]:
    """A ship that is not in the fight has only a place and a way in."""
    fates = {ship.fate: "not here yet"} | _FATES if ship.fate not in _FATES else _FATES
    standing: list[Blank] = [
        Pick(
            FATE,
            "Status",
            FATE_NAMES[ship.fate],
            [(FATE_NAMES[fate], words) for fate, words in fates.items()],
            help="Take it out of the fight, or bring it in.",
        ),
        Place(AT, "Position", [round(ship.x, 2), round(ship.y, 2)], help="Or drag the ship on the map."),
        Number(
            FACING,
            "Facing",
            round(ship.facing_degrees()) % 360,
            0,
            359,
            "°",
            help="In degrees clockwise. 0° is up the map.",
            is_a_bearing=True,
        ),
    ]
    if ship.fate != PRESENT:
        return [Dials("On the map", standing)]
    jump = [Dials("Jump", _jump(table, ship))] if ship.mission.has_hyperdrive else []
    return [Dials("On the map", standing), *table.umpire.dials(table.fight, ship), *jump]


def _jump(table: "Table", ship: Combatant) -> list[Blank]:
    ways = zip(PLOTTINGS, PLOTTING_NAMES, strict=True)
    rounds = f"{table.rules.round_name}s"
    blanks: list[Blank] = [
        Pick(
            PLOTTING, "Course", PLOTTINGS[ship.plotting()], list(ways), help="A quicker way to plot takes fewer rounds."
        ),
        Number(DIFFICULTY, "Difficulty", ship.plot_difficulty(), 0, _HARDEST, help="Before damage and the like."),
    ]
    if ship.rounds_plotted >= 0:
        blanks.append(Flag(IS_PLOTTING, "Still plotting", True, help="Clear this to abandon the plot."))
        blanks.append(
            Number(
                PLOTTED,
                "Plotted for",
                ship.rounds_plotted,
                0,
                limits.ROUNDS,
                rounds,
                help="How much of the plot is done. Astrogation is rolled when it is finished.",
            )
        )
    return blanks


def dial(table: "Table", ship: Combatant, key: str) -> tuple[str, Blank]:
    """With its heading. Raises OutOfStep if the ship has none such."""
    for group in dials(table, ship):
        for blank in group.blanks:
            if blank.key == key:
                return group.title, blank
    raise OutOfStep


def carry_out(table: "Table", overrule: dict[str, Any]) -> None:
    """`changes` holds a ship's place in the roster, a dial's key and its new value."""
    log = table.fight.log
    # A roll that is under way keeps the modifiers that were noted for it.
    noted = log.take_modifiers() if log else ()
    changes = [(table.fight.roster[place], key, value) for place, key, value in overrule["changes"]]
    # All is put into words first, since a ship that one change takes out loses its other dials.
    texts = [_said(ship, *dial(table, ship, key), value) if log else "" for ship, key, value in changes]
    # Where a ship was before it came in is no news.
    coming = [ship for ship, key, _ in changes if key == FATE and ship.fate != PRESENT]
    for (ship, key, value), text in zip(changes, texts, strict=True):
        if ship.fate == PRESENT or key in (AT, FACING, FATE):
            if log and (key == FATE or ship not in coming):
                log.add("overrule", ship=ship.name, text=text)
            _turn(table, ship, key, value)
    if log:
        for each in noted:
            log.modifier(each.reason, each.value)


def _turn(table: "Table", ship: Combatant, key: str, value: Any) -> None:
    fight = table.fight
    if key == AT:
        _put(fight, ship, float(value[0]), float(value[1]), ship.facing_degrees())
    elif key == FACING:
        _put(fight, ship, ship.x, ship.y, float(value))
    elif key == PLOTTING:
        ship.own_plotting = PLOTTINGS.index(value)
    elif key == DIFFICULTY:
        ship.own_plot_difficulty = value
    elif key == IS_PLOTTING:
        ship.rounds_plotted = ship.rounds_plotted if value else -1
    elif key == PLOTTED:
        ship.rounds_plotted = value if ship.rounds_plotted >= 0 else -1
    elif key != FATE:
        table.umpire.turn_dial(fight, ship, key, value)
    elif (fate := FATE_NAMES.index(value)) == PRESENT and ship.fate != PRESENT:
        table.umpire.bring_in(fight, ship)
    elif fate != ship.fate:
        fight.retire(ship, fate)


def _put(fight: Fight, ship: Combatant, x: float, y: float, facing: float) -> None:
    fight.put(ship, x, y, facing)
    # Its track starts afresh, or it would count as having flown past whatever it was lifted over.
    if ship.is_running():
        set_course(fight, ship)


def _said(ship: Combatant, heading: str, blank: Blank, value: Any) -> str:
    if blank.key == FATE:
        return f"{ship.name} is {'brought in' if value == FATE_NAMES[PRESENT] else 'taken out'}"
    what = blank.label if blank.key in (AT, FACING) else f"{heading} › {blank.label}"
    return f"{ship.name}, {what}: {in_words(blank, blank.value)} → {in_words(blank, value)}"
