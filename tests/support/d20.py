"""A d20 fight in which the test gives the orders and the dice."""

from keelwright.engine.fight.base import DISABLED, PRESENT
from keelwright.engine.log import Log
from keelwright.exchange.documents import read_encounter
from keelwright.rules import rule_set
from keelwright.rules.d20.captains.tactics import captains
from keelwright.rules.d20.display.narrator import narrate
from keelwright.rules.d20.fight.actions import Attack, Move, Shot
from keelwright.rules.d20.fight.captain import Captain
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.missiles import fly_missiles
from keelwright.rules.d20.fight.routes import FORWARD, Route
from keelwright.rules.d20.fight.stage import D20Stage
from keelwright.rules.d20.fight.tables import NORMAL
from support.dice import ScriptedRoller


def ship(name, *weapons, at=(0, 0), facing=0, speed="stationary", tactics="passive", **design):
    """A placement, facing +y. Unless changed it has Defense 20, attacks at +0 and makes checks at +2."""
    keys = {"name": name, "rules": "d20", "hull": 1_000, "max_speed": 9, "weapons": list(weapons), **design}
    return {"ship": keys, "at": list(at), "facing": facing, "speed": speed, "tactics": tactics}


def side(*ships, **keys):
    return {"ships": list(ships), **keys}


def gun(name="Laser", **keys):
    """A roll of n does 10 × n."""
    return {"name": name, "damage": "1D20x10", "arc": "turret", **keys}


def launcher(**keys):
    return gun("Launcher", **{"kind": "missile", "ammo": 4, **keys})


def move(*maneuvers, stunt=None):
    return Move(Route(list(maneuvers)), stunt)


def ahead(squares, stunt=None):
    return move(*[FORWARD] * squares, stunt=stunt)


class Orders(Captain):
    """Does what it was told for this turn."""

    def __init__(self):
        self.declaration, self.actions, self.targets = None, [], []

    def declare(self, battle, ship):
        return self.declaration

    def act(self, battle, ship):
        return self.actions.pop(0) if self.actions else None

    def aim(self, battle, ship, bank, ready):
        target = self.targets.pop(0) if self.targets else None
        return target if target is None or isinstance(target, Shot) else Shot(target)


class Table:
    """Each argument is a side: a placement, a list of them, or a `side`. The test commands ships with no tactics."""

    def __init__(self, *sides, obstacles=(), **options):
        tables = [side(*each) if isinstance(each, list) else each if "ships" in each else side(each) for each in sides]
        encounter = read_encounter({"options": options, "obstacles": list(obstacles), "sides": tables})
        self.orders = Orders()
        self.dice = ScriptedRoller(damage=lambda count, sides, side: count)
        self.script = self.dice.script
        self.log = Log()
        in_command = captains(encounter.options.collision_multiplier) | {"passive": self.orders}
        self.fight = D20Stage(encounter, rule_set("d20").roster(encounter), in_command).fight(self.dice, self.log)

    def __getitem__(self, name):
        return next(piece for piece in [*self.fight.roster, *self.fight.obstacles] if piece.name == name)

    def turn(self, name, *actions, speed=None, stance=NORMAL, withdraws=False, at=(), **rolls):
        """One ship's turn, after its missiles have flown. `at` is a target for each weapon in turn, or shots."""
        piece = self[name]
        self.orders.declaration = Declaration(piece.speed if speed is None else speed, stance, withdraws)
        self.orders.actions = list(actions)
        self.orders.targets = [self[target] if isinstance(target, str) else target for target in at]
        self.script(**rolls)
        before = len(self.log.events)
        fly_missiles(self.fight, piece)
        self.fight.take_turn(piece)
        assert all(narrate(event).text for event in self.log.events[before:])
        assert self.dice.unused == {}
        assert_in_bounds(self.fight)
        return self

    def fire(self, name, *targets, **keys):
        return self.turn(name, Attack(), at=targets, **keys)

    def rounds(self, rounds):
        """Whole rounds, or fewer if the fight ends."""
        for _ in range(rounds):
            if self.fight.goes_on():
                self.fight.next_round()
                assert_in_bounds(self.fight)
        assert all(narrate(event).text for event in self.log.events)
        return self

    def roll_usually(self, **rolls):
        """For automatic captains, whose number of rolls the test does not care about."""
        self.dice.usual |= {purpose: lambda count, sides, side, roll=roll: roll for purpose, roll in rolls.items()}
        return self

    def place(self, name):
        piece = self[name]
        return piece.column, piece.row, piece.facing * 45

    def events(self, kind):
        return [event for event in self.log.events if event.kind == kind]

    def last(self, kind):
        return self.events(kind)[-1]

    def modifiers(self, kind="attack"):
        return {each.reason: each.value for each in self.last(kind).modifiers}


def assert_in_bounds(fight):
    for each in fight.roster:
        blueprint = each.blueprint
        assert each.hull <= blueprint.hull
        assert each.fate != PRESENT or each.hull > 0
        assert 0 <= each.shields <= each.full_shields()
        assert 0 <= each.speed <= (0 if each.is_ionized else blueprint.top_speed)
        assert 0 <= each.facing < 8
        assert (each.x, each.y) == (each.column, each.row)
        assert all(min(0, full) <= left <= full for left, full in zip(each.ammo, blueprint.ammo, strict=True))
        assert all(missile.fuel > 0 and missile.target is each for missile in each.inbound)
        assert each.inbound_damage == sum(map(each.blast_of, each.inbound))
        assert (each in fight.board.pieces_at(each.column, each.row)) == (each.fate in (PRESENT, DISABLED))
        assert (each in fight.fleets[each.side]) == (each.fate == PRESENT)
        assert each.host is None or each.host.is_at(each.column, each.row)
