"""The lasting damage that a ship brings to a fight, apart from its damage level and its shields."""

from typing import final

from mypy_extensions import i64

from keelwright.rules.d6.fight.blueprint import UNLIMITED
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.model.design import D6Design


@final
class Wear:
    def __init__(self, design: D6Design) -> None:
        condition, drive = design.condition, design.hyperdrive
        self.maneuverability: i64 = condition.maneuverability_left(design)
        self.lost_moves: i64 = condition.moves_lost
        has_main = drive.drive_class is not None and not condition.hyperdrive_out
        self.has_hyperdrive: bool = has_main or (drive.backup is not None and not condition.backup_out)
        self.plots_slowly: bool = condition.plots_slowly
        self.astrogation_penalty: i64 = condition.astrogation
        armament = condition.armament(design)
        # By bank, and then by system.
        self.guns: list[i64] = [guns for system in armament for guns in system.guns]
        self.offline: list[i64] = [guns for system in armament for guns in system.offline]
        self.ammo: list[i64] = [UNLIMITED if system.ammo is None else system.ammo for system in armament]

    def apply_to(self, ship: Ship) -> None:
        ship.maneuverability = self.maneuverability
        ship.lost_moves = self.lost_moves
        ship.has_hyperdrive = ship.has_hyperdrive and self.has_hyperdrive
        ship.plots_slowly = self.plots_slowly
        ship.astrogation_penalty = self.astrogation_penalty
        for bank in ship.banks:
            bank.guns = self.guns[bank.battery.number]
            bank.offline = self.offline[bank.battery.number]
            bank.magazine.shots = self.ammo[bank.battery.system]
        ship.take_stock()
