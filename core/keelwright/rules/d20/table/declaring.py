"""The question that opens a turn: speed, stance, and whether to withdraw."""

from keelwright.engine.table.questions import Answer, Flag, Option, Order, Pick, Preview, Prompt, Weight
from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.pieces import COVERT, STRAFING
from keelwright.rules.d20.fight.turns import TURNS_TO_ESCAPE
from keelwright.rules.d20.table import forecasts, marks
from keelwright.rules.d20.table.question import ShipQuestion
from keelwright.words import counted, figure, signed

_STANCES = ("Normal", "Flying defensively", "Full defense")


class Declare(ShipQuestion[Declaration | None]):
    kind = "declare"

    def propose(self) -> Declaration | None:
        self.proposal = self.captain.declare(self.battle, self.ship)
        return self.proposal

    def by_hand(self, proposal: Declaration | None) -> Declaration | None:
        """A captain would turn back to the fight, or cast off at once."""
        ship, withdraws = self.ship, self._figures(proposal)[-1]
        is_leaving = ship.plot.is_sent_away and ship.is_withdrawing
        if ship.hold > STRAFING:
            return Declaration(tables.STATIONARY, tables.NORMAL, is_leaving and ship.hold == COVERT)
        if is_leaving and not withdraws and ship.speed != tables.STATIONARY and not ship.is_ionized:
            return Declaration(self._speeds()[-1], ship.stance, True)
        return proposal

    def is_proposed(self, declaration: Declaration | None) -> bool:
        return self._figures(declaration) == self._figures(self.proposal)

    def nothing(self) -> None:
        return None

    def weight(self, proposal: Declaration | None) -> Weight:
        return Weight.DECISION if len(self._speeds()) > 1 else Weight.IDLE

    def prompt(self, proposal: Declaration | None) -> Prompt:
        ship = self.ship
        speed, stance, withdraws = self._figures(proposal)
        leaving = f"It gets away after {TURNS_TO_ESCAPE} such turns in a row without attacking or taking damage."
        blanks = (
            Pick(
                "speed",
                "Speed",
                speed,
                [self._speed(each) for each in self._speeds()],
                help="It changes by one category a round, and modifies its Defense, checks and attacks.",
            ),
            Pick(
                "stance",
                "Stance",
                stance,
                [self._stance(each) for each in range(len(_STANCES))],
                help="A defensive stance needs the ship to be moving. Full defense leaves it one move.",
            ),
            Flag("withdraws", "Withdraw", withdraws, help=leaving),
        )
        return Prompt(
            f"{ship.name}: speed and stance",
            [Order("declare", "Declare", blanks, help="Speed and stance last until its next turn.")],
            "declare",
            self._scene(),
        )

    def order(self, answer: Answer) -> Declaration:
        """A ship that stops cannot dodge, so the GM need not clear the stance as well."""
        stance = tables.NORMAL if answer["speed"] == tables.STATIONARY else answer["stance"]
        return Declaration(answer["speed"], stance, answer["withdraws"])

    def preview(self, answer: Answer) -> Preview:
        ship, declared = self.ship, self.order(answer)
        speed, stance, dodge = declared.speed, declared.stance, ship.blueprint.dodge
        if not self.is_proposed(declared):
            declared.check(ship)
        defense = forecasts.defense(self.battle, ship) + tables.SPEED_DEFENSE[speed] + dodge[stance]
        defense -= tables.SPEED_DEFENSE[ship.speed] + dodge[ship.stance]
        attacks = signed(tables.SPEED_CHECKS[speed] + tables.STANCE_ATTACK[stance] + ship.to_attacks)
        text = f"Defense {figure(defense)}, attacks {attacks}."
        if stance == tables.FULL_DEFENSE:
            text += " One move, and only gunners fire."
        elif stance != answer["stance"]:
            text += " A stationary ship cannot dodge."
        if ship.host is not None and speed != tables.STATIONARY:
            text += f" It casts off from {ship.host.name}."
        return Preview(text)

    def _figures(self, declaration: Declaration | None) -> tuple[int, int, bool]:
        if declaration is None:
            return self.ship.speed, self.ship.stance, self.ship.is_withdrawing
        return declaration.speed, declaration.stance, declaration.withdraws

    def _speeds(self) -> range:
        ship = self.ship
        fastest = tables.STATIONARY if ship.is_ionized else min(ship.speed + 1, ship.blueprint.top_speed)
        return range(max(tables.STATIONARY, ship.speed - 1), fastest + 1)

    def _speed(self, speed: int) -> tuple[Option, str]:
        least, most = tables.LEAST_SQUARES[speed], self.ship.blueprint.squares[speed]
        squares = counted(most, "square") if least == most else f"{least}–{most} squares"
        return speed, f"{tables.SPEED_NAMES[speed].title()}: {squares}, Defense {signed(tables.SPEED_DEFENSE[speed])}"

    def _stance(self, stance: int) -> tuple[Option, str]:
        effect = f": Defense {signed(self.ship.blueprint.dodge[stance])}, fire {signed(tables.STANCE_ATTACK[stance])}"
        return stance, _STANCES[stance] + effect * (stance != tables.NORMAL)

    def _scene(self) -> str:
        ship = self.ship
        now = "stationary" if ship.speed == tables.STATIONARY else f"at {tables.SPEED_NAMES[ship.speed]} speed"
        nearest = [f"Nearest enemy: {marks.described(ship, each)}." for each in marks.enemies(self.battle, ship)[:1]]
        chased = [f"It has {counted(len(ship.inbound), 'missile')} after it."] * bool(ship.inbound)
        return " ".join([f"It is {now}.", *nearest, *chased])
