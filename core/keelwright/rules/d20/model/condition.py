"""What has happened to one ship. It is read against a design, and whatever no longer fits that is passed over."""

from typing import TYPE_CHECKING, Any, Literal, Self

from keelwright import limits
from keelwright.engine.model.condition import LABEL_LENGTH, Condition, labels, left_of, same_share
from keelwright.engine.model.kinds import loss
from keelwright.fields import Model, field

if TYPE_CHECKING:
    from keelwright.rules.d20.model.design import D20Design
    from keelwright.rules.d20.model.weapon import GunSets, Weapon


def weapon_names(design: "D20Design") -> list[str]:
    """What a condition calls each system: its name, and for a second of that name `Laser (2)`."""
    return labels(weapon.name for weapon in design.weapons)


def weapon_arc(weapon: "Weapon", guns: "GunSets") -> str:
    return next(group.name for group in weapon.groups if group.faces == guns.faces)


class WeaponState(Model):
    name: str = field(
        "System",
        'The weapon system\'s name. A second of the same name is "Laser (2)".',
        default="Weapon",
        longest=LABEL_LENGTH,
    )
    spent: int = loss("Ammunition spent", "Missiles or attacks that it has used.")
    lost: int = loss("Mounts lost", "Guns, batteries, linked sets or launchers that are out of action.", limits.GUNS)
    arc: str = field(
        "Lost from arc",
        'Where the lost mounts are, such as "left". Left out, they are the last that are listed.',
        default="",
        blank="any",
        longest=limits.NAME_LENGTH,
        rare=True,
    )


class D20Condition(Condition):
    state: Literal["serviceable", "disabled", "destroyed"] = field(
        "State",
        "A ship that was disabled or destroyed starts its next fight with 1 hull point.",
        default="serviceable",
        rare=True,
    )
    hull_points: int = loss("Hull points lost", "On top of the starting damage. At least 1 is always left.")
    shield_points: int = loss("Shield points lost", "On top of the share of its shields that is lost.")
    ion: int = loss("Ion total", "From 11 the ship starts ionized, but never past what its crew can repair.")
    weapons: tuple[WeaponState, ...] = field(
        "Weapons used or lost",
        "Ammunition spent and mounts lost, by system.",
        default=(),
        longest=limits.GUNS,
        rare=True,
    )

    def hull_left(self, design: "D20Design") -> int:
        if self.state != "serviceable":
            return 1
        return max(1, left_of(design.hull, self.damage / 100) - self.hull_points)

    def shields_left(self, design: "D20Design") -> int:
        return max(0, left_of(design.shields, self.shields / 100) - self.shield_points)

    def ammo_left(self, design: "D20Design") -> list[int | None]:
        """By system. None is unlimited."""
        return [
            None if weapon.ammo is None else max(0, weapon.ammo - sum(each.spent for each in states))
            for weapon, states in self._by_system(design)
        ]

    def mounts_lost(self, design: "D20Design") -> list[list[int]]:
        """By system, and then in the order of its `gun_sets`."""
        return [_spread(weapon, states) for weapon, states in self._by_system(design)]

    def strays(self, design: "D20Design") -> list[WeaponState]:
        """Those that name no system of this design."""
        aboard = {name.casefold() for name in weapon_names(design)}
        return [each for each in self.weapons if each.name.casefold() not in aboard]

    def wrecked(self, design: Any) -> Self:
        return self.model_copy(update={"state": "destroyed"})

    def share_lost(self, design: Any) -> float:
        return 1 - self.hull_left(design) / int(design.hull) if self.state == "serviceable" else 1.0

    def for_hull(self, was: Any, now: Any) -> Self:
        return self.model_copy(update={"hull_points": same_share(self.hull_points, was.hull, now.hull)})

    def plus(self, more: Self) -> Self:
        return super().plus(more).model_copy(update={"weapons": self.weapons + more.weapons})

    def _by_system(self, design: "D20Design") -> list[tuple["Weapon", list[WeaponState]]]:
        states: dict[str, list[WeaponState]] = {}
        for each in self.weapons:
            states.setdefault(each.name.casefold(), []).append(each)
        named = zip(design.weapons, weapon_names(design), strict=True)
        return [(weapon, states.get(name.casefold(), [])) for weapon, name in named]


def _spread(weapon: "Weapon", states: list[WeaponState]) -> list[int]:
    """Losses from a named arc come first, so that the others take what is still there."""
    banks = list(weapon.gun_sets())
    lost = [0] * len(banks)
    for state in sorted(states, key=lambda each: not each.arc):
        owed = state.lost
        for place, guns in reversed(list(enumerate(banks))):
            if state.arc.casefold() in ("", weapon_arc(weapon, guns).casefold()):
                taken = min(owed, guns.sets - lost[place])
                lost[place] += taken
                owed -= taken
    return lost
