"""The rules for each kind of leg."""

from keelwright.trips.cruising import Coast, SublightRun
from keelwright.trips.flight import Passage
from keelwright.trips.jumping import Jump, MicroJump, Scouting
from keelwright.trips.leg import Leg, LegKind
from keelwright.trips.stunts import Aerobraking, GravityWhip, Hyperthrust

PASSAGES: dict[LegKind, type[Passage]] = {
    "sublight": SublightRun,
    "jump": Jump,
    "micro-jump": MicroJump,
    "scout": Scouting,
    "coast": Coast,
    "aerobrake": Aerobraking,
    "whip": GravityWhip,
    "hyperthrust": Hyperthrust,
}


def described(leg: Leg) -> str:
    return PASSAGES[leg.kind].describe(leg)
