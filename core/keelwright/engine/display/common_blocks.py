"""Blocks that the sheets of all rule sets share."""

from keelwright.display.blocks import Block, Facts, Prose, Table
from keelwright.engine.model import costs, refits
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Options, Placement
from keelwright.fields import Kind, Model, fetch, specs
from keelwright.words import counted, figure

BILL_COLUMNS = ("Item", "Number", "Each", "Sum")
CHANGE_COLUMNS = ("What differs", "The class", "This ship")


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
    unusual = [key for key in keys if fetch(placement, path := tuple(key.split("."))) != fetch(usual, path)]
    return [Facts.of("At the start", placement, *unusual)] if unusual else []


def officers(design: Design, heading: str = "Own skills", with_none: str = "") -> Table:
    """The stations that have a name or a skill of their own."""
    rows = []
    for key, station in specs(type(design.officers)).items():
        officer = getattr(design.officers, key)
        if not station.is_default(officer):
            skills = Facts.of("", officer, *(skill for skill in specs(station.holds) if skill != "name")).items
            rows.append((station.label, officer.name, ", ".join(map(" ".join, skills)) or with_none))
    return Table("Officers", ("Station", "Name", heading), tuple(rows))


def losses(title: str, part: Model) -> Facts:
    """The figures of a condition, or of an entry in one, that are not as on a sound ship."""
    figures = (spec for key, spec in specs(type(part)).items() if key != "name" and spec.kind is not Kind.TABLES)
    return Facts.of(title, part, *(spec.key for spec in figures if not spec.is_default(getattr(part, spec.name))))


def house_rules(options: Options) -> Prose:
    return Prose("House rules", tuple(("", change) for change in options.changes()))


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
    base = design.base.model_copy(update={"officers": design.officers}).crewed()
    found = refits.differences(design.crewed().model_copy(update={"base": base}))
    rows = tuple((each.label, each.was, each.now) for each in found) or (("Nothing", "", ""),)
    title = f"Follows {design.base.name}, with {counted(len(found), 'difference')}"
    return Table(title, CHANGE_COLUMNS, rows)


def notes(design: Design) -> Prose:
    return notes_of(design.notes)


def notes_of(text: str) -> Prose:
    return Prose("Notes", tuple(("", line) for line in text.strip().splitlines()))
