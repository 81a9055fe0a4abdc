"""The free action of each second: a new target, or new thrust."""

from keelwright.engine.fight.base import Body
from keelwright.engine.table.questions import Answer, Flag, Number, Order, Preview, Prompt, Weight, unlogged
from keelwright.geometry import facing_of, heading, length
from keelwright.rules.mdc.fight.battle import LAST_SECOND, OPENING, TICKS_PER_MELEE, Battle
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.movement import move
from keelwright.rules.mdc.fight.orders import ChangeTarget, ChangeThrust, FreeAction
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.table.gauges import motion
from keelwright.rules.mdc.table.question import MdcQuestion, degrees, miles, stand_in
from keelwright.words import signed

_BREAKING_OFF = "It gets away at the end of a melee if no missiles are after it and no enemy is in range or gaining."


class FreeActionQuestion(MdcQuestion[FreeAction | None]):
    kind = "free action"

    def __init__(self, captain: Captain, battle: Battle, ship: Ship) -> None:
        super().__init__(captain, battle, ship)
        self.steers_at = ship.plot.steers_at

    def ask_captain(self) -> FreeAction | None:
        # A captain that has just steered would not do so again when it is asked after an overrule.
        self.ship.plot.steers_at = self.steers_at
        return self.captain.free_action(self.battle, self.ship)

    def nothing(self) -> None:
        return None

    def weight(self, proposal: FreeAction | None) -> Weight:
        """A melee's first thrust sets the course, and the rest only trim it."""
        second, ship = self.battle.second, self.ship
        if proposal is None:
            return {OPENING: Weight.REPEAT, OPENING + 1: Weight.ROUTINE}.get(second, Weight.IDLE)
        if isinstance(proposal, ChangeThrust):
            is_news = second <= OPENING + 1 or proposal.withdrawing != ship.withdrawing
        else:
            is_news = second == OPENING or ship.live_target() is None
        return Weight.DECISION if is_news else Weight.ROUTINE

    def gist(self, proposal: FreeAction | None) -> Body | None:
        return proposal.target if isinstance(proposal, ChangeTarget) else None

    def prompt(self, proposal: FreeAction | None) -> Prompt:
        ship, target = self.ship, self.ship.live_target()
        is_thrust, is_target = isinstance(proposal, ChangeThrust), isinstance(proposal, ChangeTarget)
        enemy = self.pick_an_enemy("Target", proposal.target if isinstance(proposal, ChangeTarget) else target)
        orders = [
            Order("carry on", "Carry on", help="Keep the same target and thrust."),
            self._thrust(proposal if isinstance(proposal, ChangeThrust) else None),
            Order("target", "Change target", [enemy], "The one ship that its computer tracks.", self.why_no_enemy()),
        ]
        tracking = f"Tracking {target.name} ({self.whereabouts(target)})." if target else "No target."
        proposed = "thrust" if is_thrust else "target" if is_target else "carry on"
        return Prompt(f"{ship.name}: free action", orders, proposed, f"Speed {motion(ship)}. {tracking}")

    def _thrust(self, proposal: ChangeThrust | None) -> Order:
        ship = self.ship
        now = proposal or ChangeThrust(ship.thrust_x, ship.thrust_y, ship.withdrawing)
        thrust = min(ship.acceleration, round(length(now.x, now.y), 2))
        toward = degrees(facing_of(now.x, now.y) if thrust else ship.facing_degrees())
        blanks = [
            Number(
                "thrust",
                "Thrust",
                thrust,
                0,
                ship.acceleration,
                "miles/melee",
                help="How much its velocity changes in a melee, up to its acceleration.",
                decimals=2,
            ),
            Number(
                "toward",
                "Toward",
                toward,
                0,
                359,
                "°",
                help="In degrees clockwise, with 0° up the map, whatever its facing. A click on the map sets it.",
                is_a_bearing=True,
            ),
            Flag("leaving", "Break off", now.withdrawing, help=_BREAKING_OFF),
        ]
        return Order("thrust", "Change thrust", blanks, "In any direction. It lasts until it is changed.")

    def order(self, answer: Answer) -> FreeAction | None:
        if answer["order"] == "target":
            return ChangeTarget(self.enemy(answer["target"]))
        if answer["order"] == "thrust":
            x, y = heading(answer["toward"])
            return ChangeThrust(x * answer["thrust"], y * answer["thrust"], answer["leaving"])
        return None

    def heed(self, given: FreeAction | None) -> None:
        """The GM's thrust stands for the rest of the melee, and the GM's target becomes the captain's."""
        if isinstance(given, ChangeTarget):
            self.go_for(given.target)
        elif given is not None or isinstance(self.proposal, ChangeThrust):
            self.ship.plot.steers_at = (self.battle.round + 1) * TICKS_PER_MELEE
        elif kept := self.ship.live_target():
            self.go_for(kept)

    def preview(self, answer: Answer) -> Preview:
        given, ship = self.order(answer), stand_in(self.ship)
        if isinstance(given, ChangeTarget):
            bonus = ship.blueprint.targeting
            worth = f"Guns are at {signed(bonus)} against it." if bonus else "It gives this ship no bonus to strike."
            return Preview(worth, aims=[(given.target.x, given.target.y)])
        if given is not None:
            with unlogged(self.battle):
                given.carry_out(self.battle, ship)
        track = []
        for _ in range(LAST_SECOND):
            move(ship)
            track.append((ship.x, ship.y))
        ship.thrust_x = ship.thrust_y = 0.0
        text = f"In {LAST_SECOND} seconds: speed {motion(ship)}"
        if target := self.ship.live_target():
            gap = length(target.x + target.velocity_x - ship.x, target.y + target.velocity_y - ship.y)
            text += f", {miles(gap)} from {target.name} if that holds its course"
        return Preview(f"{text}.", track, ship.facing_degrees())
