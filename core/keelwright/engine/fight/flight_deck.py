"""Launching carried craft, as a round opens. This module is compiled."""

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT, STOWED, Combatant, Fight, IllegalOrder
from keelwright.geometry import heading


def launch_craft(fight: Fight, carriers: list[int]) -> None:
    """It takes no action. A craft that is itself a carrier waits a round before it launches its own."""
    for carrier in [fight.roster[place] for place in carriers if fight.roster[place].fate == PRESENT]:
        aboard = craft_aboard(fight, carrier)
        if aboard and fight.can_launch(carrier):
            _launch(fight, carrier, fight.deck_officer.to_launch(fight, carrier, aboard))


def craft_aboard(fight: Fight, carrier: Combatant) -> list[Combatant]:
    return [fight.roster[place] for place in carrier.mission.craft if fight.roster[place].fate == STOWED]


def beside(carrier: Combatant, number: i64, spacing: float) -> tuple[float, float]:
    """Where a round's launches appear: to starboard and to port in turn, `spacing` apart."""
    x, y = heading(carrier.facing_degrees() + (90.0 if number % 2 == 0 else 270.0))
    out = spacing * int(number // 2 + 1)
    return carrier.x + x * out, carrier.y + y * out


def _launch(fight: Fight, carrier: Combatant, flight: list[Combatant]) -> None:
    if len(flight) > carrier.mission.launch_rate:
        raise IllegalOrder(f"it can launch only {carrier.mission.launch_rate} in a round")
    for number, craft in enumerate(flight):
        fight.launch(craft, carrier, number)
    if flight and fight.log is not None:
        fight.log.add("launch-craft", ship=carrier.name, craft=[craft.name for craft in flight])
