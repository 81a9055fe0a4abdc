"""Saying what the dice are wanted for."""

from typing import Any

_ROLLS = {
    "initiative": "initiative",
    "helm": "helm roll",
    "acceleration": "hard change of speed",
    "strain": "strain check",
    "shields": "angling shields",
    "dodge": "dodge",
    "gunnery": "{weapon} at {target}",
    "damage": "{effect} to {target}",
    "hull": "resisting",
    "astrogation": "astrogation",
}
_PLAIN_DICE = {
    "scale": "scale, added to the difficulty of hitting it",
    "table": "the damage table",
    "countdown": "the rounds that it has left",
    "mishap": "the jump’s mishap",
    "weapon": "which gun is hit",
}
_EFFECTS = {"ion": "ion damage", "tractor": "tractor beam’s pull"}


def what_for(purpose: str, rolling: dict[str, Any], are_singly: bool) -> str:
    """A die code is asked for in two parts: the wild die, and then the others, singly if one is to be dropped."""
    if purpose in _PLAIN_DICE:
        return _PLAIN_DICE[purpose]
    what = _ROLLS[rolling["roll"]].format_map(rolling | {"effect": _EFFECTS.get(rolling.get("effect", ""), "damage")})
    against = f" against {rolling['needed']}" if "needed" in rolling else ""
    others = "after a wild 1, the other dice one at a time" if are_singly else "the ordinary dice, without pips"
    part = "the wild die; a 6 rolls again" if purpose == "wild" else others
    return f"{what}, {rolling['code']}{against} ({part})"
