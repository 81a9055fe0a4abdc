"""The damage tables in words, for the log and the sheet."""

from keelwright.rules.d6.fight.damage import ASTROGATION_PENALTY

EFFECTS = {
    "light": (
        "−1D maneuver (at 0D, −1 move)",
        "one weapon destroyed",
        "one weapon offline",
        "jumps take twice as long to plot",
        "−1D shields (with none, 1 ionized)",
        "−1 move",
    ),
    "heavy": (
        "−2D maneuver (at 0D, −2 moves)",
        "one weapon type in one arc offline",
        "one weapon type in one arc destroyed",
        f"astrogation +{ASTROGATION_PENALTY}",
        "−2D shields (with none, 2 ionized)",
        "−2 moves",
    ),
    "severe": (
        "dead in space",
        "generator explodes in 1D rounds unless shut down",
        "both hyperdrives out",
        "all weapons out",
        "breaks up in 1D rounds",
        "destroyed",
    ),
}

LOST_MOVES = ("no all-out", "cruising at most", "cautious only", "dead in space", "destroyed")
