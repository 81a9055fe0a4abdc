from keelwright.exchange.documents import read_design
from keelwright.exchange.voyages import read_voyage
from keelwright.rules import rule_set
from keelwright.trips.plan import Plan
from keelwright.trips.rolling import Trip, read_faces

HOUR = 3600
HYPERDRIVE = {"class": 2, "backup": 10}
FUEL = {"burn_points": 1000, "thrust": 5, "overthrust": 10, "reentry": True}


def courier(rules="mdc", hyperdrive=None, fuel=None, **keys):
    drives = {"hyperdrive": HYPERDRIVE | (hyperdrive or {}), "fuel": FUEL | (fuel or {})}
    return read_design(rule_set(rules).new_ship | {"name": "Courier", "rules": rules} | drives | keys)


def voyage(*legs, ship=None, **keys):
    return read_voyage({"legs": list(legs), "ship": "ours", **keys}, lambda name: ship or courier())


def planned(*legs, **keys):
    made = voyage(*legs, **keys)
    return Plan(made, made.ship)


def rolled(dice, *legs, **keys):
    """With these dice and no others."""
    made = voyage(*legs, **keys)
    return Trip(made, made.ship, read_faces(dice))
