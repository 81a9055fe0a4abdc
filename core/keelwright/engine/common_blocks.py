"""Blocks that the sheets of all rule sets share."""

from collections.abc import Sequence

from keelwright.display.blocks import Facts, Mount, Prose
from keelwright.engine.design import Design, WeaponSystem
from keelwright.engine.encounter import Placement
from keelwright.fields import fetch


def mounts(weapons: Sequence[WeaponSystem]) -> tuple[Mount, ...]:
    return tuple(Mount(number, group.faces) for number, weapon in enumerate(weapons, 1) for group in weapon.groups)


def drives(design: Design, *own_keys: str) -> Facts:
    """The rule set's own speeds, then whatever the ship has of hyperdrive and fuel."""
    keys = list(own_keys)
    if design.hyperdrive.drive_class or design.hyperdrive.backup:
        keys += ["hyperdrive.class", "hyperdrive.backup", "hyperdrive.astrogation", "hyperdrive.nav_computer"]
        keys += ["hyperdrive.astromech"] * design.hyperdrive.astromech
    if design.fuel != type(design.fuel)():
        keys += ["fuel.burn_points", "fuel.thrust", "fuel.overthrust", "fuel.reentry"]
    return Facts.of("Drives", design, *keys)


def at_the_start(placement: Placement) -> list[Facts]:
    """How a placed ship differs from a fresh one of its design, if it does."""
    usual = type(placement)(ship=placement.ship)
    keys = ("crew", "hull", "condition.damage", "condition.shields", "arrives", "key_ship")
    changed = [key for key in keys if fetch(placement, path := tuple(key.split("."))) != fetch(usual, path)]
    return [Facts.of("At the start", placement, *changed)] if changed else []


def notes(design: Design) -> Prose:
    return Prose("Notes", tuple(("", line) for line in design.notes.strip().splitlines()))


def drive_warnings(design: Design) -> list[str]:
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
    return found
