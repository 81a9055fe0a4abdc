"""Where the guns of a weapon system point."""

import re
from dataclasses import dataclass
from typing import ClassVar, Self

from keelwright.fields import Written
from keelwright.geometry import BOTTOM, FACE_NAMES, FRONT, LEFT, REAR, RIGHT, TOP

AROUND = frozenset(range(FRONT, LEFT + 1))
TURRET = frozenset(range(len(FACE_NAMES)))

_SPELLINGS = {
    "front forward fore bow": {FRONT},
    "right starboard": {RIGHT},
    "rear back aft stern": {REAR},
    "left port": {LEFT},
    "top dorsal": {TOP},
    "bottom ventral": {BOTTOM},
    "turret turrets all": TURRET,
}
_FACES = {word: frozenset(faces) for words, faces in _SPELLINGS.items() for word in words.split()}
_GROUP = re.compile(r"(\d*) ?(\D+)")


@dataclass(frozen=True)
class GunGroup:
    guns: int
    faces: frozenset[int]

    @property
    def name(self) -> str:
        return "turret" if self.faces == TURRET else "/".join(FACE_NAMES[face] for face in sorted(self.faces))


@dataclass(frozen=True)
class Arcs(Written):
    """`3 front, 1 left` shares the guns out. With no numbers, every gun covers every arc named."""

    wanted: ClassVar[str] = 'arcs such as "front", "turret", "front/left" or "3 front, 1 left"'

    groups: tuple[GunGroup, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        groups = []
        for part in filter(None, map(str.strip, re.split(r"[,;]|\band (?=\d)", text))):
            match = _GROUP.fullmatch(part)
            words = re.sub(r"[/+&]|\band\b", " ", match[2]).split() if match else []
            if not match or not words or not all(word in _FACES for word in words) or match[1].startswith("0"):
                raise cls.unreadable(text)
            groups.append(GunGroup(int(match[1] or 0), frozenset().union(*(_FACES[word] for word in words))))
        if not groups:
            raise cls.unreadable(text)
        if all(group.guns for group in groups):
            return cls(tuple(groups))
        if any(group.guns for group in groups):
            raise ValueError('needs a number of guns before every arc, as in "3 front, 1 left", or before none.')
        return cls((GunGroup(0, frozenset().union(*(group.faces for group in groups))),))

    @property
    def guns(self) -> int:
        """How many guns the arcs share out, or 0 if they give no numbers."""
        return sum(group.guns for group in self.groups)

    def of(self, guns: int) -> tuple[GunGroup, ...]:
        return self.groups if self.guns else (GunGroup(guns, self.groups[0].faces),)

    def scaled_to(self, guns: int) -> "Arcs":
        """The same spread for more or fewer guns. The first arc takes what does not divide."""
        if not self.guns:
            return self
        others = [GunGroup(group.guns * guns // self.guns, group.faces) for group in self.groups[1:]]
        first = GunGroup(guns - sum(group.guns for group in others), self.groups[0].faces)
        return Arcs(tuple(group for group in (first, *others) if group.guns))

    def __str__(self) -> str:
        return ", ".join(f"{group.guns} {group.name}" if group.guns else group.name for group in self.groups)
