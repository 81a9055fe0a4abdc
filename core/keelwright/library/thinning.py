"""Which of many dated copies to keep: all of the latest, and fewer the further back they go."""

from collections.abc import Mapping, Sequence

HOUR = 3_600
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY


def surplus(times: Sequence[float], latest: int, periods: Mapping[int, int]) -> list[int]:
    """Places in `times`, which run from newest to oldest, that can go.

    With {DAY: 7}, the last copy of each of seven days stays. Days with no copy do not count, so a break costs nothing.
    """
    kept = set(range(latest))
    for length, count in periods.items():
        last_of: dict[float, int] = {}
        for place, time in enumerate(times):
            last_of.setdefault(time // length, place)
        kept.update(list(last_of.values())[:count])
    return [place for place in range(len(times)) if place not in kept]
