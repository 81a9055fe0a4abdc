"""Declaring a round's actions."""

from typing import NamedTuple

from keelwright.engine.table.questions import Answer, Blank, Flag, Number, Order, Pick, Preview, Prompt, Weight, refusal
from keelwright.rules.d6.fight.actions import check_declaration, penalties, takes_helm_action
from keelwright.rules.d6.fight.orders import Declaration, carrying_on
from keelwright.rules.d6.fight.ship import DODGE, FULL_DODGE, NO_DODGE, Ship
from keelwright.rules.d6.fight.tables import CAUTIOUS, GENTLE_TURN, STOP, STRAIGHT, helm_level, needs_roll
from keelwright.rules.d6.model.codes import written
from keelwright.rules.d6.model.terms import BRIDGE_ORDERS, SPEEDS
from keelwright.rules.d6.model.weapon import MOST_SHOTS
from keelwright.rules.d6.table.chances import check, code_of
from keelwright.rules.d6.table.question import ShipQuestion, sighting
from keelwright.words import counted, figure


class Intent(NamedTuple):
    """A jump is plotted with no action, but it is ordered in the same breath."""

    declared: Declaration | None
    plots_jump: bool


def speed_options(ship: Ship, top: int) -> list[tuple[str, str]]:
    def named(speed: int) -> str:
        units = int(ship.units_at(speed))
        order = BRIDGE_ORDERS[SPEEDS[speed]].capitalize()
        return f"{order} ({figure(units)})" if speed != STOP else order

    return [(SPEEDS[speed], named(speed)) for speed in range(top + 1)]


class Declare(ShipQuestion[Intent]):
    kind = "declare"

    def propose(self) -> Intent:
        self.proposal = self._captains_intent()
        return self.proposal

    def _captains_intent(self) -> Intent:
        if not self.is_able:
            return self.nothing()
        battle, ship = self.battle, self.ship
        declared = self.captain.declare(battle, ship)
        withdrawing = ship.is_leaving() if declared is None else declared.withdrawing
        return Intent(declared, ship.may_plot() and self.captain.plots_jump(battle, ship, withdrawing))

    def nothing(self) -> Intent:
        return Intent(None, False)

    def weight(self, proposal: Intent) -> Weight:
        ship, declared = self.ship, proposal.declared or carrying_on(self.ship)
        before = ship.speed, ship.dodge, ship.fires_until - ship.fires_from, ship.is_leaving(), False
        now = declared.speed, declared.dodge, declared.shots, declared.withdrawing, proposal.plots_jump
        return Weight.ROUTINE if now == before else Weight.DECISION

    def prompt(self, proposal: Intent) -> Prompt:
        ship, declared = self.ship, proposal.declared or carrying_on(self.ship)
        leaving = self._leaving(declared, proposal.plots_jump)
        orders = [
            Order(
                "act",
                "Declare actions",
                [*self._actions(declared), *leaving],
                help="Each action after a person’s first is −1D on all their rolls this round.",
                why_not=self.why_unable,
            ),
            Order(
                "full-dodge",
                "Full dodge",
                leaving,
                "At cautious speed, and nothing else. The roll adds to the difficulty of hitting it.",
                self.why_unable or self._why_no_full_dodge(),
            ),
        ]
        proposed = "full-dodge" if declared.dodge == FULL_DODGE else "act"
        if not self.is_able:
            orders, proposed = [*orders, Order("wait", "Run on", help="It keeps its course and speed.")], "wait"
        who = "its pilot’s" if ship.blueprint.lone_pilot else "each station’s"
        detail = f"{sighting(self.foe(), ship)} Each action after {who} first is −1D."
        return Prompt(f"{ship.name}: declare this round’s actions", orders, proposed, detail)

    def order(self, answer: Answer) -> Intent:
        if answer["order"] == "wait":
            return self.nothing()
        if answer["order"] == "full-dodge":
            declared = Declaration(CAUTIOUS, 0, FULL_DODGE)
        else:
            declared = Declaration(
                SPEEDS.index(answer["speed"]),
                answer.get("shots", 0),
                DODGE if answer.get("dodge") else NO_DODGE,
                answer.get("shields", False),
                answer.get("maneuvers", False),
                answer.get("fires_first", False),
            )
        declared.withdrawing = answer.get("withdrawing", False)
        check_declaration(self.battle, self.ship, declared, self._flies(declared))
        return Intent(declared, answer.get("plots_jump", False))

    def preview(self, answer: Answer) -> Preview:
        battle, ship, declared = self.battle, self.ship, self.order(answer).declared
        if declared is None:
            return Preview()
        flying = self._flies(declared) + (declared.dodge != NO_DODGE)
        helm, guns, _ = penalties(ship, flying, int(declared.angles_shields), declared.shots)
        piloting = code_of(battle, battle.piloting, ship, helm)
        if ship.blueprint.lone_pilot:
            told = [f"{counted(int(flying + declared.angles_shields + declared.shots), 'action')}, {_cost(helm)}."]
        else:
            told = [f"Helm {_cost(helm)}" + (f"; gunners {_cost(guns)}." if declared.shots else ".")]
        if (change := abs(declared.speed - ship.speed)) > 1:
            told.append(f"Changing {change} speeds: {check(battle, piloting, change)}.")
        if needs_roll(battle.terrain, declared.speed, STRAIGHT):
            level = helm_level(battle.terrain, declared.speed, STRAIGHT)
            told.append(f"Holding course: {check(battle, piloting, level)}.")
        if not self._flies(declared) and needs_roll(battle.terrain, declared.speed, GENTLE_TURN):
            told.append("It cannot turn unless it keeps an action for that.")
        if declared.dodge != NO_DODGE:
            told.append(f"It dodges with {written(piloting)}.")
        if units := int(ship.units_at(declared.speed)):
            told.insert(
                0, f"{SPEEDS[declared.speed].capitalize()} speed, {figure(units / 2)} to {counted(units, 'unit')}."
            )
        track = [(ship.x, ship.y), (ship.x + ship.bow_x * units, ship.y + ship.bow_y * units)]
        return Preview(" ".join(told), track if units else ())

    def _flies(self, declared: Declaration) -> bool:
        return declared.maneuvers or takes_helm_action(self.battle, self.ship, declared.speed)

    def _actions(self, declared: Declaration) -> list[Blank]:
        """Only those that this ship could take."""
        ship, top = self.ship, self.ship.top_speed(self.battle.round)
        blanks: list[Blank] = [
            Pick(
                "speed",
                "Speed",
                SPEEDS[declared.speed],
                speed_options(ship, top),
                help="Changing by two speeds or more takes a helm roll. At all-out it does nothing else.",
            )
        ]
        if ship.reach >= 0.0 or declared.shots:
            label = "Shots" if ship.blueprint.lone_pilot else "Shots per gun"
            blanks += [
                Number("shots", label, declared.shots, 0, MOST_SHOTS, help="Each shot is one action."),
                Flag(
                    "fires_first",
                    "Fire before moving",
                    declared.fires_first,
                    help="Otherwise it moves first, and fires from where it ends.",
                ),
            ]
        if top > STOP:
            blanks += [
                Flag("dodge", "Dodge", declared.dodge == DODGE, help="Its roll replaces the difficulty for range."),
                Flag(
                    "maneuvers",
                    "Keep an action for a hard maneuver",
                    declared.maneuvers,
                    help="It matters at cautious speed, where a move that needs no roll is free.",
                ),
            ]
        if ship.shields > 0:
            blanks.append(
                Flag(
                    "shields",
                    "Angle shields",
                    declared.angles_shields,
                    help="One action, to move its shield dice between the arcs.",
                )
            )
        return blanks

    def _leaving(self, declared: Declaration, plots_jump: bool) -> list[Blank]:
        ship = self.ship
        help = "It gets away once no enemy weapon can reach it."
        blanks: list[Blank] = [Flag("withdrawing", "Break off", declared.withdrawing, help=help)]
        if ship.may_plot():
            label = f"Plot a jump ({counted(int(ship.rounds_to_plot()), 'round')})"
            blanks.append(Flag("plots_jump", label, plots_jump, help="It takes no action."))
        return blanks

    def _why_no_full_dodge(self) -> str:
        declared = Declaration(CAUTIOUS, 0, FULL_DODGE)
        return refusal(check_declaration, self.battle, self.ship, declared, self._flies(declared))


def _cost(penalty: int) -> str:
    return f"at −{written(penalty)}" if penalty else "at no penalty"
