"""Orders and bearings as they are called on the bridge."""

from keelwright.rules.d6.fight.tables import BOOTLEGGER, GENTLE_TURN, ROTATION, SHARP_TURN, SLIDE, STOP
from keelwright.rules.d6.terms import BRIDGE_ORDERS

WAYS = ("forward", "to starboard", "aft", "to port")

# The text's quarter lies between dead ahead and amidships.
_BEARINGS_UP_TO = ((10, "dead ahead"), (67, "off the {} quarter"), (112, "off the {} beam"), (169, "aft to {}"))


def _hand(degrees: int) -> str:
    return "starboard" if degrees > 0 else "port"


def angle(degrees: int) -> str:
    return f"{abs(degrees)}° to {_hand(degrees)}"


def bearing(degrees: int) -> str:
    call = next((call for limit, call in _BEARINGS_UP_TO if abs(degrees) <= limit), "dead astern")
    return call.format(_hand(degrees))


def helm_order(speed: int, maneuver: int, degrees: int, climb: int) -> str:
    calls = [BRIDGE_ORDERS[speed]]
    turns = {
        SLIDE: f"slide {angle(degrees)}",
        GENTLE_TURN: f"come {angle(degrees)}",
        SHARP_TURN: f"hard to {_hand(degrees)}, {abs(degrees)}°",
        BOOTLEGGER: f"{'half-loop' if climb else 'emergency turn'} {angle(degrees)}",
        ROTATION: f"{'' if speed == STOP else 'cut drives and '}rotate {angle(degrees)}",
    }
    if degrees:
        calls.append(turns[maneuver])
    if climb:
        calls.append("climb" if climb > 0 else "dive")
    if len(calls) == 1 and speed != STOP:
        calls.append("amidships")
    return ", ".join(calls).capitalize()
