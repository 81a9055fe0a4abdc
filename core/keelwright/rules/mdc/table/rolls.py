"""Saying what the dice are wanted for."""

from typing import Any

from keelwright.rules.mdc.fight.volleys import title_of
from keelwright.words import counted, figure


def what_for(purpose: str, rolling: dict[str, Any]) -> str:
    """`rolling` holds the engine's own objects, which cost nothing to note."""
    volley, salvo = rolling.get("volley"), rolling.get("salvo")
    if volley:
        guns = f"{figure(volley.size)} × {volley.system.name}"
        if purpose == "percentile":
            return f"the share of {guns} that it dodges"
        return f"strike with {guns} at {title_of(volley.target)}" + (
            f"’s {volley.called.name}" if volley.called else ""
        )
    if salvo:
        return {
            "missile": f"strike with {counted(salvo.missiles, 'missile')} at {title_of(salvo.target)}",
            "percentile": f"the blast in {title_of(salvo)}",
            "blast": f"more missiles lost from {title_of(salvo)}",
        }[purpose]
    if purpose == "damage":
        armament = rolling["armament"]
        return f"damage from {armament.name} to {rolling['target'].name} ({armament.damage_text}, the dice alone)"
    return {"dodge": "emergency dodge", "evasion": "melees of evasion", "mishap": "jump mishap"}.get(purpose, purpose)
