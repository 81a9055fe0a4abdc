"""A D6 fight in which the test gives the orders and the dice."""

from collections import defaultdict, deque
from typing import get_args

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.log import Log
from keelwright.engine.model.encounter import Tactics
from keelwright.exchange.documents import read_encounter
from keelwright.geometry import facing_of
from keelwright.rules import rule_set
from keelwright.rules.d6.captains.tactics import captains
from keelwright.rules.d6.display.narrator import narrate
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.orders import Declaration, Shot
from keelwright.rules.d6.fight.stage import D6Stage
from keelwright.rules.d6.fight.tables import ALL_OUT, THRUSTER_ROUNDS, WRECKED
from support.dice import ScriptedRoller
from support.table import begin, run_to

TACTICS = get_args(Tactics)
_PURPOSES = "helm acceleration strain shields dodge scale gunnery damage hull table countdown weapon astrogation mishap"


def ship(name, *weapons, at=(0, 0), facing=0, speed="stop", placed=None, **design):
    """A placement. By default it is a capital ship with 4D skills, facing +y."""
    crew = {"piloting": "4D", "gunnery": "4D", "shields": "4D", **design.pop("crew", {})}
    usual = {"rules": "d6", "scale": "capital", "space": 6, "hull": "4D", "maneuverability": "2D"}
    keys = {"name": name, **usual, "crew": crew, "weapons": list(weapons), **design}
    return {"ship": keys, "at": list(at), "facing": facing, "speed": speed, **(placed or {})}


def fighter(name, *weapons, **keys):
    return ship(name, *weapons, scale="starfighter", **keys)


def gun(name="Laser", **keys):
    return {"name": name, "fire_control": "2D", "damage": "5D", "range": "2-3/12/25", "arc": "turret", **keys}


def side(*ships, **keys):
    return {"ships": list(ships), **keys}


def modifiers(event):
    """The parts of the die code that was rolled: `{"gunnery": "+4D", "multiple actions": "−1D"}`."""
    return {part["reason"]: part["code"] for part in event["code_parts"]}


def place(body):
    """Its position and heading."""
    return round(body.x, 1), round(body.y, 1), round(facing_of(body.bow_x, body.bow_y)) % 360


class Orders(Captain):
    """Does what it was told for this round."""

    def __init__(self):
        self.declared, self.moves, self.settings = {}, {}, {}
        self.shots, self.shutting_down = defaultdict(deque), set()

    def declare(self, battle, ship):
        return self.declared.pop(ship.name, None)

    def helm(self, battle, ship):
        return self.moves.pop(ship.name, None)

    def angle_shields(self, battle, ship):
        return self.settings.pop(ship.name, None)

    def fire(self, battle, ship):
        return self.shots[ship.name].popleft()

    def shuts_down(self, battle, ship):
        return ship.name in self.shutting_down


class Table:
    """Each argument is a side: a placement, a list of them, or a `side`.

    Unless a test says otherwise there is no wild die, so that a scripted roll is the sum of all the dice, and earlier
    sides win initiative. With `usual`, every die that is not scripted shows that face.
    """

    def __init__(self, *sides, terrain="very-easy", automatic=(), usual=None, **options):
        tables = [each if "ships" in each else side(*each if isinstance(each, list) else [each]) for each in sides]
        if len(tables) == 1:
            tables.append(side(ship("Far away", at=(900, 900))))
        table = {"terrain": terrain, "options": {"wild_die": "none", **options}, "sides": tables}
        encounter = read_encounter(table)
        self.orders = Orders()
        self.dice = ScriptedRoller(initiative=lambda count, sides, side: count * (sides - side))
        if usual:
            self.usually(usual)
        self.log = Log()
        roster = rule_set("d6").roster(encounter)
        in_command = {
            name: each if name in automatic else self.orders
            for name, each in captains(encounter.options, len(roster)).items()
        }
        self.fight = D6Stage(encounter, roster, in_command).fight(self.dice, self.log)

    def __getitem__(self, name):
        return next(each for each in self.fight.roster if each.name == name)

    def usually(self, face):
        self.dice.usual |= dict.fromkeys(_PURPOSES.split(), lambda count, sides, side: count * min(face, sides))

    def unhurt(self):
        """Every die shows a 3, but a hull rolls sixes, which the tests' 5D guns cannot beat."""
        self.usually(3)
        self.dice.usual["hull"] = lambda count, sides, side: count * sides
        return self

    def script(self, **rolls):
        self.dice.script(**rolls)
        return self

    def order(self, name, speed=None, *, move=None, shields=None, fire=(), **declared):
        """Declare a round's actions, and say how each is to be taken. `fire` holds a list of shots for each action."""
        speed = self[name].speed if speed is None else speed
        self.orders.declared[name] = Declaration(speed, len(fire), angles_shields=shields is not None, **declared)
        self.orders.moves[name], self.orders.settings[name], self.orders.shots[name] = move, shields, deque(fire)
        return self

    def shot(self, name, target, guns=1, together=1, bank=0):
        return Shot(self[name].banks[bank], guns, self[target], together)

    def fire(self, name, target, **how):
        return self.order(name, fire=[[self.shot(name, target, **how)]])

    def play(self, rounds=1):
        for _ in range(rounds):
            self.fight.next_round()
            assert_in_bounds(self.fight)
        assert all(narrate(event).text for event in self.log.events)
        assert self.dice.unused == {}
        return self

    def events(self, kind, ship=None):
        return [event for event in self.log.events if event.kind == kind and ship in (None, event.facts.get("ship"))]

    def last(self, kind, ship=None):
        return self.events(kind, ship)[-1]

    def told(self, kind):
        return narrate(self.last(kind)).text


def assert_in_bounds(fight):
    for each in fight.roster:
        blueprint = each.blueprint
        angled = [each.shield_on(arc) for arc in range(4)]
        assert min(angled) >= 0
        assert sum(angled) <= each.shields <= blueprint.shields
        assert 0 <= each.maneuverability <= blueprint.maneuverability
        assert 0 <= each.moved <= each.units_at(ALL_OUT) + blueprint.maneuverability // 3
        assert abs(each.bow_x**2 + each.bow_y**2 - 1) < 1e-9
        assert each.elevation in (-1, 0, 1)
        assert each.thruster_rounds <= THRUSTER_ROUNDS
        if each.fate == PRESENT:
            assert 0 <= each.speed <= each.top_speed(fight.round)
            assert each.worst_damage < WRECKED
            assert each.lost_moves < ALL_OUT
        for bank in each.banks:
            assert 0 <= bank.guns <= bank.guns + bank.offline <= bank.battery.guns
            assert 0 <= bank.magazine.shots <= blueprint.ammo[bank.battery.system]


class ByHand:
    """A fight at the table in which the first ship is played by hand, and the GM rolls for every side if asked to."""

    def __init__(self, ours, *theirs, own_dice=(), terrain="very-easy", **options):
        ships = theirs or [ship("Foe", at=(0, 10), facing=180, hull="20D")]
        sides = [side(ours, name="Us", tactics="passive"), side(*ships, name="Them", tactics="passive")]
        encounter = read_encounter({"terrain": terrain, "options": {"wild_die": "none", **options}, "sides": sides})
        self.session = begin(encounter, by_hand=[0], own_dice=own_dice)
        self.umpire = self.session.table.umpire

    @property
    def fight(self):
        return self.session.table.fight

    @property
    def ship(self):
        return self.fight.roster[0]

    def asked(self, kind):
        """The orders of the next question of this kind."""
        return {each.key: each for each in run_to(self.session, kind).orders}

    def give(self, kind, order, **blanks):
        self.asked(kind)
        self.session.answer({"order": order, **blanks})
        return self

    def preview(self, kind, order, **blanks):
        self.asked(kind)
        return self.session.preview({"order": order, **blanks})

    def roll(self, *totals):
        for total in totals:
            self.session.roll(str(total))
        return self

    def set(self, place=0, **dials):
        self.session.overrule(*((place, key.replace("__", " "), value) for key, value in dials.items()))
        return self

    def finish_round(self):
        while self.session.stop.key != "round":
            self.session.accept()
        return self

    def events(self, kind):
        return [each.event for each in self.session.told if each.event.kind == kind]
