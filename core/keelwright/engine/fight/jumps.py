"""Plotting a jump out of a fight. This module is compiled."""

from keelwright.dice import DieCode
from keelwright.engine.fight.base import DESTROYED, ESCAPED, Combatant, Fight, IllegalOrder
from keelwright.engine.fight.die_codes import DiceCup
from keelwright.engine.fight.mission import RUSHED
from keelwright.voyage import hyperspace


def may_begin_plot(ship: Combatant) -> bool:
    return ship.rounds_plotted < 0 and ship.mission.has_hyperdrive


def begin_plot(fight: Fight, ship: Combatant) -> None:
    """A rule set's order calls this. The round in which it does counts as the first."""
    if not may_begin_plot(ship):
        raise IllegalOrder("it has no hyperdrive, or is plotting already")
    ship.rounds_plotted = 0
    fight.has_plotters = True
    if fight.log is not None:
        fight.log.add("plot-begun", ship=ship.name, rounds=ship.rounds_to_plot())


def roll_plot(cup: DiceCup, pips: int, needed: int, side: int) -> tuple[int, bool, int]:
    """The total, whether the ship jumps, and the 2D of its mishap or else 0. Voyages roll their jumps here too."""
    total = cup.throw(pips, "astrogation", side)
    jumps = needed - total < hyperspace.NO_JUMP
    return total, jumps, cup.roller.roll(2, 6, "mishap", side) if jumps and total < needed else 0


def plot_on(fight: Fight, ship: Combatant) -> None:
    """At the end of a round. A ship that cannot jump just now keeps its finished plot until it can."""
    ship.rounds_plotted += 1
    if ship.rounds_plotted < ship.rounds_to_plot() or not fight.can_jump(ship):
        return
    mission, is_rushed = ship.mission, ship.plotting() == RUSHED
    added = hyperspace.hindrances(mission.has_navigator, 1.0 - ship.hull_share()) + ship.jump_hindrances()
    needed = hyperspace.difficulty(ship.plot_difficulty(), added, is_rushed)
    if fight.log is not None:
        code = str(DieCode.of_pips(mission.astrogation))
        fight.log.rolling = {"ship": ship.name, "roll": "astrogation", "code": code, "needed": needed}
    total, jumps, mishap = roll_plot(fight.dice_cup(), mission.astrogation, needed, ship.side)
    is_lost = mishap == hyperspace.MASS_SHADOW and mission.mass_shadows_destroy
    if fight.log is not None:
        for reason, value in added:
            fight.log.modifier(reason, value)
        fight.log.add(
            "plot-rolled",
            ship=ship.name,
            code=str(DieCode.of_pips(mission.astrogation)),
            total=total,
            base=ship.plot_difficulty(),
            rushed=is_rushed,
            needed=needed,
            jumps=jumps,
            mishap=mishap,
            lost=is_lost,
        )
    if jumps:
        fight.retire(ship, DESTROYED if is_lost else ESCAPED)
    else:
        ship.rounds_plotted = 0
