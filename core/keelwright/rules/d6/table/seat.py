"""A captain that puts each of its choices to the GM."""

from keelwright.engine.table.umpire import GameMaster
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.orders import AngleShields, Declaration, Move, Shot, Thrusters
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.table.declaring import Declare
from keelwright.rules.d6.table.defending import Angle, React, ShutDown
from keelwright.rules.d6.table.firing import Fire
from keelwright.rules.d6.table.steering import Steer


class Seat(Captain):
    def __init__(self, captain: Captain, gm: GameMaster) -> None:
        self.captain = captain
        self.gm = gm
        # The fight asks about the jump straight after the declaration, which answered for both.
        self.means_to_plot = False
        # Whether the GM made each ship's latest declaration. A crew stands by its shields every round, unasked.
        self.is_the_gms: dict[Ship, bool] = {}
        # The fight counts a ship as moved before it asks where to.
        self.steering: Ship | None = None

    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        question = Declare(self.captain, battle, ship)
        intent = self.gm.ask(question)
        self.means_to_plot, self.is_the_gms[ship] = intent.plots_jump, intent is not question.proposal
        return intent.declared

    def plots_jump(self, battle: Battle, ship: Ship, withdrawing: bool) -> bool:
        return self.means_to_plot

    def helm(self, battle: Battle, ship: Ship) -> Move | Thrusters | None:
        self.steering = ship
        order = self.gm.ask(Steer(self.captain, battle, ship))
        self.steering = None
        return order

    def angle_shields(self, battle: Battle, ship: Ship) -> AngleShields | None:
        return self.gm.ask(Angle(self.captain, battle, ship, self.is_the_gms.get(ship, False)))

    def fire(self, battle: Battle, ship: Ship) -> list[Shot]:
        return self.gm.ask(Fire(self.captain, battle, ship))

    def reacts(self, battle: Battle, ship: Ship, attacker: Ship, shots: list[Shot]) -> bool:
        return self.gm.ask(React(self.captain, battle, ship, attacker, shots))

    def shuts_down(self, battle: Battle, ship: Ship) -> bool:
        return self.gm.ask(ShutDown(self.captain, battle, ship))
