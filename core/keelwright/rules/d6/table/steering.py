"""A ship's move: a maneuver under way, or thrusters at a stop."""

from keelwright.engine.fight.base import IllegalOrder
from keelwright.engine.staging.deployment import Point
from keelwright.engine.table.questions import Answer, Blank, Number, Order, Pick, Preview, Prompt, Weight, refusal
from keelwright.geometry import FACE_NAMES, FRONT
from keelwright.rules.d6.display import bridge
from keelwright.rules.d6.fight import motion
from keelwright.rules.d6.fight.helm import check_move, check_thrusters, longest_move, shortest_move, thruster_units
from keelwright.rules.d6.fight.orders import Move, Thrusters
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import (
    BOOTLEGGER,
    GENTLE_TURN,
    ROTATION,
    SHARP_TURN,
    SLIDE,
    STOP,
    STRAIGHT,
    THRUSTER_ROUNDS,
    helm_level,
    needs_roll,
    widest_angle,
)
from keelwright.rules.d6.model.terms import BRIDGE_ORDERS, MANEUVERS, SPEEDS
from keelwright.rules.d6.table.chances import check, code_of
from keelwright.rules.d6.table.question import ShipQuestion, bearing_of, sighting
from keelwright.words import counted

Helm = Move | Thrusters | None

# A turn is gentle or sharp by its angle, so one order serves for both.
_ORDERS = {
    "straight": (STRAIGHT, "Hold course", "Straight ahead, which is the easiest move."),
    "turn": (GENTLE_TURN, "Turn", "Up to 45° is one level harder, and up to 90° two."),
    "slide": (SLIDE, "Slide", "Up to 45° sideways on the same heading. One level harder."),
    "bootlegger": (BOOTLEGGER, "Bootlegger", "Up to 180° at half the distance. Three levels harder."),
    "rotation": (
        ROTATION,
        "Rotation",
        "A full move, any heading, then a dead stop. Four levels harder; cautious, two.",
    ),
}
_KEYS = {maneuver: key for key, (maneuver, _, _) in _ORDERS.items()} | {SHARP_TURN: "turn"}
_CLIMBS = {0: "Stay level", 1: "Climb", -1: "Dive"}
_TRACK_STEPS = 12


class Steer(ShipQuestion[Helm]):
    kind = "helm"
    _proposal: Helm = None

    def propose(self) -> Helm:
        self._proposal = self.captain.helm(self.battle, self.ship) if self._has_helm() else None
        return self._proposal

    def nothing(self) -> Helm:
        return None

    def weight(self, proposal: Helm) -> Weight:
        holds_course = proposal is None or (isinstance(proposal, Move) and proposal.maneuver == STRAIGHT)
        return Weight.ROUTINE if holds_course else Weight.DECISION

    def prompt(self, proposal: Helm) -> Prompt:
        ship = self.ship
        title = f"{ship.name}: helm, {BRIDGE_ORDERS[SPEEDS[ship.speed]]}"
        detail = f"Heading {self._heading(0)}°. {sighting(self.foe(), ship)}"
        if not self._has_helm():
            return Prompt(
                title, [Order("wait", "Run on", help="It keeps its course and speed.")], "wait", "It has no control."
            )
        if ship.speed == STOP:
            orders = [
                Order("wait", "Hold position", help="It stays where it is, and its thrusters rest."),
                self._thrusters(proposal),
            ]
            return Prompt(title, orders, "thrusters" if proposal else "wait", detail)
        move = proposal if isinstance(proposal, Move) else Move(STRAIGHT, longest_move(ship, STRAIGHT))
        proposed = _KEYS[move.maneuver]
        orders = [self._maneuver(key, move if key == proposed else self._usual(key)) for key in _ORDERS]
        return Prompt(title, orders, proposed, detail)

    def order(self, answer: Answer) -> Helm:
        ship, key = self.ship, answer["order"]
        if key == "wait":
            return None
        degrees = self._turn_to(answer["heading"]) if "heading" in answer else float(answer.get("degrees", 0))
        if key == "thrusters":
            thrusters = Thrusters(FACE_NAMES.index(answer.get("way", "front")), float(answer.get("units", 0)), degrees)
            check_thrusters(ship, thrusters)
            return thrusters
        maneuver = _ORDERS[key][0]
        if key == "turn" and abs(degrees) > widest_angle(SHARP_TURN):
            raise IllegalOrder(f"that is {bridge.angle(round(degrees))}, and more than 90° takes a bootlegger")
        if key == "turn" and abs(degrees) > widest_angle(GENTLE_TURN):
            maneuver = SHARP_TURN
        move = Move(maneuver, float(answer.get("units", longest_move(ship, maneuver))), degrees, answer.get("climb", 0))
        check_move(ship, move, self._needs_roll(maneuver))
        return move

    def preview(self, answer: Answer) -> Preview:
        ship, order = self.ship, self.order(answer)
        if order is None:
            return Preview()
        if isinstance(order, Thrusters):
            end = self._ghost()
            motion.creep(end, order.arc, order.units, order.degrees)
            told, track = "No roll.", [(ship.x, ship.y), (end.x, end.y)]
        else:
            end = self._flown(order, 1.0)
            call = bridge.helm_order(SPEEDS[ship.speed], MANEUVERS[order.maneuver], round(order.degrees), order.climb)
            told, track = f"“{call}”: {self._roll(order.maneuver)}.", self._track(order)
        foe = self.foe()
        return Preview(told if foe is None else f"{told} Then {sighting(foe, end)}", track, end.facing_degrees())

    def _has_helm(self) -> bool:
        return self.ship.is_in_control(self.battle.round)

    def _needs_roll(self, maneuver: int) -> bool:
        return needs_roll(self.battle.terrain, self.ship.speed, maneuver)

    def _roll(self, maneuver: int) -> str:
        battle, ship = self.battle, self.ship
        if not self._needs_roll(maneuver):
            return "no roll"
        piloting = code_of(battle, battle.piloting, ship, ship.helm_penalty)
        return check(battle, piloting, helm_level(battle.terrain, ship.speed, maneuver))

    def _heading(self, degrees: float) -> int:
        return (round(self.ship.facing_degrees()) + round(degrees)) % 360

    def _heading_blank(self, degrees: float) -> Number:
        return Number(
            "heading",
            "New heading",
            self._heading(degrees),
            0,
            359,
            "°",
            help="In degrees clockwise, with 0° up the map. A click on the map sets it.",
            is_a_bearing=True,
        )

    def _turn_to(self, heading: int) -> float:
        """Dead astern can be reached either way round, so the captain's heading is reached by the captain's turn."""
        if self._proposal is not None and heading == self._heading(self._proposal.degrees):
            return self._proposal.degrees
        return float(180 - (180 - heading + self._heading(0)) % 360)

    def _usual(self, key: str) -> Move:
        """What an order that the captain did not choose starts out as: toward the enemy, as far as it goes."""
        maneuver, foe = _ORDERS[key][0], self.foe()
        widest = widest_angle(maneuver)
        degrees = widest if foe is None else max(-widest, min(widest, bearing_of(foe, self.ship)))
        return Move(maneuver, longest_move(self.ship, maneuver), float(degrees))

    def _maneuver(self, key: str, move: Move) -> Order:
        ship, (maneuver, label, help) = self.ship, _ORDERS[key]
        blanks: list[Blank] = []
        if maneuver == SLIDE:
            widest = widest_angle(SLIDE)
            blanks.append(
                Number(
                    "degrees",
                    "To starboard (− to port)",
                    round(move.degrees),
                    -widest,
                    widest,
                    "°",
                    help="How far to the side it slides. Its heading stays the same.",
                )
            )
        elif maneuver != STRAIGHT:
            blanks.append(self._heading_blank(move.degrees))
        if maneuver != ROTATION:
            least, most = shortest_move(ship, maneuver), longest_move(ship, maneuver)
            blanks.append(
                Number(
                    "units",
                    "Distance",
                    round(move.units, 2),
                    least,
                    most,
                    "units",
                    2,
                    help="From half to all of its move at this speed. A bootlegger goes half as far.",
                )
            )
        if maneuver not in (STRAIGHT, ROTATION):
            ways = [(climb, words) for climb, words in _CLIMBS.items() if climb == 0 or climb != ship.elevation]
            blanks.append(
                Pick(
                    "climb",
                    "Height",
                    move.climb,
                    ways,
                    help="Out of the plane it has its z-axis bonus against ships at another height.",
                )
            )
        why_not = refusal(check_move, ship, Move(maneuver, longest_move(ship, maneuver)), self._needs_roll(maneuver))
        return Order(key, label, blanks, help, why_not)

    def _thrusters(self, proposal: Helm) -> Order:
        ship, most = self.ship, thruster_units(self.ship)
        usual = proposal if isinstance(proposal, Thrusters) else Thrusters(FRONT, 0.0)
        blanks: list[Blank] = [self._heading_blank(usual.degrees)]
        if most:
            blanks += [
                Number(
                    "units",
                    "Then move",
                    round(usual.units, 2),
                    0,
                    most,
                    "units",
                    2,
                    help="Up to a unit for each whole die of maneuverability.",
                ),
                Pick(
                    "way",
                    "Direction",
                    FACE_NAMES[usual.arc],
                    list(bridge.WAYS.items()),
                    help="Measured from its new heading.",
                ),
            ]
        left = counted(int(THRUSTER_ROUNDS - ship.thruster_rounds), "round")
        return Order("thrusters", "Thrusters", blanks, f"Turning is free. They can move it for {left} before a rest.")

    def _ghost(self) -> Ship:
        """A stand-in, to try a move on."""
        ship = self.ship
        ghost = Ship(ship.name, ship.side, ship.x, ship.y, ship.blueprint, ship.captain)
        ghost.bow_x, ghost.bow_y = ship.bow_x, ship.bow_y
        return ghost

    def _flown(self, move: Move, share: float) -> Ship:
        ghost = self._ghost()
        motion.fly(ghost, move.maneuver, move.units * share, move.degrees * (1.0 if move.maneuver == SLIDE else share))
        return ghost

    def _track(self, move: Move) -> list[Point]:
        steps = _TRACK_STEPS if GENTLE_TURN <= move.maneuver <= BOOTLEGGER else 1
        return [(each.x, each.y) for each in (self._flown(move, step / steps) for step in range(steps + 1))]
