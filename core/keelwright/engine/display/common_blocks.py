"""Blocks that the sheets of all rule sets share."""

from collections.abc import Sequence

from keelwright.display.blocks import Block, Facts, Mount, Prose, Table
from keelwright.engine.model import costs, refits
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Placement
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.fields import fetch, specs
from keelwright.words import counted, figure

BILL_COLUMNS = ("Item", "Number", "Each", "Sum")
CHANGE_COLUMNS = ("What differs", "The class", "This ship")


def mounts(weapons: Sequence[WeaponSystem]) -> tuple[Mount, ...]:
    return tuple(
        Mount(number, group.faces, group.guns, spot)
        for number, weapon in enumerate(weapons, 1)
        for group, spot in zip(weapon.groups, weapon.group_spots, strict=True)
    )


def drives(design: Design, *own_keys: str) -> Facts:
    """The rule set's own speeds, then whatever the ship has of hyperdrive and fuel."""
    keys = list(own_keys)
    if design.hyperdrive.drive_class or design.hyperdrive.backup:
        keys += ["hyperdrive.class", "hyperdrive.backup", "hyperdrive.astrogation", "hyperdrive.nav_computer"]
        keys += ["hyperdrive.astromech"] * design.hyperdrive.astromech
    if design.fuel != type(design.fuel)():
        keys += ["fuel.burn_points", "fuel.thrust", "fuel.overthrust", "fuel.reentry"]
        rare = (spec for spec in specs(type(design.fuel)).values() if spec.rare)
        keys += [f"fuel.{spec.key}" for spec in rare if not spec.is_default(getattr(design.fuel, spec.name))]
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
    return Table(
        f"Cost: {costs.total_text(design)}", BILL_COLUMNS, bill_rows(design) if costs.is_priced(design) else ()
    )


def bill_rows(design: Design) -> tuple[tuple[str, ...], ...]:
    return tuple(
        (each.name, figure(each.count), *(("–", "–") if each.price is None else map(figure, (each.price, each.sum))))
        for each in costs.items(design)
    )


def changes(design: Design) -> Table:
    if design.base is None:
        return Table("", CHANGE_COLUMNS, ())
    # A sheet has the officers' skills in place of the crew's, and those are no difference from the class.
    base = design.base.model_copy(update={"officers": fetch(design, ("officers",))}).crewed()
    found = refits.differences(design.crewed().model_copy(update={"base": base}))
    rows = tuple((each.label, each.was, each.now) for each in found) or (("Nothing", "", ""),)
    title = f"Follows {design.base.name}, with {counted(len(found), 'difference')}"
    return Table(title, CHANGE_COLUMNS, rows)


def notes(design: Design) -> Prose:
    return notes_of(design.notes)


def notes_of(text: str) -> Prose:
    return Prose("Notes", tuple(("", line) for line in text.strip().splitlines()))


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
    if fuel.efficiency > 1:
        found.append("Its thrust is more than its bare drive's, so it cannot coast.")
    return found
