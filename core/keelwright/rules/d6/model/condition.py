"""What has happened to one ship."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Self, get_args

from keelwright import limits
from keelwright.dice import PIPS_PER_DIE, DieCode
from keelwright.engine.model.condition import Condition
from keelwright.engine.model.design import Design
from keelwright.engine.model.kinds import loss
from keelwright.fields import Model, field
from keelwright.rules.d6.fight.tables import ALL_OUT, HULL_LEFT, LIGHT, damage_at
from keelwright.rules.d6.model.codes import pips
from keelwright.rules.d6.model.terms import arcs_name

if TYPE_CHECKING:
    from keelwright.rules.d6.model.design import D6Design
    from keelwright.rules.d6.model.weapon import Weapon

DamageLevel = Literal["light", "heavy", "severe"]
DAMAGE_LEVELS: tuple[DamageLevel, ...] = get_args(DamageLevel)
# One more would leave it dead in space, and no ship starts out of the fight.
MOST_LOST_MOVES = ALL_OUT - 1
_BARELY_ALIVE = 0.99


def level_of(result: int) -> DamageLevel | None:
    return DAMAGE_LEVELS[min(result - LIGHT, len(DAMAGE_LEVELS) - 1)] if result >= LIGHT else None


class WeaponLoss(Model):
    name: str = field("Weapon", "The weapon system, by its name.", default="Weapon", longest=limits.NAME_LENGTH)
    namesake: int = field(
        "Which of that name",
        "For a ship with several systems of one name: 2 is the second.",
        default=1,
        low=1,
        high=limits.WEAPON_SYSTEMS,
        rare=True,
    )
    arc: str | None = field(
        "Arc", "Where the lost guns are, such as left.", default=None, blank="any", longest=limits.NAME_LENGTH
    )
    destroyed: int = loss("Destroyed", "Guns that are gone. A fire-linked set counts as one.", limits.GUNS)
    offline: int = loss("Offline", "Guns that are out until they are mended.", limits.GUNS)
    fired: int = loss("Shots fired", "Ammunition that the whole system has spent.", limits.POINTS)


@dataclass
class Armament:
    """What is left of one weapon system. The guns are counted bank by bank."""

    guns: list[int]
    offline: list[int]
    ammo: int | None

    def take(self, lost: WeaponLoss, weapon: "Weapon") -> None:
        """If the weapon no longer has the arc that is named, any arc will do."""
        named = [bank for bank, group in enumerate(weapon.banks) if arcs_name(group) == (lost.arc or "").casefold()]
        destroyed, offline = lost.destroyed, lost.offline
        for bank in named or range(len(self.guns)):
            gone = min(destroyed, self.guns[bank])
            out = min(offline, self.guns[bank] - gone)
            self.guns[bank] -= gone + out
            self.offline[bank] += out
            destroyed, offline = destroyed - gone, offline - out
        if self.ammo is not None:
            self.ammo = max(0, self.ammo - lost.fired)


class D6Condition(Condition):
    level: DamageLevel | None = field(
        "Damage level",
        "The worst that it has taken. Any starting damage adds to it.",
        default=None,
        blank="none",
        rare=True,
    )
    ended: Literal["disabled", "destroyed"] | None = field(
        "Last fight",
        "A disabled ship is got going again with the damage that it has. A wreck is patched up to severe damage and "
        "cautious speed.",
        default=None,
        blank="survived",
        rare=True,
    )
    lost_moves: int = loss("Lost moves", "Each takes away its top speed.", MOST_LOST_MOVES)
    maneuverability_lost: DieCode = field("Maneuverability lost", "Comes off its die code.", default="0D", rare=True)
    shields_blown: DieCode = field("Shields blown", "Comes off their die code.", default="0D", rare=True)
    plots_slowly: bool = field("Slow to plot", "Jumps take twice as long to plot.", default=False, rare=True)
    astrogation: int = loss("Jumps harder by", "What a damaged hyperdrive adds to the difficulty.", limits.DICE)
    weapons: tuple[WeaponLoss, ...] = field(
        "Weapons lost", "Guns that are out and ammunition spent.", default=(), longest=limits.GUNS, rare=True
    )

    @property
    def worst_damage(self) -> int:
        return damage_at(self._share())

    @property
    def moves_lost(self) -> int:
        return MOST_LOST_MOVES if self.ended == "destroyed" else self.lost_moves

    @property
    def is_slow_to_plot(self) -> bool:
        return self.plots_slowly

    def is_wreck(self, design: Design) -> bool:
        return self.ended == "destroyed"

    def wrecked(self, design: Design) -> Self:
        return self.model_copy(update={"ended": "destroyed"})

    def share_lost(self, design: Design) -> float:
        return self._share()

    def jump_hindrances(self) -> list[tuple[str, int]]:
        return [("damaged hyperdrive", self.astrogation)] if self.astrogation else []

    def shields_left(self, design: "D6Design") -> int:
        return max(0, round(pips(design.shields) * (1.0 - self.shields / 100)) - pips(self.shields_blown))

    def maneuverability_left(self, design: "D6Design") -> int:
        return max(0, pips(design.maneuverability) - pips(self.maneuverability_lost))

    def armament(self, design: "D6Design") -> list[Armament]:
        """For each of its weapon systems. A loss that names none of them is passed over."""
        left = [
            Armament([bank.guns for bank in each.banks], [0] * len(each.banks), each.ammo) for each in design.weapons
        ]
        names = [each.name.casefold() for each in design.weapons]
        systems = {key: system for system, key in enumerate(zip(names, namesakes(names), strict=True))}
        for each in self.weapons:
            if (system := systems.get((each.name.casefold(), each.namesake))) is not None:
                left[system].take(each, design.weapons[system])
        return left

    def plus(self, more: Self) -> Self:
        """Levels add as their shares of the hull do: light hits do not add up, and two heavy are severe."""
        sums = {
            "level": level_of(damage_at(_share_of(self.level) + _share_of(more.level))),
            "maneuverability_lost": _sum(self.maneuverability_lost, more.maneuverability_lost),
            "shields_blown": _sum(self.shields_blown, more.shields_blown),
            "weapons": (self.weapons + more.weapons)[: limits.GUNS],
        }
        return super().plus(more).model_copy(update=sums)

    def _share(self) -> float:
        if self.ended == "destroyed":
            return _BARELY_ALIVE
        return min(_BARELY_ALIVE, self.damage / 100 + _share_of(self.level))


def namesakes(names: list[str]) -> list[int]:
    """For each weapon system, which of that name it is."""
    plain = [name.casefold() for name in names]
    return [plain[: system + 1].count(name) for system, name in enumerate(plain)]


def _share_of(level: DamageLevel | None) -> float:
    return 0.0 if level is None else round(1.0 - HULL_LEFT[DAMAGE_LEVELS.index(level) + LIGHT], 2)


def _sum(first: DieCode, second: DieCode) -> DieCode:
    return DieCode.of_pips(min(pips(first) + pips(second), limits.DICE * PIPS_PER_DIE))
