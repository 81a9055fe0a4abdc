"""The rolls that legs ask for."""

from dataclasses import dataclass
from typing import ClassVar

from keelwright.dice import DieCode
from keelwright.voyage.chances import Chances, WildDie, plot_chances, skill_chances, skill_dice
from keelwright.words import signed


@dataclass(frozen=True)
class SkillCheck:
    outcomes: ClassVar[tuple[str, str, str]] = ("success", "failure", "fumble")

    skill: str
    level: int
    threshold: int
    modifier: int = 0

    @property
    def chances(self) -> Chances:
        return skill_chances(self.level, self.threshold, self.modifier)

    def __str__(self) -> str:
        dice = f"{skill_dice(self.level)}d6" if self.level else "untrained"
        damage = f" {signed(self.modifier)} for damage" if self.modifier else ""
        return f"{self.skill.capitalize()} {dice}{damage}, needs {self.threshold}"


@dataclass(frozen=True)
class PlotCheck:
    outcomes: ClassVar[tuple[str, str, str]] = ("success", "mishap", "no jump")

    code: DieCode
    difficulty: int
    wild_die: WildDie

    @property
    def chances(self) -> Chances:
        return plot_chances(self.code, self.difficulty, self.wild_die)

    def __str__(self) -> str:
        return f"Astrogation {self.code}, needs {self.difficulty}"


Check = SkillCheck | PlotCheck
