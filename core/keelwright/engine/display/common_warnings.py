"""What is odd about a design in any game."""

from collections.abc import Callable, Iterator

from keelwright.arcs import AROUND
from keelwright.engine.model.costs import cost_warnings
from keelwright.engine.model.design import Design
from keelwright.geometry import FACE_NAMES
from keelwright.words import listed


def common_warnings(design: Design) -> list[str]:
    return [*_drives(design), *cost_warnings(design)]


def blind_arcs(firepower: Callable[[int], float]) -> Iterator[str]:
    """For a ship that cannot be expected to point its guns by turning."""
    if blind := [FACE_NAMES[face] for face in sorted(AROUND) if not firepower(face)]:
        yield f"No weapon covers the {listed(blind, 'or')}."


def magazine(name: str, ammo: int | None, is_missile: bool) -> Iterator[str]:
    if ammo == 0:
        yield f"{name} has no ammunition."
    elif is_missile and ammo is None:
        yield f"{name} never runs out of missiles."


def _drives(design: Design) -> list[str]:
    hyperdrive, fuel = design.hyperdrive, design.fuel
    found = []
    if hyperdrive.backup and not hyperdrive.drive_class:
        found.append("It has a backup hyperdrive but no main one.")
    if hyperdrive.backup and hyperdrive.drive_class and hyperdrive.backup < hyperdrive.drive_class:
        found.append("The backup hyperdrive is faster than the main one: a lower class is faster.")
    if hyperdrive.drive_class and not (hyperdrive.nav_computer or hyperdrive.astromech):
        found.append("With no nav computer or droid, every jump is 30 harder to plot.")
    if 0 < fuel.overthrust < fuel.thrust:
        found.append("Overthrust is less than normal thrust.")
    if fuel.efficiency > 1:
        found.append("Its thrust is more than its bare drive's, so it cannot coast.")
    return found
