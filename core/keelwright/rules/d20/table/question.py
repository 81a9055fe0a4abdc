"""What the questions of d20 have in common."""

from keelwright.engine.table.questions import Question, T
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.captain import Captain
from keelwright.rules.d20.fight.pieces import Ship


class ShipQuestion(Question[T]):
    ship: Ship

    def __init__(self, captain: Captain, battle: Battle, ship: Ship) -> None:
        super().__init__(ship)
        self.captain = captain
        self.battle = battle
