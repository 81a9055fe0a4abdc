"""Blocks that the sheets of all rule sets share."""

from collections.abc import Sequence

from keelwright.display.blocks import Block, Facts, Mount, Prose, Table
from keelwright.engine import costs, refits
from keelwright.engine.design import Design, WeaponSystem
from keelwright.engine.encounter import Placement
from keelwright.fields import fetch
from keelwright.words import counted, figure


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


def fittings(design: Design) -> list[Block]:
    """Whatever it has of hangar, cargo, prices and differences from its class."""
    return [
        Facts.of("Hold and price", design, "carried", "cargo", "cost"),
        hangar(design),
        manifest(design),
        bill(design),
        changes(design),
    ]


def hangar(design: Design) -> Table:
    rows = tuple((each.name, each.ship.ship_class, figure(each.count)) for each in design.hangar.craft)
    return Table(f"Hangar, launching {figure(design.hangar.rate)} a round", ("Craft", "Class", "Aboard"), rows)


def manifest(design: Design) -> Table:
    rows = tuple((each.name, figure(each.count), figure(each.tons), figure(each.weight)) for each in design.manifest)
    return Table(f"Cargo: {costs.load_text(design)}", ("Goods", "Number", "Tons each", "Tons"), rows)


def bill(design: Design) -> Table:
    items = costs.items(design)
    rows = [
        (each.name, figure(each.count), *(("–", "–") if each.price is None else map(figure, (each.price, each.sum))))
        for each in items
    ]
    # A carrier is not billed merely because its fighters have prices.
    is_priced = design.budget is not None or any(each.price is not None and not each.is_craft for each in items)
    return Table(f"Cost: {costs.total_text(design)}", ("Item", "Number", "Each", "Sum"), tuple(rows) * is_priced)


def changes(design: Design) -> Table:
    if design.base is None:
        return Table("", (), ())
    found = refits.differences(design)
    rows = tuple((each.label, each.was, each.now) for each in found) or (("Nothing", "", ""),)
    title = f"Follows {design.base.name}, with {counted(len(found), 'difference')}"
    return Table(title, ("What differs", "The class", "This ship"), rows)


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
