"""A stat block only names its carried craft. Those whose designs are at hand go into its hangar."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache

from keelwright.engine.model.design import Design
from keelwright.errors import BadInput
from keelwright.exchange.keyed import LibraryLookup
from keelwright.fields import revise
from keelwright.statblock.reading import Reading

_CRAFT = re.compile(r"(\d{1,3})(?: ?[-x×])? (.+)|(.+?)(?:: | \(| [x×])(\d{1,3})\)?")


def linked(readings: list[Reading], in_library: LibraryLookup) -> list[Reading]:
    in_file = {each.design.name.casefold(): each.design for each in readings if each.design}
    at_hand = cache(lambda name: in_file.get(name.casefold()) or in_library(name))

    def link(reading: Reading) -> Reading:
        ship = reading.design
        if not ship or not ship.carried or reading.is_exact:
            return reading
        # The same file twice must give the same ship, whatever has come into the library in between.
        earlier = in_library(ship.name)
        if earlier and earlier.rules == ship.rules and (earlier.carried or earlier.hangar.craft):
            aboard = {each.name.casefold(): each.ship for each in earlier.hangar.craft}
            return _with_craft(reading, ship, lambda name: aboard.get(name.casefold()))
        return _with_craft(reading, ship, at_hand)

    return [link(each) for each in readings]


def _with_craft(reading: Reading, ship: Design, find: LibraryLookup) -> Reading:
    named, remarks = [], []
    for entry in re.split(r"[,;] ", ship.carried or ""):
        named.append(entry)
        if match := _CRAFT.fullmatch(entry.rstrip(".")):
            name, count = match[2] or match[3], int(match[1] or match[4])
            if craft := find(name) or find(name.removesuffix("s")):
                # One of another game, or more than a hangar holds, stays a name.
                with suppress(BadInput):
                    ship = revise(ship, ("hangar", "craft"), [*ship.hangar.craft, {"ship": craft, "count": count}])
                    remarks.append(f'Took "{named.pop()}" for the ship {craft.name}, and put them in the hangar.')
    if not remarks:
        return reading
    return replace(reading, design=revise(ship, ("carried",), ", ".join(named)), assumed=(*reading.assumed, *remarks))
