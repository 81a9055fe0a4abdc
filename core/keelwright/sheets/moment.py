"""A fight at the table, as far as paper shows it."""

from dataclasses import dataclass
from typing import Self

from keelwright.engine.fight.base import DESTROYED, DISABLED, ESCAPED, FATE_NAMES
from keelwright.engine.model.condition import Condition
from keelwright.engine.staging.roster import Reserve
from keelwright.play.session import Session


@dataclass(frozen=True)
class Moment:
    when: str
    reserves: tuple[Reserve, ...]
    # These two are in the roster's order. A ship that is not out of the fight has no fate.
    conditions: tuple[Condition, ...]
    fates: tuple[str, ...]

    @classmethod
    def of(cls, session: Session) -> Self:
        table, fight = session.table, session.table.fight
        conditions = tuple(
            table.umpire.condition(fight, ship, berth.placement.design.condition)
            for berth, ship in zip(table.roster, fight.roster, strict=True)
        )
        fates = (
            FATE_NAMES[fate] * (fate in (DISABLED, DESTROYED, ESCAPED)) for fate in map(fight.fate_of, fight.roster)
        )
        return cls(session.where, tuple(table.setup.reserves), conditions, tuple(fates))
