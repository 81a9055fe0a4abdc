"""The question of what a ship does with its next action."""

from keelwright.engine.table.questions import Answer, Preview, Prompt, Weight
from keelwright.rules.d20.fight.actions import FULL_ROUND, Action, Attack, AttackRun, Move, Ram
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.captain import Captain
from keelwright.rules.d20.fight.duties import AngleShields, PlotJump, RecoverShields, RepairIon
from keelwright.rules.d20.fight.grid import DEGREES
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Ship
from keelwright.rules.d20.fight.stunts import Distract, QuickTurn, Strafe
from keelwright.rules.d20.fight.tables import SPEED_NAMES, STATIONARY
from keelwright.rules.d20.table import forecasts, marks, moving, previews
from keelwright.rules.d20.table.improvising import improvise
from keelwright.rules.d20.table.menu import Menu
from keelwright.rules.d20.table.question import ShipQuestion
from keelwright.words import counted

_PLAIN: dict[str, Action | None] = {
    "attack": Attack(),
    "restore": RecoverShields(),
    "repair": RepairIon(),
    "plot": PlotJump(),
    "end": None,
}


class Act(ShipQuestion[Action | None]):
    kind = "act"

    def __init__(self, captain: Captain, battle: Battle, ship: Ship, is_off_plan: bool) -> None:
        super().__init__(captain, battle, ship)
        self.is_off_plan = is_off_plan
        self.is_asked = False
        self.proposal: Action | None = None

    def propose(self) -> Action | None:
        """A captain hands each planned action over only once, so after an overrule it is merely checked again."""
        battle, ship = self.battle, self.ship
        if not self.is_asked and not self.is_off_plan:
            self.proposal = self.captain.act(battle, ship)
        self.is_asked = True
        if self.proposal is not None and forecasts.why_not(battle, ship, self.proposal):
            self.is_off_plan = True
        if self.is_off_plan:
            self.proposal = improvise(self.captain, battle, ship)
        return self.proposal

    def nothing(self) -> None:
        return None

    def weight(self, proposal: Action | None) -> Weight:
        """To fire after a planned move is routine, since the targets are a question of their own."""
        follows_on = not self.is_off_plan and self.ship.actions < FULL_ROUND
        return Weight.ROUTINE if follows_on and not isinstance(proposal, Move) else Weight.DECISION

    def gist(self, proposal: Action | None) -> int:
        return int(self.ship.actions)

    def prompt(self, proposal: Action | None) -> Prompt:
        ship, answer = self.ship, self._as_answer(proposal)
        orders = Menu(self.battle, ship, answer, proposal if isinstance(proposal, Move) else None).orders()
        speed = f"At {SPEED_NAMES[ship.speed]} speed it has {counted(int(ship.allowance()), 'square')} to a move."
        which = "first" if ship.actions == FULL_ROUND else "second"
        return Prompt(f"{ship.name}: {which} action", orders, answer["order"], speed * (ship.speed != STATIONARY))

    def order(self, answer: Answer) -> Action | None:
        # Several routes may end in one square, and the captain's is the one that was shown.
        action = self.proposal if answer == self._as_answer(self.proposal) else self._as_action(answer)
        if action is not None:
            action.check(self.battle, self.ship)
        return action

    def preview(self, answer: Answer) -> Preview:
        return previews.preview(self.battle, self.ship, self.order(answer))

    def _as_action(self, answer: Answer) -> Action | None:
        battle, ship = self.battle, self.ship
        match answer["order"]:
            case "move":
                return moving.move_to(ship, round(answer["to"][0]), round(answer["to"][1]), answer["facing"])
            case "quick-turn":
                return moving.quick_turn(answer)
            case "maneuvers":
                return moving.by_maneuvers(answer["route"])
            case "attack-run":
                return AttackRun(marks.ship_for(battle, answer["target"]), answer["squares"])
            case "ram":
                return Ram(marks.ship_for(battle, answer["target"]))
            case "angle" | "even":
                return AngleShields(answer.get("arc", ALL_ROUND))
            case key if key in moving.STUNTS:
                return moving.stunt_at(battle, ship, answer)
        return _PLAIN[answer["order"]]

    def _as_answer(self, action: Action | None) -> Answer:
        match action:
            case Move():
                return self._move_as_answer(action)
            case AttackRun():
                target = marks.option_for(self.battle, action.target)
                return {"order": "attack-run", "target": target, "squares": action.squares}
            case Ram():
                return {"order": "ram", "target": marks.option_for(self.battle, action.target)}
            case AngleShields():
                return {"order": "even"} if action.arc == ALL_ROUND else {"order": "angle", "arc": action.arc}
        return {"order": next(key for key, each in _PLAIN.items() if type(each) is type(action))}

    def _move_as_answer(self, move: Move) -> Answer:
        battle, ship, stunt = self.battle, self.ship, move.stunt
        x, y = move.route.offset(ship.facing)
        to = [ship.column + x, ship.row + y]
        match stunt:
            case QuickTurn():
                before, after = len(move.route.maneuvers), len(stunt.onward.maneuvers)
                return {"order": "quick-turn", "before": before, "degrees": stunt.eighths * DEGREES, "after": after}
            case Strafe():
                return {"order": "strafe", "target": marks.option_for(battle, stunt.target), "facing": None}
            case Distract():
                there = [each for each in marks.within(battle, ship, ship.allowance()) if each.is_at(*to)]
                if there:
                    return {"order": "distract", "target": marks.option_for(battle, there[0]), "facing": None}
        return {"order": "move", "to": to, "facing": None}
