"""Record sheets, squadron sheets and cards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from keelwright.display import picture
from keelwright.display.blocks import Block, Facts, Prose, Tracks
from keelwright.display.layout import GUTTER
from keelwright.display.shapes import Ink, Strip, height_of, moved, plate, side_by_side, stacked
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.rules import rule_set
from keelwright.sheets import masthead
from keelwright.sheets.cast import Vessel, stems_of, tags_of
from keelwright.sheets.counters import emblem
from keelwright.sheets.masthead import Masthead
from keelwright.sheets.pages import Drawing, Page, Room, Sheet, flow

# A vessel whose design the reader may see.
Ship = tuple[Vessel, Design]

_PADDING = 6.0
_CARD_SCALE = 0.85
_CARD_EMBLEM = 62.0
_MOST_NAMES_IN_A_TITLE = 3


def record_sheet(ship: Ship, encounter: Encounter | None) -> Sheet:
    vessel, design = ship
    rules = rule_set(design.rules)
    head = _head(ship, vessel.name, _about(ship), f"{rules.title} record sheet", vessel.tag)
    return Sheet(head, [*vessel.start, *rules.sheet(design, encounter)], spare="Log")


def flights(ships: Iterable[Ship], only_small_craft: bool) -> list[list[Ship]]:
    """Ships of one side that differ only in name and damage."""
    found: dict[object, list[Ship]] = {}
    for number, (vessel, design) in enumerate(ships):
        is_alone = only_small_craft and not rule_set(design.rules).pack().is_small_craft(design)
        key = number if is_alone else (vessel.side, vessel.start * only_small_craft, _any_sister(design, ""))
        found.setdefault(key, []).append((vessel, design))
    return list(found.values())


def squadron_sheet(flight: Sequence[Ship], encounter: Encounter | None) -> Sheet:
    """The design's sheet, with a set of boxes for each craft in place of its own."""
    (leader, design), vessels = flight[0], [vessel for vessel, _ in flight]
    rules = rule_set(design.rules)
    blocks = rules.sheet(_any_sister(design, design.name), encounter)
    place = next((index for index, block in enumerate(blocks) if isinstance(block, Tracks)), len(blocks))
    parts: list[Block | Drawing] = [block for block in blocks if not isinstance(block, Tracks)]
    parts.insert(place, partial(_craft, flight))
    is_mixed = len({each.stem for each in vessels}) > _MOST_NAMES_IN_A_TITLE
    name = f"{leader.name} and {len(vessels) - 1} more" if is_mixed else stems_of(vessels)
    about = " · ".join(filter(None, (design.ship_class, leader.side)))
    tags = tags_of(vessels)
    head = _head(flight[0], name, about, f"{rules.title} squadron sheet", "" if "," in tags else tags)
    return Sheet(head, [*leader.start, *parts], spare="Log")


def card_pages(ships: Iterable[Ship], encounter: Encounter | None, room: Room) -> Iterator[Page]:
    """Each card goes at the foot of the shorter column."""
    room = Room(room.width / _CARD_SCALE, room.height / _CARD_SCALE)
    columns: tuple[list[Strip], list[Strip]] = ([], [])
    names: list[str] = []

    def page() -> Page:
        left, right = map(stacked, columns)
        return Page([side_by_side(left, right, _second_frame(room))], "ship cards", _CARD_SCALE, names)

    for ship in ships:
        for number, piece in enumerate(_card(ship, encounter, _inside(room))):
            card = _framed(piece, room)
            if min(map(height_of, columns)) + card.height > room.height:
                yield page()
                columns, names = ([], []), []
            min(columns, key=height_of).append(card)
            names += [ship[0].name] * (number == 0)
    yield page()


def _head(ship: Ship, name: str, about: str, stamp: str, tag: str) -> Masthead:
    vessel, design = ship
    if rating := vessel.rating():
        about = " · ".join(filter(None, (about, f"Combat rating {rating}")))
    return Masthead(name, about, stamp, name, tag, rule_set(design.rules).pack().vitals(design), design.portrait)


def _about(ship: Ship) -> str:
    vessel, design = ship
    return " · ".join(filter(None, (design.ship_class, vessel.side, vessel.aboard and f"aboard {vessel.aboard}")))


def _any_sister(design: Design, name: str) -> Design:
    """Without what tells one ship of a flight from another."""
    return design.model_copy(update={"name": name, "tags": (), "condition": type(design.condition)()})


def _boxes(design: Design) -> list[Block]:
    pack = rule_set(design.rules).pack()
    return [Tracks("", tuple(pack.tracks(design))), *pack.harm(design)]


def _craft(flight: Sequence[Ship], room: Room) -> list[Strip]:
    inside, pieces = _inside(room), []
    for vessel, design in flight:
        name = vessel.name + f", aboard {vessel.aboard}" * bool(vessel.aboard)
        pieces += _pieces(vessel.tag, name, "", 9.5, inside.layout.strips(_boxes(design)), inside)
    rows = []
    for start in range(0, len(pieces), 2):
        pair = pieces[start : start + 2]
        left, *right = (_framed(Strip(max(each.height for each in pair), piece.shapes), room) for piece in pair)
        rows.append(side_by_side(left, stacked(right), _second_frame(room)))
    return rows


def _card(ship: Ship, encounter: Encounter | None, room: Room) -> list[Strip]:
    vessel, design = ship
    pack, width = rule_set(design.rules).pack(), room.width - _CARD_EMBLEM - _PADDING
    figures = Strip(25, masthead.vitals(pack.vitals(design), width, 23))
    facts = replace(room.layout, width=width).strips([Facts("", pack.card_figures(design))])
    drawn = moved(emblem(vessel.silhouette, _CARD_EMBLEM / 2 / picture.OUTER), _CARD_EMBLEM / 2, _CARD_EMBLEM / 2)
    top = side_by_side(Strip(_CARD_EMBLEM, drawn), stacked([figures, *facts]), room.width - width)
    start = Prose("", tuple(("At the start.", "; ".join(map(" ".join, each.items))) for each in vessel.start))
    body = room.layout.strips([*pack.card_tables(design, encounter), *_boxes(design), start])
    return _pieces(vessel.tag, vessel.name, _about(ship), 13, [top, Strip(4), *body], room)


def _inside(room: Room) -> Room:
    """The most that one of two frames abreast can hold."""
    return Room((room.width - GUTTER / 2) / 2 - 2 * _PADDING, room.height - 2 * _PADDING - GUTTER)


def _pieces(tag: str, name: str, about: str, size: float, body: list[Strip], room: Room) -> list[Strip]:
    """What is too long for one frame runs on into the next."""
    first = stacked([masthead.titled(tag, name, about, room.width, size), Strip(3)])
    later = stacked([masthead.titled(tag, f"{name} (continued)", "", room.width, 9.5), Strip(3)])
    return [stacked(piece) for piece in flow(body, first, later, room.height)]


def _second_frame(room: Room) -> float:
    return (room.width + GUTTER / 2) / 2


def _framed(piece: Strip, room: Room) -> Strip:
    width, height = _inside(room).width + 2 * _PADDING, piece.height + 2 * _PADDING - 2
    return Strip(
        height + GUTTER / 2,
        [plate(0, 0, width, height, 5, None, Ink.TEXT), *moved(piece.shapes, _PADDING, _PADDING - 1)],
    )
