"""Orders and bearings as they are called on the bridge."""

from keelwright.rules.d6.model.terms import BRIDGE_ORDERS, Maneuver, Speed

WAYS = {"front": "forward", "right": "to starboard", "rear": "aft", "left": "to port"}

# The text's quarter lies between dead ahead and amidships.
_BEARINGS_UP_TO = ((10, "dead ahead"), (67, "off the {} quarter"), (112, "off the {} beam"), (169, "aft to {}"))


def _hand(degrees: int) -> str:
    return "starboard" if degrees > 0 else "port"


def angle(degrees: int) -> str:
    return f"{abs(degrees)}° to {_hand(degrees)}"


def bearing(degrees: int) -> str:
    call = next((call for limit, call in _BEARINGS_UP_TO if abs(degrees) <= limit), "dead astern")
    return call.format(_hand(degrees))


def helm_order(speed: Speed, maneuver: Maneuver, degrees: int, climb: int) -> str:
    calls = [BRIDGE_ORDERS[speed]]
    turns = {
        "slide": f"slide {angle(degrees)}",
        "gentle-turn": f"come {angle(degrees)}",
        "sharp-turn": f"hard to {_hand(degrees)}, {abs(degrees)}°",
        "bootlegger": f"{'half-loop' if climb else 'emergency turn'} {angle(degrees)}",
        "rotation": f"{'' if speed == 'stop' else 'cut drives and '}rotate {angle(degrees)}",
    }
    if degrees:
        calls.append(turns[maneuver])
    if climb:
        calls.append("climb" if climb > 0 else "dive")
    if len(calls) == 1 and speed != "stop":
        calls.append("amidships")
    return ", ".join(calls).capitalize()
