"""The parts of a ship that can be singled out: its weapon systems and named locations."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.arithmetic import as_float
from keelwright.rules.mdc.fight.blueprint import NO_ROLE, Armament


@mypyc_attr(acyclic=True)
class Section:
    """Like parts, each with `points` of M.D.C. Called shots wear down one at a time."""

    def __init__(self, name: str, working: i64, points: i64, role: i64) -> None:
        self.name = name
        self.working = working
        self.points = points
        self.points_left = points
        self.role = role

    def can_be_called(self) -> bool:
        return self.points > 0 and self.working > 0

    def knock_out_one(self, face: i64) -> None:
        self.working -= 1
        self.points_left = self.points


@final
@mypyc_attr(acyclic=True)
class Bank:
    """The guns of one system that cover the same arcs."""

    def __init__(self, guns: i64, faces: i64) -> None:
        self.guns = guns
        self.faces = faces
        # Guns that have spent a use before second 1, and so follow the row below their own.
        self.early: i64 = 0
        # Guns whose second it is, and that have no order yet.
        self.due: i64 = 0

    def bears_on(self, face: i64) -> bool:
        return (self.faces >> face) & 1 != 0


@final
@mypyc_attr(acyclic=True)
class System(Section):
    def __init__(self, armament: Armament) -> None:
        super().__init__(armament.name, armament.mounts, armament.points, NO_ROLE)
        self.armament = armament
        self.banks = [Bank(guns, faces) for guns, faces in armament.banks]
        self.ammo = armament.ammo
        self.is_due = False

    def can_fire(self) -> bool:
        return self.working > 0 and self.ammo > 0

    def loaded(self, guns: i64, ammo: i64) -> i64:
        """How many of the guns that much ammunition loads. The last launcher may have a short volley."""
        per_shot = self.armament.per_shot
        return guns if ammo >= guns * per_shot else max(0, (ammo + per_shot - 1) // per_shot)

    def firepower(self) -> float:
        return self.armament.mount_firepower * as_float(self.working) if self.ammo > 0 else 0.0

    def firepower_on(self, face: i64) -> float:
        guns: i64 = 0
        if self.ammo > 0:
            for bank in self.banks:
                if bank.bears_on(face):
                    guns += bank.guns
        return self.armament.mount_firepower * as_float(guns)

    def set_guns(self, bank: Bank, guns: i64) -> None:
        self.working += guns - bank.guns
        bank.guns = guns
        bank.early = min(bank.early, guns)
        bank.due = min(bank.due, guns)

    def knock_out_one(self, face: i64) -> None:
        """The mount lost is one that faces the attacker, if any does."""
        super().knock_out_one(face)
        lost: Bank | None = None
        for bank in self.banks:
            if bank.guns > 0 and (lost is None or (bank.bears_on(face) and not lost.bears_on(face))):
                lost = bank
        if lost is not None:
            lost.guns -= 1
            lost.early = min(lost.early, lost.guns)
