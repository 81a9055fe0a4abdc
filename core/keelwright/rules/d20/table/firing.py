"""The questions of an attack: one for the whole ship, and one for a bank that is aimed by itself."""

from enum import Enum

from keelwright.engine.fight.base import IllegalOrder
from keelwright.engine.table.questions import Answer, Number, Option, Order, Pick, Preview, Prompt, Rows, Weight
from keelwright.rules.d20.fight.actions import Shot
from keelwright.rules.d20.fight.attacks import why_not
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.captain import Captain
from keelwright.rules.d20.fight.pieces import Piece, Ship
from keelwright.rules.d20.table import marks, volleys
from keelwright.rules.d20.table.question import ShipQuestion
from keelwright.rules.d20.table.volleys import Allotment, Volley
from keelwright.words import counted, figure


class Aimed(Enum):
    """Shot by shot, as the results come in."""

    BY_THE_CAPTAIN = "at-will"
    BY_THE_GM = "each"


FirePlan = Aimed | list[Volley]


class Fire(ShipQuestion[FirePlan]):
    kind = "fire"

    def propose(self) -> FirePlan:
        """The captain's first thoughts for each bank are kept to show."""
        battle, ship = self.battle, self.ship
        self.first_shots = [
            (bank, shot.target)
            for bank in volleys.ready_banks(ship)
            if (shot := self.captain.aim(battle, ship, bank, ship.loaded(bank)))
        ]
        return Aimed.BY_THE_CAPTAIN

    def nothing(self) -> FirePlan:
        return []

    def weight(self, proposal: FirePlan) -> Weight:
        return Weight.DECISION if self.first_shots or volleys.in_reach(self.battle, self.ship) else Weight.FOREGONE

    def prompt(self, proposal: FirePlan) -> Prompt:
        battle, ship, intended = self.battle, self.ship, self._intended()
        banks, reached = volleys.ready_banks(ship), volleys.in_reach(battle, ship)
        first = intended[0].target if intended else next(iter(reached), None)
        target = marks.pick(battle, ship, marks.targets(battle, ship), first)
        names: list[tuple[Option, str]] = [
            (bank.number, f"{figure(int(ship.loaded(bank)))} × {volleys.bank_name(ship, bank)}") for bank in banks
        ]
        columns = (
            Pick(
                "bank",
                "Weapons",
                intended[0].bank.number if intended else banks[0].number if banks else None,
                names,
                help="Each gun, battery, linked set and launcher fires once in an attack.",
            ),
            target,
            Number(
                "weapons",
                "How many",
                1,
                1,
                int(max(map(ship.loaded, banks), default=1)),
                help="How many of these weapons fire at this target.",
            ),
        )
        rows = [
            {"bank": each.bank.number, "target": marks.option_for(battle, each.target), "weapons": each.weapons}
            for each in intended
        ]
        idle = "" if reached else "no weapon bears on anything"
        orders = [
            Order("at-will", "Fire at will", (), "The captain aims, and shifts fire when a target is finished."),
            Order("all", "All at one target", (target,), "Every weapon that bears on it fires.", idle),
            Order(
                "share",
                "Split fire",
                (
                    Rows(
                        "volleys",
                        "Volleys",
                        rows,
                        columns,
                        "volley",
                        help="They fire in the order of the ship’s weapons.",
                    ),
                ),
                "Give each weapon its own target. Those that are in no row hold their fire.",
                idle,
            ),
            Order("each", "Weapon by weapon", (), "See what each shot does before you order the next.", idle),
            Order("hold", "Hold fire", help="The attack action is spent, and nothing fires."),
        ]
        return Prompt(f"{ship.name}: fire", orders, "at-will")

    def order(self, answer: Answer) -> FirePlan:
        battle, ship, allotment = self.battle, self.ship, Allotment(self.battle, self.ship)
        match answer["order"]:
            case "at-will" | "each":
                return Aimed(answer["order"])
            case "all":
                target = marks.piece_for(battle, answer["target"])
                for bank in volleys.ready_banks(ship):
                    allotment.add_all_that_can(bank, target)
                if not allotment.volleys:
                    reasons = dict.fromkeys(why_not(battle, ship, bank, target) for bank in volleys.ready_banks(ship))
                    raise IllegalOrder(f"nothing can fire at {target.title()}: {'; '.join(map(str, reasons))}")
            case "share":
                for row in answer["volleys"]:
                    bank = ship.blueprint.banks[row["bank"]]
                    allotment.add(bank, marks.piece_for(battle, row["target"]), row["weapons"])
        return allotment.volleys

    def preview(self, answer: Answer) -> Preview:
        plan = self.order(answer)
        if plan is Aimed.BY_THE_GM:
            return Preview("You are asked for each weapon that bears on something.")
        return volleys.preview(self.battle, self.ship, plan if isinstance(plan, list) else self._intended())

    def _intended(self) -> list[Volley]:
        allotment = Allotment(self.battle, self.ship)
        for bank, target in self.first_shots:
            allotment.add_all_that_can(bank, target)
        return allotment.volleys


class Aim(ShipQuestion[Shot | None]):
    """`note` says why it is asked, if the GM did not ask to be."""

    kind = "aim"

    def __init__(self, captain: Captain, battle: Battle, ship: Ship, bank: Bank, ready: int, note: str = "") -> None:
        super().__init__(captain, battle, ship)
        self.bank = bank
        self.unfired = ready
        self.note = note

    @property
    def ready(self) -> int:
        return min(self.unfired, self.ship.loaded(self.bank)) if self.ship.can_fire(self.bank) else 0

    def propose(self) -> Shot | None:
        return self.captain.aim(self.battle, self.ship, self.bank, self.ready) if self.ready else None

    def nothing(self) -> None:
        return None

    def weight(self, proposal: Shot | None) -> Weight:
        return Weight.DECISION if proposal or self._reached() else Weight.FOREGONE

    def prompt(self, proposal: Shot | None) -> Prompt:
        battle, ship, reached, most = self.battle, self.ship, self._reached(), max(1, self.ready)
        first = proposal.target if proposal else next(iter(reached), None)
        blanks = (
            marks.pick(battle, ship, marks.targets(battle, ship), first),
            Number(
                "weapons",
                "How many",
                proposal.weapons if proposal else most,
                1,
                most,
                help="How many of the ready weapons fire at this target.",
            ),
        )
        orders = [
            Order(
                "fire", "Fire", blanks, "Any that it does not need stay ready.", "" if first else "nothing is in reach"
            ),
            Order("hold", "Hold fire", help="These weapons do not fire in this attack."),
        ]
        title = f"{ship.name}: {volleys.bank_name(ship, self.bank)}"
        return Prompt(
            title, orders, "fire" if proposal else "hold", f"{self.note}{counted(self.ready, 'weapon')} ready."
        )

    def order(self, answer: Answer) -> Shot | None:
        if answer["order"] == "hold":
            return None
        target = marks.piece_for(self.battle, answer["target"])
        if reason := why_not(self.battle, self.ship, self.bank, target):
            raise IllegalOrder(f"{target.title()}: {reason}")
        return Shot(target, answer["weapons"])

    def preview(self, answer: Answer) -> Preview:
        shot = self.order(answer)
        return volleys.preview(self.battle, self.ship, [Volley(self.bank, shot.target, shot.weapons)] if shot else [])

    def _reached(self) -> list[Piece]:
        return volleys.in_reach(self.battle, self.ship, [self.bank]) if self.ready else []
