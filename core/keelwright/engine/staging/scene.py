"""An encounter as it stands on the map, and moving things about on it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from keelwright.display.blocks import Silhouette
from keelwright.engine.model.encounter import Encounter, Placement
from keelwright.engine.model.position import Position
from keelwright.engine.ruleset import RuleSet
from keelwright.engine.staging.deployment import Berth, Landmark, place_of
from keelwright.engine.staging.roster import Reserve, muster
from keelwright.errors import FieldPath
from keelwright.fields import revise

_ELBOW_ROOM = 3


@dataclass(frozen=True)
class Formation:
    """The ships of one placement, which `path` leads to."""

    path: FieldPath
    berths: list[Berth[Any]]
    shape: Silhouette

    @cached_property
    def centre(self) -> Position:
        at: Position | None = self.berths[0].placement.at
        return at or Position(*(round(each, 2) for each in place_of(self.berths)))

    @property
    def caption(self) -> str:
        first: Placement = self.berths[0].placement
        return f"{first.title} ({', '.join(first.remarks)})" if first.remarks else first.title


class Scene:
    def __init__(self, rules: RuleSet, encounter: Encounter, reserves: Sequence[Reserve] = ()) -> None:
        self.rules = rules
        self.reserves = reserves
        self.encounter = encounter
        self.berths = rules.berths(encounter)
        groups: dict[int, list[Berth[Any]]] = defaultdict(list)
        for berth in self.berths:
            groups[berth.group].append(berth)
        self._silhouettes: dict[int, Silhouette] = {}
        paths = [("sides", n, "ships", i) for n, side in enumerate(encounter.sides) for i in range(len(side.ships))]
        self.formations = [
            Formation(path, groups[group], self._silhouette(groups[group][0])) for group, path in enumerate(paths)
        ]
        self.landmarks = rules.landmarks(encounter) + [
            Landmark(f"Goal of {side.name}", ("sides", n, "goal", "at"), goal.at.x, goal.at.y, goal.within, True)
            for n, side in enumerate(encounter.sides)
            if (goal := side.goal).kind == "reach"
        ]

    @cached_property
    def roster(self) -> list[Berth[Any]]:
        return muster(self.encounter, self.berths, self.reserves)

    @cached_property
    def shapes(self) -> dict[int, Silhouette]:
        """Of the whole roster, by group."""
        return {berth.group: self._silhouette(berth) for berth in self.roster}

    def landmarks_known_to(self, alliance: int | None) -> list[Landmark]:
        """A side's goal is its own secret. None is the GM, who knows all."""
        return [
            each
            for each in self.landmarks
            if not each.is_a_goal or alliance in (None, self.encounter.alliance_of(int(each.path[1])))
        ]

    def _silhouette(self, berth: Berth[Any]) -> Silhouette:
        design = berth.placement.ship
        if id(design) not in self._silhouettes:
            self._silhouettes[id(design)] = self.rules.silhouette(design)
        return self._silhouettes[id(design)]

    def pinned(self) -> Encounter:
        """With a place for every placement. Those with none are placed around the rest, and would follow a move."""
        by_side: dict[FieldPath, list[Placement]] = defaultdict(list)
        for formation in self.formations:
            placement = formation.berths[0].placement
            by_side[formation.path[:-1]].append(
                placement if placement.at else revise(placement, ("at",), formation.centre)
            )
        encounter = self.encounter
        for path, placements in by_side.items():
            encounter = revise(encounter, path, tuple(placements))
        return encounter

    def free_place(self) -> Position:
        """Near the middle of the ships."""
        taken = [(each.x, each.y) for each in self.berths] + [(each.x, each.y) for each in self.landmarks]
        xs, ys = [each.x for each in self.berths] or [0.0], [each.y for each in self.berths] or [0.0]
        x, y = round((min(xs) + max(xs)) / 2), round((min(ys) + max(ys)) / 2)
        while any(math.dist((x, y), place) < _ELBOW_ROOM for place in taken):
            y += 1
        return Position(x, y)
