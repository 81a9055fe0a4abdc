"""Levers on how many ships there are, and when they come."""

from collections.abc import Iterator
from functools import partial

from keelwright import limits
from keelwright.engine.model.encounter import Encounter, Placement
from keelwright.odds.balance.forces import Force, Slot, Squadron, amended, replaced
from keelwright.odds.balance.lever import Kind, Lever, Step, roundness
from keelwright.rules import rule_set
from keelwright.words import listed

# A side may always gain this many, or else be doubled.
_MOST_ADDED = 6
_MOST_NAMED = 4
_MOST_WAVES = 2
# The size of holding a whole side back for the length of the fight.
_WHOLE_DELAY = 1.2
_SPLIT_BOTHER = 0.15


def more_ships(squadron: Squadron, camp: Force) -> Lever:
    encounter = squadron.encounter
    # Another key ship would change the goal, so the newcomers then stand apart as ordinary ships.
    slot, model = max(squadron.placements.items(), key=lambda held: (not held[1].key_ship, held[0]))

    def make(added: int) -> Encounter:
        if not model.key_ship:
            return replaced(encounter, {slot: [amended(model, count=model.count + added)]})
        return replaced(encounter, {slot: [model, amended(model, count=added, key_ship=False, name="", at=None)]})

    room = limits.SHIPS - sum(side.size for side in encounter.sides)
    most = min(room, max(_MOST_ADDED, camp.size))
    steps = [
        Step(added / camp.size, _recount(squadron, added), partial(make, added), roundness(added))
        for added in range(1, most + 1)
    ]
    return Lever(Kind.SHIPS, steps)


def fewer_ships(squadron: Squadron, camp: Force) -> Lever:
    def make(taken: dict[Slot, int]) -> Encounter:
        return replaced(squadron.encounter, {slot: _rest(squadron.placements[slot], taken[slot]) for slot in taken})

    steps = []
    for count, taken in enumerate(_spares(squadron, must_be_present=False), 1):
        change = _recount(squadron, -count) + _by_name(squadron, taken)
        steps.append(Step(count / camp.size, change, partial(make, taken), roundness(count)))
    return Lever(Kind.SHIPS, steps)


def held_back(squadron: Squadron, camp: Force, rounds: int) -> Iterator[Lever]:
    """Half of the ships that can be spared, or all of them, come as reinforcements. A fight lasts about `rounds`."""
    encounter = squadron.encounter
    spares = _spares(squadron, must_be_present=True)
    side, round_name = encounter.sides[squadron.side].name, rule_set(encounter.rules).round_name

    def make(taken: dict[Slot, int], arrives: int) -> Encounter:
        split = {}
        for slot, count in taken.items():
            placement = squadron.placements[slot]
            split[slot] = [*_rest(placement, count), amended(placement, count=count, arrives=arrives)]
        return replaced(encounter, split)

    for count in sorted({len(spares) // 2, len(spares)} - {0}):
        taken, steps = spares[count - 1], []
        for arrives in range(2, min(rounds, encounter.max_rounds) + 1):
            change = f"{squadron.ships(count)} on {side} held back until {round_name} {arrives}"
            size = _WHOLE_DELAY * count / camp.size * (arrives - 1) / rounds
            steps.append(Step(size, change + _by_name(squadron, taken), partial(make, taken, arrives)))
        yield Lever(Kind.ARRIVAL, steps, _SPLIT_BOTHER)


def reinforcements(camp: Force, is_sooner: bool, rounds: int) -> Iterator[Lever]:
    """Those that are due together stay together."""
    encounter = camp.encounter
    round_name = rule_set(encounter.rules).round_name
    for due in sorted({each.arrives for each in camp.placements.values()} - {1})[:_MOST_WAVES]:
        wave = Force(
            encounter, camp.name, {slot: each for slot, each in camp.placements.items() if each.arrives == due}
        )
        times = range(due - 1, 0, -1) if is_sooner else range(due + 1, min(due + rounds, encounter.max_rounds) + 1)
        steps = [
            Step(
                _WHOLE_DELAY * wave.size / camp.size * abs(arrives - due) / max(rounds, due),
                f"{'Earlier' if is_sooner else 'Later'} reinforcements for {camp.name} "
                f"({round_name} {arrives}, not {due})",
                partial(wave.with_each, "arrives", [arrives] * len(wave.placements)),
            )
            for arrives in times
        ]
        yield Lever(Kind.ARRIVAL, steps)


def _spares(squadron: Squadron, must_be_present: bool) -> list[dict[Slot, int]]:
    """Where to take one ship from, then two, and so on. Key ships stay, and so does a side's last at the start."""
    side = squadron.encounter.sides[squadron.side]
    first = min(each.arrives for each in side.ships)
    vanguard = sum(each.count for each in side.ships if each.arrives == first)
    taken: dict[Slot, int] = {}
    spares = []
    for slot, placement in reversed(list(squadron.placements.items())):
        if placement.key_ship or (must_be_present and placement.arrives > 1):
            continue
        free = placement.count
        if placement.arrives == first:
            free = min(free, vanguard - 1)
            vanguard -= free
        for count in range(1, free + 1):
            taken = taken | {slot: count}
            spares.append(taken)
    return spares


def _rest(placement: Placement, taken: int) -> list[Placement]:
    return [amended(placement, count=placement.count - taken)] if taken < placement.count else []


def _recount(squadron: Squadron, change: int) -> str:
    side, left = squadron.encounter.sides[squadron.side].name, squadron.size + change
    way = "more" if change > 0 else "fewer"
    return f"{squadron.ships(abs(change))} {way} on {side} ({left or 'none'}, not {squadron.size})"


def _by_name(squadron: Squadron, taken: dict[Slot, int]) -> str:
    """Which ships are meant, where they have names of their own."""
    names = [squadron.placements[slot].name for slot in sorted(taken)] if len(taken) <= _MOST_NAMED else []
    return f": {listed(names)}" if names and not {"", squadron.ship} & set(names) else ""
