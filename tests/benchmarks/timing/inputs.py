"""Ships, encounters and libraries made from a seed. Asked twice for the same thing, a seed gives the same."""

from itertools import count as naturals
from itertools import cycle, islice
from random import Random

from keelwright.engine.table.questions import Weight
from keelwright.fields import revise, validate
from keelwright.library.library import Library
from keelwright.odds.rating import METHOD
from keelwright.play.record import Setup
from keelwright.play.session import Session
from keelwright.rules import rule_sets
from keelwright.shipyard.generator import generate
from keelwright.shipyard.idea import Flag, Idea, Role, Size

FIRST_NAMES = ("Élan", "Señora", "Kirk's", "Øresund", "Black", "Zoë", "Iron", "Ångström", "Crimson", "Ψυχή")
_WARSHIPS = (Role.ESCORT, Role.LINE_SHIP, Role.MISSILE_BOAT)
_MOST_DESIGNS = 300


class Inputs:
    def __init__(self, seed):
        self.seed = seed
        # For what is too slow to time in every game.
        self.game = rule_sets()[seed % len(rule_sets())]

    def dice(self, *purpose):
        return Random(f"{self.seed} {purpose}")

    def ship(self, rules, number=0, size=Size.FRIGATE, role=None):
        """A warship, unless it is given another role."""
        dice = self.dice("ship", rules.key, number)
        idea = Idea(rules.key, size, role or dice.choice(_WARSHIPS), dice.choice(list(Flag)), dice.randrange(10**6))
        ship = generate(idea)
        return ship.model_copy(update={"name": f"{dice.choice(FIRST_NAMES)} {ship.name} {number}"})

    def armed(self, rules, systems, number=0):
        """A warship with this many weapon systems, taken from others like it."""
        found = (weapon for each in naturals(1_000 * number) for weapon in self.ship(rules, each).weapons)
        weapons = [
            each.model_copy(update={"name": f"{each.name} {n}"}) for n, each in enumerate(islice(found, systems))
        ]
        return revise(self.ship(rules, 1_000 * number), ("weapons",), weapons)

    def ships(self, count, called="fleet"):
        """Of every size and role but carriers, which bring more ships. A search for `called` finds them."""
        dice, roles = self.dice("ships", called), [role for role in Role if role is not Role.CARRIER]
        designs = [
            self.ship(rules, number, dice.choice(list(Size)), dice.choice(roles))
            for number, rules in enumerate(islice(cycle(rule_sets()), min(count, _MOST_DESIGNS)))
        ]
        return [
            ship.model_copy(
                update={"name": f"{ship.name} {called}{number}", "tags": (*ship.tags, f"wing{number % 50:02}")}
            )
            for number, ship in enumerate(islice(cycle(designs), count))
        ]

    def encounter(self, rules, ships, number=0, **placed):
        """Two sides of up to three designs each, with every ship on a line of its own."""
        designs = [self.ship(rules, 6 * number + each, Size.CORVETTE) for each in range(min(ships, 6))]
        lines = [{"ship": ship, **placed} for ship in islice(cycle(designs), ships)]
        sides = [{"name": "Players", "ships": lines[1::2]}, {"name": "Foes", "ships": lines[::2]}]
        name = f"{rules.title} battle {number} of {ships}"
        return validate(rules.encounter, {"name": name, "rules": rules.key, "sides": sides})

    def fill(self, path, ships):
        """A library in use: its ships are rated, and it has an encounter to each 20 and a fight in progress."""
        dice = self.dice("library")

        def rate(stored):
            """Not by fights, which would take longer than all the rest."""
            library.ratings.keep(stored, dice.randrange(1, 1_000), "", METHOD)

        with Library(path, backs_up=False) as library, library.all_or_nothing():
            for ship in self.ships(ships):
                rate(library.ships.add(ship))
            games = enumerate(islice(cycle(rule_sets()), min(ships // 20, 50)), 1)
            encounters = [self.encounter(rules, 4, number) for number, rules in games]
            library.take_in(encounters)
            for id in library.ratings.due(METHOD):
                rate(library.ships.get(id))
            session = Session.begin(Setup.of(encounters[0], self.seed))
            session.accept(Weight.ROUND)
            library.fights.begin(session.record, session.where)
