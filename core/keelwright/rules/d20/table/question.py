"""What the questions of d20 have in common."""

from keelwright.engine.table.questions import CaptainsQuestion, T
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.captain import Captain
from keelwright.rules.d20.fight.pieces import Ship

ShipQuestion = CaptainsQuestion[T, Captain, Battle, Ship]
