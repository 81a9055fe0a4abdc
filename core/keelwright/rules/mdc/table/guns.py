"""Giving the guns that are due their targets."""

from collections.abc import Iterator
from typing import Any

from keelwright.engine.fight.base import PRESENT, Body, IllegalOrder
from keelwright.engine.model.condition import labels
from keelwright.engine.table.questions import Answer, Number, Option, Order, Pick, Preview, Prompt, Rows, Weight
from keelwright.rules.mdc.captains.gunnery import can_hit
from keelwright.rules.mdc.fight.attacks import CALLED_SHOT_ON
from keelwright.rules.mdc.fight.battle import OPENING
from keelwright.rules.mdc.fight.blueprint import UNLIMITED
from keelwright.rules.mdc.fight.sections import Bank, Section, System
from keelwright.rules.mdc.fight.ship import Salvo, Ship
from keelwright.rules.mdc.fight.volleys import Shot, Volley, ammunition_for, gather, title_of
from keelwright.rules.mdc.table import chances
from keelwright.rules.mdc.table.gauges import arcs_of
from keelwright.rules.mdc.table.question import MdcQuestion, on_seconds, stand_in
from keelwright.words import counted, figure

_CALLING = f"A called shot needs {CALLED_SHOT_ON}. A lesser hit strikes the main body."
_SPLITTING = "Add a row to split a system among targets. Guns that are in no row hold their fire."


class GunsQuestion(MdcQuestion[list[Shot]]):
    kind = "guns"

    def ask_captain(self) -> list[Shot]:
        return self.captain.assign_guns(self.battle, self.ship)

    def nothing(self) -> list[Shot]:
        return []

    def weight(self, proposal: list[Shot]) -> Weight:
        """Targets are chosen in the opening phase, and after that only missiles and slow guns call for thought."""
        if not proposal:
            if self._could_hit(*self.battle.ships, *self.ship.inbound):
                return Weight.ROUTINE
            return Weight.IDLE if self._could_hit(*self.battle.salvos) else Weight.FOREGONE
        armaments = (shot.system.armament for shot in proposal if isinstance(shot.target, Ship))
        is_costly = any(each.is_missile or each.melees_per_shot > 1 for each in armaments)
        return Weight.DECISION if is_costly or self.battle.second == OPENING else Weight.ROUTINE

    def gist(self, proposal: list[Shot]) -> frozenset[Ship | None]:
        """One volley of missiles is as good a target as the next."""
        return frozenset(shot.target if isinstance(shot.target, Ship) else None for shot in proposal)

    def _could_hit(self, *bodies: Body) -> bool:
        ship, due = self.ship, _due(self.ship).values()
        return any(
            can_hit(ship, system, bank, body)
            for body in bodies
            if body.side != ship.side and body.fate == PRESENT and ship.reaches(body, ship.reach)
            for system, bank in due
        )

    def prompt(self, proposal: list[Shot]) -> Prompt:
        ship, due, is_early = self.ship, _due(self.ship), self.battle.second == OPENING
        bodies = self._bodies()
        options = [(key, self._target_label(body)) for key, body in bodies.items()]
        keys = {id(body): key for key, body in bodies.items()} | {id(bank): key for key, (_, bank) in due.items()}
        first = keys.get(id(ship.live_target()), next(iter(bodies), None))
        target = Pick(
            "target",
            "At",
            first,
            options or [(None, "nothing")],
            help="A ship or missiles, in range and arc. A click on a ship on the map picks it.",
            is_a_ship=True,
        )
        called = Pick("called", "Aim", None, self._sections(), help=_CALLING)
        banks: list[tuple[Option, str]] = [(key, _bank_label(*each)) for key, each in due.items()]
        columns = [
            Pick(
                "guns",
                "Weapon",
                next(iter(due), None),
                banks or [(None, "none")],
                help="The mounts that are due in this second, with their arc.",
            ),
            Number(
                "count",
                "Mounts",
                1,
                1,
                max((int(bank.due) for _, bank in due.values()), default=1),
                help="How many fire at this target. All of one system at one target hit or miss together.",
            ),
            target,
            called,
        ]
        rows = [
            {"guns": keys[id(shot.bank)], "count": shot.guns, "target": keys[id(shot.target)], "called": _aim(shot)}
            for shot in proposal
        ] or [{column.key: column.value for column in columns}]
        why_not = "no gun is due" if not due else "" if bodies else "there is nothing to fire at"
        orders = [
            Order(
                "fire",
                "Fire",
                [Rows("shots", "Shots", rows, columns, "shot", help="Add a row to split a system among targets.")],
                _SPLITTING,
                why_not,
            ),
            Order("all", "Everything at one target", [target, called], "All that is in range and arc.", why_not),
            Order(
                "hold",
                "Wait" if is_early else "Hold fire",
                help="A gun loses nothing by waiting in the opening phase. On its own second, the shot is lost.",
            ),
        ]
        detail = (
            "A gun fired now has one shot fewer in the rest of the melee." if is_early else "A shot not taken is lost."
        )
        title = f"{ship.name}: {'fire early?' if is_early else 'fire'}"
        return Prompt(title, orders, "fire" if proposal else "hold", detail)

    def _bodies(self) -> dict[Option, Body]:
        """Enemy ships by their places, and then the enemy missiles that are within reach."""
        ship = self.ship
        bodies: dict[Option, Body] = dict(self.enemies())
        for number, salvo in enumerate(self.battle.salvos):
            if salvo.side != ship.side and salvo.fate == PRESENT and ship.reaches(salvo, ship.reach):
                bodies[f"volley {number}"] = salvo
        return bodies

    def _body(self, key: Any) -> Body:
        return self.battle.salvos[int(key.split()[1])] if isinstance(key, str) else self.enemy(key)

    def _target_label(self, body: Body) -> str:
        if isinstance(body, Salvo):
            return f"{counted(int(body.missiles), 'missile')} at {title_of(body.target)} ({self.whereabouts(body)})"
        is_evading = isinstance(body, Ship) and self.battle.is_evading(body)
        return f"{body.name} ({self.whereabouts(body)}{', evading' * is_evading})"

    def _sections(self) -> list[tuple[Option, str]]:
        designs = {id(enemy.blueprint): enemy for _, enemy in self.enemies()}.values()
        names = (name for enemy in designs for name, section in _sections_of(enemy).items() if section.points)
        return [(None, "main body"), *((name, name) for name in dict.fromkeys(names))]

    def order(self, answer: Answer) -> list[Shot]:
        return self._shots(self.ship, answer)

    def _shots(self, ship: Ship, answer: Answer) -> list[Shot]:
        if answer["order"] == "hold":
            return []
        if answer["order"] == "all":
            target = self._body(answer["target"])
            if shots := list(_all_that_bear(ship, target, _called(target, answer["called"]))):
                return shots
            raise IllegalOrder(f"nothing that is due can hit {title_of(target)} ({self.whereabouts(target)})")
        due, shots = _due(ship), []
        for row in answer["shots"]:
            target = self._body(row["target"])
            shots.append(Shot(*due[row["guns"]], row["count"], target, _called(target, row["called"])))
        return shots

    def heed(self, given: list[Shot]) -> None:
        """Fire that the GM turned on another ship stays on it."""
        ships = [shot.target for shot in given if isinstance(shot.target, Ship)]
        if ships and self.ship.plot.quarry not in ships:
            self.go_for(ships[0])

    def preview(self, answer: Answer) -> Preview:
        ship = stand_in(self.ship)
        volleys = gather(self.battle, ship, self._shots(ship, answer))
        aims = [(volley.target.x, volley.target.y) for volley in volleys]
        return Preview("\n".join(map(self._prospects, volleys)), aims=aims)

    def _prospects(self, volley: Volley) -> str:
        armament, shot = volley.system.armament, (self.battle, self.ship, volley.system, volley.target)
        size = int(volley.size)
        fired = f"{counted(size, 'missile')} from" if armament.is_missile else f"{size:,} ×"
        text = f"{fired} {armament.name} at {title_of(volley.target)}: {chances.to_hit(*shot):.0%} to hit"
        if volley.called is not None:
            text += f" ({chances.to_hit_as_called(*shot):.0%} on {volley.called.name})"
        if isinstance(volley.target, Ship):
            text += f", about {figure(round(armament.mean_damage * size))} M.D."
        if armament.ammo != UNLIMITED:
            text += f"; leaves {volley.system.ammo:,}"
        if self.battle.second == OPENING and armament.early_row:
            text += f"; again on {on_seconds(armament.early_row)}"
        return text.removesuffix(".") + "."


def _due(ship: Ship) -> dict[str, tuple[System, Bank]]:
    return {
        f"{place}.{number}": (system, bank)
        for place, system in enumerate(ship.systems)
        if system.is_due
        for number, bank in enumerate(system.banks)
        if bank.due > 0
    }


def _bank_label(system: System, bank: Bank) -> str:
    return f"{bank.due:,} × {system.name} ({arcs_of(bank, bank.guns).name})"


def _all_that_bear(ship: Ship, target: Body, called: Section | None) -> Iterator[Shot]:
    ammo = {id(system): system.ammo for system in ship.systems}
    for system, bank in _due(ship).values():
        left = ammo[id(system)]
        guns = min(bank.due, left) if isinstance(target, Salvo) else system.loaded(bank.due, left)
        if guns > 0 and can_hit(ship, system, bank, target):
            ammo[id(system)] -= ammunition_for(system, guns, target)
            yield Shot(system, bank, guns, target, None if system.armament.is_missile else called)


def _sections_of(ship: Ship) -> dict[str, Section]:
    sections = [*ship.locations, *ship.systems]
    return dict(zip(labels(section.name for section in sections), sections, strict=True))


def _aim(shot: Shot) -> str | None:
    sections = _sections_of(shot.target) if shot.called and isinstance(shot.target, Ship) else {}
    return next((name for name, section in sections.items() if section is shot.called), None)


def _called(target: Body, name: str | None) -> Section | None:
    if name is None:
        return None
    section = _sections_of(target).get(name) if isinstance(target, Ship) else None
    if section is None or not section.can_be_called():
        raise IllegalOrder(f"{title_of(target)} has no {name} left to single out")
    return section
