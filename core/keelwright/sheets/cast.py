"""The ships to print, with all that the reader must not see already taken out.

Pages are made from a cast and never from the encounter's own sides, so a players' copy cannot give anything away.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, groupby, product
from string import ascii_uppercase
from typing import Any

from keelwright.display.blocks import Facts, Silhouette
from keelwright.engine.display.common_blocks import at_the_start
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter, Placement, Side
from keelwright.engine.model.goal import Goal
from keelwright.engine.staging.deployment import Berth, Landmark
from keelwright.errors import BadInput
from keelwright.fields import Kind, specs
from keelwright.rules import rule_set
from keelwright.sheets.choices import Choices
from keelwright.words import listed, quoted

MOST_SHIPS = 10_000


@dataclass(frozen=True)
class Vessel:
    name: str
    # Its name without the number that tells it from its sisters.
    stem: str
    silhouette: Silhouette
    # None for an enemy in a players' copy.
    design: Design | None
    # Such as B2. It marks the ship on every page of a pack.
    tag: str = ""
    side: str = ""
    is_hostile: bool = False
    is_key: bool = False
    arrives: int = 1
    # Its x, y and facing. A carried craft has its carrier's tag instead.
    place: tuple[float, float, float] | None = None
    aboard: str = ""
    speed: str = ""
    remarks: tuple[str, ...] = ()
    start: tuple[Facts, ...] = ()
    # Looked up only as its sheet is drawn.
    rating: Callable[[], str] = str

    @property
    def title(self) -> str:
        return f"{self.tag} {self.name}".strip()


@dataclass(frozen=True)
class Party:
    letter: str
    name: str
    vessels: list[Vessel]
    # None if it is kept from the reader.
    goal: Goal | None
    allies: list[str]


@dataclass(frozen=True)
class Cast:
    name: str
    parties: list[Party]
    landmarks: list[Landmark]
    # Such as terrain, and the round limit.
    scene: Facts
    notes: str
    # The encounter's rules, without its notes or its sides.
    setting: Encounter

    @property
    def vessels(self) -> list[Vessel]:
        return [vessel for party in self.parties for vessel in party.vessels]


def loose(designs: Sequence[Design], choices: Choices) -> list[Vessel]:
    """Ships outside an encounter."""
    if (ships := len(designs) * choices.count) > MOST_SHIPS:
        raise BadInput.at((), f"{ships:,} ships are over the limit of {MOST_SHIPS:,} in one printout.")
    vessels = []
    for design in designs:
        shown = _shown(design.crewed(), choices)
        silhouette, stem = rule_set(design.rules).silhouette(shown), design.name
        names = [f"{stem} {number}" for number in range(1, choices.count + 1)] if choices.count > 1 else [stem]
        vessels += [Vessel(name, stem, silhouette, shown, rating=partial(choices.rating_of, design)) for name in names]
    return vessels


def cast_of(encounter: Encounter, choices: Choices) -> Cast:
    if not encounter.placements:
        raise BadInput.at((), "has no ships to print. Add at least one.")
    rules, reader = rule_set(encounter.rules), _reader(encounter, choices.side)
    roster, pack = rules.roster(encounter, choices.moment.reserves if choices.moment else ()), rules.pack()
    moment = None if choices.blank else choices.moment
    ours = encounter.alliance_of(reader)
    hunts_key_ships = any(encounter.sides[side].goal.kind == "destroy" for side in encounter.alliances[ours])
    # What the players have yet to meet is tagged last, so that no gap in the tags hints at it.
    order = sorted(range(len(roster)), key=lambda place: (roster[place].party, not _is_in_view(roster[place])))
    by_side = {side: list(places) for side, places in groupby(order, lambda place: roster[place].party)}
    sides = sorted(
        by_side,
        key=lambda side: (
            encounter.alliance_of(side) != encounter.players_alliance,
            not _is_in_view(roster[by_side[side][0]]),
        ),
    )
    letters = dict(zip(sides, _letters(), strict=False))
    tags = {place: f"{letters[side]}{number}" for side in sides for number, place in enumerate(by_side[side], 1)}
    designs: dict[int, tuple[Design, Silhouette, tuple[Facts, ...], str]] = {}

    def vessel(place: int) -> Vessel:
        berth = roster[place]
        held, side = berth.placement, encounter.sides[berth.party]
        if berth.group not in designs:
            held = _unharmed(held) if choices.blank else held
            design = _shown(held.design, choices)
            start = tuple(at_the_start(held))
            designs[berth.group] = design, rules.silhouette(design), start, pack.start_speed(held)
        design, silhouette, start, speed = designs[berth.group]
        if moment and moment.conditions[place] != design.condition:
            design = design.model_copy(update={"condition": moment.conditions[place]})
        stem = held.name or held.ship.name
        at = None if berth.is_stowed else pack.start_place(berth.x, berth.y, berth.facing)
        fate = filter(None, [moment.fates[place]] if moment else [])
        orders = [_orders(berth, side)] * (not choices.players)
        common: dict[str, Any] = {"tag": tags[place], "side": side.name, "is_hostile": berth.side != ours, "place": at}
        if choices.players and berth.side != ours:
            # Its own number would tell how many sisters are still to come.
            outline = Silhouette(silhouette.shape, (), (0,) * 4)
            return Vessel(stem, stem, outline, None, is_key=held.key_ship and hunts_key_ships, **common)
        return Vessel(
            berth.name,
            stem,
            silhouette,
            design,
            is_key=held.key_ship,
            arrives=held.arrives,
            aboard="" if berth.carrier is None else tags[berth.carrier],
            speed=speed,
            remarks=(*fate, *pack.start_notes(held), *orders),
            start=start,
            # The design's rating is not that of a ship whose crew or hull the encounter has changed.
            rating=partial(choices.rating_of, held.ship) if (held.crew, held.hull) == ("usual", 100) else str,
            **common,
        )

    parties = []
    for number in sides:
        side, alliance = encounter.sides[number], encounter.alliance_of(number)
        is_open = not choices.players or alliance == ours
        if places := [place for place in by_side[number] if is_open or _is_in_view(roster[place])]:
            allies = [letters[each] for each in encounter.alliances[alliance] if each != number and each in letters]
            goal = side.goal if is_open else None
            parties.append(Party(letters[number], side.name, list(map(vessel, places)), goal, allies * is_open))
    own = (key for key, spec in specs(type(encounter)).items() if spec.kind is not Kind.TABLES)
    scene = Facts.of("", encounter, *(key for key in own if key not in Encounter.model_fields), "max_rounds")
    when = [("Damage as at", moment.when)] if moment else []
    scene = Facts("", (*((label, value.replace("-", " ")) for label, value in scene.items), *when))
    notes = "" if choices.players else encounter.notes
    setting = encounter.model_copy(update={"notes": "", "sides": ()})
    return Cast(encounter.name, parties, rules.landmarks(encounter), scene, notes, setting)


def tags_of(vessels: Sequence[Vessel]) -> str:
    """`B1–B4, B7`."""
    if not vessels[0].tag:
        return ""
    letter = vessels[0].tag.rstrip("0123456789")
    numbers = enumerate(int(each.tag.removeprefix(letter)) for each in vessels)
    runs = ([number for _, number in run] for _, run in groupby(numbers, lambda each: each[1] - each[0]))
    return ", ".join(f"{letter}{run[0]}" + f"–{letter}{run[-1]}" * (len(run) > 1) for run in runs)


def stems_of(vessels: Sequence[Vessel]) -> str:
    """`4 × Jackal`."""
    if len(vessels) == 1:
        return vessels[0].name
    return listed(
        f"{ships} × {stem}" if ships > 1 else stem for stem, ships in Counter(each.stem for each in vessels).items()
    )


def _reader(encounter: Encounter, name: str) -> int:
    if not name:
        return encounter.players
    names = [side.name.casefold() for side in encounter.sides]
    if name.casefold() not in names:
        known = listed(quoted(side.name) for side in encounter.sides[:10])
        raise BadInput.at((), f"has no side called {quoted(name)}. It has {known}.")
    return names.index(name.casefold())


def _is_in_view(berth: Berth[Any]) -> bool:
    return not berth.is_stowed and berth.placement.arrives == 1


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))


def _orders(berth: Berth[Any], side: Side[Any]) -> str:
    priority, break_off = berth.placement.priority or side.priority, side.break_off_of(berth.placement)
    fleeing = "" if break_off is None else f"flees at {break_off}%" if break_off else "never flees"
    return ", ".join(filter(None, (berth.tactics, priority and f"targets {priority.replace('-', ' ')}", fleeing)))


def _unharmed(held: Placement[Any]) -> Placement[Any]:
    return held.model_copy(update={"condition": type(held.condition)()})


def _shown(design: Design, choices: Choices) -> Design:
    changes: dict[str, object] = {}
    if choices.blank:
        changes["condition"] = type(design.condition)()
    if not choices.pictures:
        changes["portrait"] = None
    if choices.players:
        changes["notes"] = ""
    # Its class is treated alike, or the table of differences would quote what was taken out.
    return (
        design.model_copy(update=changes | {"base": design.base and _shown(design.base, choices)})
        if changes
        else design
    )
