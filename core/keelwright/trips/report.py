"""A plan as blocks, for the window, the terminal and paper alike."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from keelwright.display.bars import DARK, HOLLOW, PALE, STRONG, Bar, Bars, Span, Tone
from keelwright.display.blocks import Block, Facts, Prose, Table
from keelwright.trips.passages import described
from keelwright.trips.plan import Plan, PlannedLeg
from keelwright.trips.state import State, Stretch, Traveller
from keelwright.trips.voyage import Voyage
from keelwright.voyage.measures import pace, spoken
from keelwright.words import figure, percent

_PROSPECTS = ("as planned", "unharmed but off plan", "damaged", "stops short")


def headline(plan: Plan) -> tuple[str, str]:
    """In large type, and in small."""
    if not plan.legs:
        return "No legs yet", "Press Add leg to begin the route."
    if plan.problem:
        return "Cannot be flown", plan.problem
    risk = f"with a chance of {percent(plan.prospects.unharmed)} of arriving unharmed"
    timing = against_deadline(plan.voyage, plan.end.seconds)
    return spoken(plan.end.seconds), ", ".join(filter(None, ("as planned", timing, risk)))


def lateness(voyage: Voyage, seconds: float) -> str:
    """`4 h late`, or nothing if there is no deadline."""
    if not voyage.deadline:
        return ""
    early = voyage.deadline.seconds - round(seconds)
    return f"{spoken(abs(early))} {'early' if early > 0 else 'late'}" if early else "just in time"


def against_deadline(voyage: Voyage, seconds: float) -> str:
    return f"{lateness(voyage, seconds)} for the deadline of {voyage.deadline}" if voyage.deadline else ""


def summary(plan: Plan) -> str:
    large, small = headline(plan)
    return f"{large}. {small}" if plan.problem or not plan.legs else f"{large} {small}"


def overview(plan: Plan, with_timeline: bool = True) -> list[Block]:
    if not plan.legs:
        return []
    chances = Bar("", _shares(plan.prospects, _PROSPECTS, (STRONG, PALE, DARK, HOLLOW)))
    return [
        Bars("How it ends", () if plan.problem else (chances,)),
        *[timeline(plan.legs, plan.voyage)] * with_timeline,
        fuel_gauge(plan.ship, plan.end),
    ]


def time_scale(voyage: Voyage, times: Iterable[float]) -> tuple[float, float | None]:
    """The seconds that a whole bar stands for, and where on it the deadline falls."""
    deadline = voyage.deadline.seconds if voyage.deadline else 0
    whole = max([deadline, *times]) or 1
    return whole, deadline / whole if voyage.deadline else None


def deadline_legend(voyage: Voyage) -> str:
    return f"The line is the deadline: {voyage.deadline}." if voyage.deadline else ""


def timeline(legs: Sequence[Stretch], voyage: Voyage) -> Bars:
    whole, mark = time_scale(voyage, (each.after.seconds for each in legs))
    bars = []
    for number, each in enumerate(legs, 1):
        start, end = each.before.seconds, each.after.seconds
        caption = spoken(end - start) if end > start else "–"
        if isinstance(each, PlannedLeg) and each.problem:
            caption = "cannot be flown"
        bars.append(Bar(f"{number}. {each.leg.title}", (Span(start / whole, end / whole),), caption, mark))
    return Bars("Timeline", tuple(bars), deadline_legend(voyage))


def fuel_gauge(ship: Traveller, end: State) -> Bars:
    tanks, start, left = ship.design.fuel.burn_points, ship.start.burn_points, end.burn_points
    if not tanks:
        return Bars("Fuel", ())
    spans = (
        Span(0, left / tanks, STRONG, f"{left:,} left"),
        Span(left / tanks, start / tanks, PALE, f"{start - left:,} spent"),
        Span(start / tanks, 1, HOLLOW, f"{tanks - start:,} spent before" * (start < tanks)),
    )
    spare = left - ship.reserve
    standing = f"{spare:,} to spare" if spare >= 0 else f"{-spare:,} short"
    gauge = Bar("", spans, standing, ship.reserve / tanks)
    return Bars("Fuel", (gauge,), f"The line is the combat reserve: {ship.reserve:,} of {tanks:,} Burn Points.")


def leg_figures(planned: PlannedLeg) -> Facts:
    items = (
        ("Time", spoken(planned.seconds)),
        ("Burn Points", f"{planned.burn_points:,}"),
        ("Leaves at", pace(planned.after.speed)),
    )
    return Facts("Figures", () if planned.problem else items)


def roll_needed(planned: PlannedLeg) -> str:
    return f"{planned.check}{f' on each of {planned.rolls} rolls' * (planned.rolls > 1)}" if planned.check else ""


def leg_chances(planned: PlannedLeg, label: str = "") -> tuple[Bar, ...]:
    """Those of one roll."""
    if not planned.check:
        return ()
    shares = [float(chance) for chance in planned.check.chances]
    return (Bar(label, _shares(shares, planned.check.outcomes, (STRONG, PALE, DARK))),)


def leg_blocks(planned: PlannedLeg) -> list[Block]:
    whole = f"The chance of finishing this leg unharmed is {percent(planned.prospects.unharmed)}."
    return [
        leg_figures(planned),
        Bars(roll_needed(planned), leg_chances(planned), whole),
        Prose("Working", tuple(("", line) for line in planned.working)),
    ]


def legs_table(plan: Plan, with_chances: bool) -> Table:
    rows = []
    for number, each in enumerate(plan.legs, 1):
        figures = (spoken(each.seconds), spoken(each.after.seconds), f"{each.burn_points:,}", pace(each.after.speed))
        chances = [span.name for bar in leg_chances(each) for span in bar.spans] if with_chances else []
        roll = roll_needed(each) + (f": {', '.join(chances)}" if chances else "")
        rows.append((f"{number}. {each.leg.title}", *(("–",) * 4 if each.problem else figures), roll))
    return Table("Legs", ("Leg", "Time", "Clock", "Burn Points", "Leaves at", "Roll"), tuple(rows))


def all_chances(plan: Plan) -> Bars:
    rows = (leg_chances(each, f"{number}. {each.leg.title}") for number, each in enumerate(plan.legs, 1))
    return Bars("Chances of each roll", tuple(bar for bars in rows for bar in bars))


def all_working(plan: Plan, small_print: bool = False) -> Prose:
    paragraphs = (
        (f"{number}.", " ".join(filter(None, (each.problem, *each.working, each.warning))))
        for number, each in enumerate(plan.legs, 1)
    )
    return Prose("Working", tuple(paragraphs), small_print)


def route_table(voyage: Voyage) -> Table:
    rows = tuple((f"{number}. {leg.title}", described(leg)) for number, leg in enumerate(voyage.legs, 1))
    return Table("Legs", ("Leg", "Route"), rows)


def house_rules(voyage: Voyage) -> Prose:
    return Prose("House rules", tuple(("", change) for change in voyage.options.changes()))


def ship_in_brief(ship: Traveller) -> str:
    drives, start = ship.design.hyperdrive, ship.start
    main = f"Hyperdrive class {figure(drives.drive_class)}" if drives.drive_class else "No hyperdrive"
    parts = [main + ", damaged" * start.main_drive_out]
    parts += [f"backup {figure(drives.backup)}" + ", damaged" * start.backup_out] if drives.backup else []
    tanks = ship.design.fuel.burn_points
    parts += [
        f"{start.burn_points:,} of {tanks:,} Burn Points" if tanks else "no Burn Points set",
        ship.hull_words(start),
    ]
    parts += [f"{start.overthrust_lost:,} MP of overthrust lost"] * bool(start.overthrust_lost)
    return " · ".join(parts + ["engines out"] * (not ship.has_engines))


def ship_figures(ship: Traveller) -> Facts:
    design, start = ship.design, ship.start
    keys = ["hyperdrive.class", "hyperdrive.backup", "hyperdrive.astrogation"] * design.hyperdrive.is_fitted
    keys += ["fuel.piloting", "fuel.navigation", "fuel.reentry"]
    items = [
        ("Burn Points", f"{start.burn_points:,} of {design.fuel.burn_points:,}"),
        ("Speed", pace(start.speed)),
        ("Overthrust", f"{ship.overthrust(start):,} MP"),
        ("Hull", ship.hull_words(start)),
        *[("Main hyperdrive", "damaged")] * start.main_drive_out,
        *[("Backup hyperdrive", "damaged")] * start.backup_out,
    ]
    return Facts("At the start", (*Facts.of("", design, *keys).items, *items))


def _shares(shares: Sequence[float], names: Sequence[str], tones: Sequence[Tone]) -> tuple[Span, ...]:
    parts = zip(shares, accumulate(shares), map(percent, shares), names, tones, strict=True)
    return tuple(Span(end - share, end, tone, f"{text} {name}") for share, end, text, name, tone in parts)
