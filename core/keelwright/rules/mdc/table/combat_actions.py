"""What to spend a combat action on."""

from collections.abc import Iterator

from keelwright.engine.fight.jumps import may_begin_plot
from keelwright.engine.table.questions import Answer, Blank, Number, Order, Pick, Preview, Prompt, Weight, unlogged
from keelwright.engine.table.umpire import PLOTTING_NAMES
from keelwright.geometry import FACE_NAMES, FRONT, LEFT
from keelwright.rules.mdc.captains.actions import present
from keelwright.rules.mdc.fight.attacks import EVASIVE_PENALTY
from keelwright.rules.mdc.fight.battle import OPENING
from keelwright.rules.mdc.fight.missiles import EVASIVE_ECM
from keelwright.rules.mdc.fight.orders import (
    EVASION_DIE,
    NO_THRUST,
    CombatAction,
    Evade,
    MoveShields,
    PlotJump,
    Roll,
    Rotate,
    StopEvading,
    SwitchEcm,
)
from keelwright.rules.mdc.table.question import MdcQuestion, degrees, on_seconds, stand_in
from keelwright.words import counted, figure, signed

_KEYS = {Evade: "evade", Rotate: "rotate", Roll: "roll", SwitchEcm: "ecm", MoveShields: "shields", PlotJump: "jump"}
_ROLLS = [(1, "a quarter turn right"), (2, "right over"), (3, "a quarter turn left")]
_EVASION = (
    f"{signed(EVASIVE_PENALTY)} to guns and {signed(EVASIVE_ECM)} ECM against missiles, for 1D{EVASION_DIE} melees."
)


class CombatActionQuestion(MdcQuestion[CombatAction | None]):
    kind = "combat action"

    def ask_captain(self) -> CombatAction | None:
        return self.captain.combat_action(self.battle, self.ship)

    def nothing(self) -> None:
        return None

    def weight(self, proposal: CombatAction | None) -> Weight:
        if proposal is not None:
            return Weight.DECISION
        # An action that is not brought forward is not lost.
        return Weight.IDLE if self.battle.second == OPENING else Weight.ROUTINE

    def prompt(self, proposal: CombatAction | None) -> Prompt:
        ship, is_early = self.ship, self.battle.second == OPENING
        later = ship.blueprint.early_action_row if is_early else ship.actions & ~(1 << self.battle.second)
        detail = f"It would act again on {on_seconds(later)}." if later else "This is its last action of the melee."
        orders = [
            Order(
                "none",
                "Wait" if is_early else "Let it go",
                help="An action is not lost by waiting in the opening phase. On its own second, it is.",
            ),
            self._evasion(),
            *self._turns(proposal),
            *self._shields(proposal),
            Order(
                "ecm",
                f"Switch ECM {'off' if ship.ecm_on else 'on'}",
                help=f"While it is on, missiles are at {signed(-ship.blueprint.ecm)}, less their ECCM.",
                why_not="" if ship.blueprint.ecm else "it has no ECM",
            ),
            self._jump(),
            Order(
                "stop evading",
                "Stop evading",
                help="It ends the penalty to fire at this ship.",
                why_not="" if self.battle.is_evading(ship) else "it is not evading",
            ),
        ]
        title = f"{ship.name}: {'use a combat action early?' if is_early else 'combat action'}"
        return Prompt(title, orders, "none" if proposal is None else _KEYS[type(proposal)], detail)

    def _evasion(self) -> Order:
        label = "Reset evasive maneuvers" if self.battle.is_evading(self.ship) else "Start evasive maneuvers"
        return Order("evade", label, help=_EVASION, why_not="" if self.ship.can_maneuver() else NO_THRUST)

    def _turns(self, proposal: CombatAction | None) -> Iterator[Order]:
        ship = self.ship
        facing = degrees(proposal.facing if isinstance(proposal, Rotate) else ship.facing_degrees())
        to_face = Number(
            "facing",
            "To face",
            facing,
            0,
            359,
            "°",
            help="In degrees clockwise, with 0° up the map. A click on the map sets it.",
            is_a_bearing=True,
        )
        yield Order("rotate", "Rotate", [to_face], "Its velocity is unchanged.")
        faces = [(face, FACE_NAMES[face]) for face in map(ship.face_in, range(FRONT, LEFT + 1))]
        blanks = [
            Pick("face", "Turn its", FRONT, faces, help="The side to bring to bear, with its guns and its shield."),
            self.pick_an_enemy("Toward", ship.live_target()),
        ]
        yield Order("present", "Turn a side to an enemy", blanks, "Rotate so that it bears.", self.why_no_enemy())
        quarters = Pick(
            "quarters",
            "Roll",
            proposal.quarters if isinstance(proposal, Roll) else 1,
            _ROLLS,
            help="The top and bottom bear, and are struck, only when they are rolled onto a flank.",
        )
        yield Order("roll", "Roll", [quarters], "Swap its flanks, or bring its top and bottom onto them.")

    def _shields(self, proposal: CombatAction | None) -> Iterator[Order]:
        ship, left = self.ship, self.ship.shields_left
        if ship.blueprint.shield_pools < 2 or not left:
            why_not = "its shields are not variable" if ship.blueprint.shield_pools < 2 else "its shields are gone"
            yield Order(
                "shields",
                "Move shield points",
                help="Share what is left of a variable shield among the facings.",
                why_not=why_not,
            )
            return
        points = proposal.points if isinstance(proposal, MoveShields) else ship.shields
        blanks: list[Blank] = [
            Number(
                face,
                face.title(),
                has,
                0,
                int(left),
                help="The points on this facing. The six must add up to what is left.",
            )
            for face, has in zip(FACE_NAMES, points, strict=True)
        ]
        yield Order("shields", "Move shield points", blanks, f"Share out all {left:,}.")
        target = ship.live_target()
        facing = Pick(
            "face",
            "Facing",
            ship.face_toward(target) if target else FRONT,
            list(enumerate(FACE_NAMES)),
            help="The facing that gets every point.",
        )
        yield Order("mass shields", "All shields to one facing", [facing], "The other five are left bare.")

    def _jump(self) -> Order:
        ship, why_not = self.ship, ""
        if not may_begin_plot(ship):
            why_not = "it is plotting already" if ship.mission.has_hyperdrive else "it has no working hyperdrive"
        times = (counted(melees, "melee") for melees in ship.mission.plot_rounds)
        ways = [f"{way} ({time})" for way, time in zip(PLOTTING_NAMES, times, strict=True)]
        course = Pick(
            "course",
            "Course",
            ship.plotting(),
            list(enumerate(ways)),
            help="The melees that the plot takes. Astrogation is rolled at the end of the last.",
        )
        return Order("jump", "Plot a jump", [course], "This melee counts, and it takes no further action.", why_not)

    def order(self, answer: Answer) -> CombatAction | None:
        ship = self.ship
        match answer["order"]:
            case "evade":
                return Evade()
            case "stop evading":
                return StopEvading()
            case "rotate":
                return Rotate(float(answer["facing"]))
            case "present":
                return present(ship, answer["face"], self.enemy(answer["target"]))
            case "roll":
                return Roll(answer["quarters"])
            case "shields":
                return MoveShields([answer[face] for face in FACE_NAMES])
            case "mass shields":
                return MoveShields([ship.shields_left * (face == answer["face"]) for face in range(len(FACE_NAMES))])
            case "ecm":
                return SwitchEcm(not ship.ecm_on)
            case "jump":
                return PlotJump(answer["course"])
        return None

    def preview(self, answer: Answer) -> Preview:
        action, ship = self.order(answer), stand_in(self.ship)
        target = self.enemy(answer["target"]) if "target" in answer else self.ship.live_target()
        if isinstance(action, MoveShields):
            action.check(self.ship)
            if target:
                return Preview(f"{figure(int(action.points[ship.face_toward(target)]))} toward {target.name}.")
        if not isinstance(action, Rotate | Roll):
            helps = {each.key: each.help for each in self.prompt(None).orders}
            return Preview("" if action is None else helps[answer["order"]])
        with unlogged(self.battle):
            action.carry_out(self.battle, ship)
        if target is None:
            return Preview(facing=ship.facing_degrees())
        face = ship.face_toward(target)
        power = sum(system.firepower_on(face) for system in ship.systems if ship.reaches(target, system.armament.range))
        shield = f", behind {figure(int(self.ship.shield_on(face)))} of shield" if self.ship.shields_left else ""
        text = f"Its {FACE_NAMES[face]} to {target.name}: {figure(round(power))} M.D. a melee in arc and range{shield}."
        return Preview(text, facing=ship.facing_degrees())
