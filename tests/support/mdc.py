"""An M.D.C. fight in which the test gives the orders and the dice."""

from collections import defaultdict

import pytest

from keelwright.engine.fight.base import IllegalOrder
from keelwright.engine.log import Log
from keelwright.exchange.documents import read_encounter
from keelwright.rules import rule_set
from keelwright.rules.mdc.captains.tactics import captains
from keelwright.rules.mdc.display.narrator import narrate
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.stage import MdcStage
from keelwright.rules.mdc.fight.volleys import Shot
from support.dice import ScriptedRoller


def ship(name, *weapons, at=(0, 0), facing=90, placed=None, **design):
    """A placement. By default it faces +x."""
    keys = {"name": name, "rules": "mdc", "hull": 10_000, "combat_actions": 4, "weapons": list(weapons), **design}
    return {"ship": keys, "at": list(at), "facing": facing, **(placed or {})}


def gun(name="Laser", **keys):
    return {"name": name, "rate": 15, "damage": "1D6x10", "range": 20, "arc": "turret", **keys}


def launcher(name="Launcher", **keys):
    return gun(name, **{"kind": "missile", "volley": 4, "ammo": 40, "range": 100, **keys})


def side(*ships, **keys):
    return {"ships": list(ships), **keys}


def _as_side(given):
    return side(*given) if isinstance(given, list) else given if "ships" in given else side(given)


class Orders(Captain):
    """Does what it was told for this second, and notes when it is asked."""

    def __init__(self):
        self.free, self.actions, self.shots, self.dodging = {}, {}, defaultdict(list), set()
        self.guns_due, self.actions_due = defaultdict(dict), defaultdict(list)

    def free_action(self, battle, ship):
        return self.free.pop(ship.name, None)

    def combat_action(self, battle, ship):
        self.actions_due[ship.name].append((battle.round, battle.second))
        return self.actions.pop(ship.name, None)

    def assign_guns(self, battle, ship):
        due = sum(bank.due for system in ship.systems if system.is_due for bank in system.banks)
        self.guns_due[ship.name][battle.round, battle.second] = due
        return self.shots.pop(ship.name, [])

    def dodges(self, battle, ship, attacker, volleys):
        return ship.name in self.dodging


class Table:
    """Each argument is a placement, a list of them or a `side`. Unless scripted, earlier sides win initiative."""

    def __init__(self, *sides, automatic=(), **options):
        encounter = read_encounter({"options": options, "sides": [_as_side(each) for each in sides]})
        self.orders = Orders()
        ranks = iter(range(10_000))
        self.dice = ScriptedRoller(
            initiative=lambda count, sides, side: 20 - 5 * side - next(ranks) % 4,
            damage=lambda count, sides, side: count,
        )
        self.log = Log()
        in_command = {name: captain if name in automatic else self.orders for name, captain in captains().items()}
        self.fight = MdcStage(encounter, rule_set("mdc").roster(encounter), in_command).fight(self.dice, self.log)
        self.next_second = 16

    def __getitem__(self, name):
        return next(ship for ship in self.fight.roster if ship.name == name)

    def script(self, **rolls):
        self.dice.script(**rolls)
        return self

    def always(self, **rolls):
        """What these rolls come to when they are not scripted."""
        self.dice.usual |= {purpose: lambda *_, roll=roll: roll for purpose, roll in rolls.items()}
        return self

    def aim(self, name, target, guns=None, system=0, bank=0, called=None):
        weapons = self[name].systems[system]
        body = self[target] if isinstance(target, str) else target
        shot = Shot(weapons, weapons.banks[bank], guns or weapons.banks[bank].guns, body, called)
        self.orders.shots[name].append(shot)
        return self

    def act(self, name, action):
        self.orders.actions[name] = action
        return self

    def free(self, name, action):
        self.orders.free[name] = action
        return self

    def dodge(self, name):
        self.orders.dodging.add(name)
        return self

    def play(self, seconds=1):
        """Play on, the opening phase counting as a second, and give what happened."""
        before = len(self.log.events)
        for _ in range(seconds):
            if self.next_second == 16:
                self.fight.round += 1
                self.log.round = self.fight.round
                self.fight.begin_melee()
                self.next_second = 0
            self.fight.play_second(self.next_second)
            self.next_second += 1
        self.orders.dodging.clear()
        assert all(narrate(event).text for event in self.log.events[before:])
        return self.log.events[before:]

    def wait_for(self, second):
        """Play up to that second, but not the second itself."""
        self.play((second - self.next_second) % 16)
        return self

    def melees(self, count=1):
        """Whole melees, with the escapes at the end of each."""
        assert self.next_second == 16
        for _ in range(count):
            self.fight.next_round()
        return self

    def events(self, kind, name=None):
        return [event for event in self.log.events if event.kind == kind and name in (None, event.facts.get("ship"))]

    def last(self, kind, name=None):
        return self.events(kind, name)[-1]

    def told(self, kind):
        return narrate(self.last(kind)).text

    def gun_seconds(self, name, melee=1):
        """How many guns came up on each second after the opening phase."""
        due = self.orders.guns_due[name].items()
        return {second: guns for (number, second), guns in due if number == melee and second > 0}

    def action_seconds(self, name, melee=1):
        return [second for number, second in self.orders.actions_due[name] if number == melee]


def duel(*weapons, a=None, options=None, **b):
    """A, at the origin, has the weapons and the keys in `a`. B faces it from 5 miles ahead and has the other keys."""
    target = ship("B", *b.pop("weapons", ()), **{"at": (5, 0), "facing": 270, **b})
    return Table(ship("A", *(weapons or [gun()]), **(a or {})), target, **(options or {}))


def captained(*sides):
    """Every ship is under its tactics. Every attack misses, and evasion lasts two melees."""
    return Table(*sides, automatic=captains()).always(strike=1, missile=1, evasion=2, dodge=1)


def modifiers(event):
    return {each.reason: each.value for each in event.modifiers}


def refuses(table, rule):
    with pytest.raises(IllegalOrder, match=rule):
        table.play()


def assert_in_bounds(fight):
    for each in fight.roster:
        blueprint = each.blueprint
        assert each.hull <= blueprint.hull
        assert each.fate != 0 or each.hull > 0
        assert min(each.shields, default=0) >= 0
        assert each.shields_left == sum(each.shields) <= blueprint.shield_points * blueprint.shield_pools
        assert each.velocity_x**2 + each.velocity_y**2 <= blueprint.top_speed**2 + 1e-6
        for system in each.systems:
            assert 0 <= system.ammo <= system.armament.ammo
            assert 0 <= system.working == sum(bank.guns for bank in system.banks) <= system.armament.mounts
        assert all(location.working >= 0 for location in each.locations)
