"""Giving guns their targets."""

from keelwright.engine.table.questions import Answer, Blank, Number, Order, Pick, Preview, Prompt, Rows, Weight
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d6.captains.gunnery import bears, can_fire_at
from keelwright.rules.d6.fight.banks import Bank
from keelwright.rules.d6.fight.blueprint import TRACTOR, UNLIMITED
from keelwright.rules.d6.fight.damage import strength
from keelwright.rules.d6.fight.gunnery import check_shots
from keelwright.rules.d6.fight.orders import Shot
from keelwright.rules.d6.fight.ship import NO_DODGE, Ship
from keelwright.rules.d6.model.codes import written
from keelwright.rules.d6.model.terms import BANDS
from keelwright.rules.d6.table import chances
from keelwright.rules.d6.table.question import ShipQuestion, sighting
from keelwright.words import counted, figure

# Of those that it cannot fire at, only the nearest are listed.
_OTHERS_LISTED = 20


def guns_named(shot: Shot) -> str:
    name = shot.bank.battery.name
    return name if shot.guns == 1 else f"{figure(int(shot.guns))} × {name}"


class Fire(ShipQuestion[list[Shot]]):
    kind = "fire"

    def propose(self) -> list[Shot]:
        return self.captain.fire(self.battle, self.ship) if self.is_able else []

    def nothing(self) -> list[Shot]:
        return []

    def weight(self, proposal: list[Shot]) -> Weight:
        if not proposal:
            return Weight.ROUTINE if self._at_first_sight() else Weight.FOREGONE
        ship = self.ship
        is_usual = all(
            shot.target is ship.plot.quarry and ship.blueprint.ammo[shot.bank.battery.system] == UNLIMITED
            for shot in proposal
        )
        return Weight.ROUTINE if is_usual else Weight.DECISION

    def gist(self, proposal: list[Shot]) -> frozenset[Ship]:
        return frozenset(shot.target for shot in proposal)

    def prompt(self, proposal: list[Shot]) -> Prompt:
        ship, shots = self.ship, proposal or self._at_first_sight()
        why_not = self.why_unable or ("" if shots else "no gun that is ready has an enemy in its arc and range")
        orders = [
            Order(
                "fire",
                "Fire",
                () if why_not else self._blanks(shots),
                help="Gunnery and fire control, against the difficulty for range or the target’s dodge.",
                why_not=why_not,
            ),
            Order("hold", "Hold fire", help="This shot is not taken. Its cost in dice stays."),
        ]
        penalty = f" Its actions cost −{written(ship.gunnery_penalty)}." if ship.gunnery_penalty else ""
        detail = sighting(shots[0].target if shots else self.foe(), ship) + penalty
        return Prompt(f"{ship.name}: fire", orders, "fire" if proposal else "hold", detail)

    def order(self, answer: Answer) -> list[Shot]:
        if answer["order"] == "hold":
            return []
        shots = [self._shot(row) for row in answer.get("shots", [answer])]
        if shots:
            check_shots(self.battle, self.ship, shots)
        return shots

    def preview(self, answer: Answer) -> Preview:
        shots = self.order(answer)
        aims = dict.fromkeys((shot.target.x, shot.target.y) for shot in shots)
        return Preview("\n".join(map(self._prospect, shots)), aims=list(aims))

    def _at_first_sight(self) -> list[Shot]:
        """Each gun that is ready and bears on the nearest enemy that any of them does."""
        ship, ready = self.ship, self._ready()
        for enemy in self.enemies():
            if ship.distance_to(enemy) > ship.reach:
                break
            if banks := [bank for bank in ready if bears(ship, bank, enemy)]:
                if ship.blueprint.lone_pilot:
                    return [Shot(banks[0], 1, enemy)]
                guns = [(bank, bank.ready(self.battle.round)) for bank in banks]
                return [
                    Shot(bank, count, enemy, count if self.battle.house.combined_fire else 1) for bank, count in guns
                ]
        return []

    def _ready(self) -> list[Bank]:
        return [bank for bank in self.ship.banks if bank.ready(self.battle.round) > 0]

    def _blanks(self, shots: list[Shot]) -> list[Blank]:
        first, ready, roster = shots[0], self._ready(), self.battle.roster
        places = {id(each): place for place, each in enumerate(roster)}
        weapon = Pick(
            "bank",
            "Weapon",
            first.bank.battery.number,
            [(b.battery.number, self._gun(b)) for b in ready],
            help="It must have the target in its arc and range.",
        )
        options = [(places[id(each)], self._target(each)) for each in self._targets()]
        target = Pick(
            "target",
            "Target",
            places[id(first.target)],
            options,
            help="With its distance and arc. A click on a ship on the map picks it.",
            is_a_ship=True,
        )
        if self.ship.blueprint.lone_pilot:
            return [weapon, target]
        most = max(int(bank.ready(self.battle.round)) for bank in ready)
        columns: list[Blank] = [
            weapon,
            Number("guns", "Guns", 1, 1, most, help="How many of these guns fire at this target."),
            target,
        ]
        if self.battle.house.combined_fire and most > 1:
            help = "Each so many guns make one attack, with a bonus to it and to its damage."
            columns.append(Number("together", "Combined in", 1, 1, most, help=help))
        rows = [
            {
                "bank": shot.bank.battery.number,
                "guns": shot.guns,
                "target": places[id(shot.target)],
                "together": min(shot.together, shot.guns),
            }
            for shot in shots
        ]
        return [
            Rows(
                "shots",
                "Guns",
                [{each.key: row[each.key] for each in columns} for row in rows],
                columns,
                "shot",
                help="Add a row to fire other guns, or at another target.",
            )
        ]

    def _targets(self) -> list[Ship]:
        enemies = self.enemies()
        near, far = enemies[:_OTHERS_LISTED], enemies[_OTHERS_LISTED:]
        return near + [each for each in far if can_fire_at(self.ship, each)]

    def _gun(self, bank: Bank) -> str:
        battery, ship = bank.battery, self.ship
        facts = [battery.arcs_name]
        if not ship.blueprint.lone_pilot:
            facts.append(f"{figure(int(bank.ready(self.battle.round)))} ready")
        if ship.blueprint.ammo[battery.system] != UNLIMITED:
            facts.append(f"{figure(int(bank.magazine.shots))} left")
        return f"{battery.name} ({', '.join(facts)})"

    def _target(self, enemy: Ship) -> str:
        facts = [figure(round(self.ship.distance_to(enemy), 1)), FACE_NAMES[self.ship.arc_toward(enemy)]]
        return f"{enemy.name} ({', '.join(facts + ['dodging'] * (enemy.dodge != NO_DODGE))})"

    def _shot(self, row: Answer) -> Shot:
        target = self.battle.roster[row["target"]]
        assert isinstance(target, Ship)
        return Shot(self.ship.banks[row["bank"]], row.get("guns", 1), target, row.get("together", 1))

    def _prospect(self, shot: Shot) -> str:
        battle, ship, battery, target = self.battle, self.ship, shot.bank.battery, shot.target
        together = min(shot.guns, shot.together)
        attacks = f", {counted(int(-(-shot.guns // together)), 'attack')}" if shot.guns > together else ""
        damage = chances.code_of(battle, strength, battle, ship, shot.bank, together, target)
        damage += max(0, battery.scale - target.blueprint.scale)
        where = f"{guns_named(shot)} at {target.name}, {BANDS[battery.band(ship.distance_to(target))]} range{attacks}"
        effect = "beam" if battery.kind == TRACTOR else "damage"
        return f"{where}: {chances.attack(battle, ship, shot)}; {written(damage)} {effect}."
