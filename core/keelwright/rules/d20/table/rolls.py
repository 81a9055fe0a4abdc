"""Saying what the dice are wanted for."""

from typing import Any

_CHECKS = {
    "approach": "pilot check to dive in",
    "strafe": "pilot check to hug the hull",
    "control": "pilot check to keep control",
    "distraction": "pilot check to shake off the missiles",
    "bystander": "pilot check to keep clear of the missiles",
    "shields": "check to restore the shields",
    "ion": "check to repair the ion damage",
}
_OTHER_ROLLS = {
    "facing": "facing after the tumble",
    "wild": "astrogation, the wild die",
    "astrogation": "astrogation, the ordinary dice without pips",
    "mishap": "hyperspace mishap",
}


def what_for(purpose: str, rolling: dict[str, Any]) -> str:
    match purpose:
        case "pilot" | "repair":
            check: str = _CHECKS.get(rolling["task"], f"pilot check for the {rolling['task']}")
            return f"{check}, DC {rolling['dc']}" if rolling["dc"] else check
        case "attack":
            attack = f"attack with {rolling['weapon']} at" if "weapon" in rolling else "ram"
            return f"{attack} {rolling['target']}, Defense {rolling['defense']}"
        case "confirm":
            return f"confirm the critical hit on {rolling['target']}, Defense {rolling['defense']}"
        case "damage" if "weapon" in rolling:
            return f"damage of {rolling['weapon']} to {rolling['target']}, before any multiplier"
        case "damage":
            return "damage from tumbling"
        case "collision":
            return f"collision with {rolling['target']}, before the multiplier"
    return _OTHER_ROLLS.get(purpose, purpose)
