"""A captain who puts every choice to the GM."""

from keelwright.engine.table.umpire import GameMaster
from keelwright.rules.d20.fight.actions import Action, Shot
from keelwright.rules.d20.fight.attacks import why_not
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.captain import Captain
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.duties import PlotJump
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.table.acting import Act
from keelwright.rules.d20.table.declaring import Declare
from keelwright.rules.d20.table.firing import Aim, Aimed, Fire, FirePlan
from keelwright.rules.d20.table.volleys import Volley


class Seat(Captain):
    """What it remembers lasts one turn, and a round is only ever played from its start, so none of it is stored."""

    def __init__(self, captain: Captain, gm: GameMaster) -> None:
        self.captain = captain
        self.gm = gm
        self.is_off_plan = False
        self.fire_plan: FirePlan | None = None

    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        question = Declare(self.captain, battle, ship)
        declaration = self.gm.ask(question)
        self.is_off_plan = not question.is_proposed(declaration)
        if self.is_off_plan and declaration is not None:
            ship.plot.is_sent_away = declaration.withdraws
        self.fire_plan = None
        return declaration

    def act(self, battle: Battle, ship: Ship) -> Action | None:
        question = Act(self.captain, battle, ship, self.is_off_plan)
        action = self.gm.ask(question)
        self.is_off_plan = question.is_off_plan
        if action is not question.proposal and isinstance(action, PlotJump):
            # It takes no action, so the plan still stands.
            ship.plot.intend(question.proposal, ship.plot.next_action)
        elif action is not question.proposal:
            self.is_off_plan = True
        return action

    def aim(self, battle: Battle, ship: Ship, bank: Bank, ready: int) -> Shot | None:
        if self.fire_plan is None:
            self.fire_plan = self.gm.ask(Fire(self.captain, battle, ship))
            if isinstance(self.fire_plan, list) and self.fire_plan and isinstance(self.fire_plan[0].target, Ship):
                # So that what the captain proposes next follows the GM's lead.
                ship.plot.hunt(self.fire_plan[0].target)
        if not ship.can_fire(bank):
            return None
        if isinstance(self.fire_plan, list):
            return self._next_shot(battle, ship, bank, ready, self.fire_plan)
        if self.fire_plan is Aimed.BY_THE_GM:
            return self.gm.ask(Aim(self.captain, battle, ship, bank, ready))
        return self.captain.aim(battle, ship, bank, ready)

    def _next_shot(self, battle: Battle, ship: Ship, bank: Bank, ready: int, plan: list[Volley]) -> Shot | None:
        """One weapon at a time, so that those whose target is gone can be turned on another."""
        for volley in (each for each in plan if each.bank is bank and each.weapons > 0):
            reason = why_not(battle, ship, bank, volley.target)
            if reason is None:
                volley.weapons -= 1
                return Shot(volley.target, 1)
            note = f"{volley.target.title()}: {reason}. "
            shot = self.gm.ask(Aim(self.captain, battle, ship, bank, min(ready, volley.weapons), note))
            if shot is not None:
                volley.weapons -= shot.weapons
                return shot
            volley.weapons = 0
        return None
