"""Advice in words and tables, for the window and the command line alike."""

import math
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from keelwright.display.blocks import Block, Prose, Table
from keelwright.geometry import FACE_NAMES
from keelwright.odds.advice import Advice, WeaponUse, Worth
from keelwright.rules import rule_set
from keelwright.words import counted, listed, percent

# A system that loses this share of its chances for one reason is worth a word.
_MOSTLY = 0.5
_MOST_NAMED = 4

KEY = (
    "Worth is in points of that share, from the same dice with and without the change. A figure within its margin "
    "is only noise. No range and no arc are the shares of a system’s chances to fire that it lost that way. "
    "A system that does little damage can still matter, by stopping missiles or changing how the captains fly."
)


def headline(advice: Advice) -> str:
    return f"It wins {percent(advice.share)} of {counted(advice.fights, 'fight')}."


def report(advice: Advice) -> list[Block]:
    """Whatever is not measured yet is left out, or shown as an ellipsis."""
    worths = [*advice.weapon_worths, *[None] * (len(advice.weapons) - len(advice.weapon_worths))]
    weapons = [
        (use.name, _shown(worth), *(_share(each) for each in (use.damage, use.out_of_range, use.out_of_arc)))
        for use, worth in zip(advice.weapons, worths, strict=True)
    ]
    if advice.hangar:
        weapons.append(("Carried craft", _shown(advice.hangar), "", "", ""))
    steps = sorted(advice.upgrades, key=lambda each: (not each[1].is_clear, -each[1].gain * each[1].is_clear))
    firepower = _firepower(advice)
    arcs = tuple(
        (FACE_NAMES[arc].title(), _share(power / max(firepower)) if power else "blind", _share(attacks))
        for arc, (power, attacks) in enumerate(zip(firepower, advice.attacked_from, strict=True))
    )
    tables = (
        Table("What one step more is worth", ("Change", "Worth"), tuple((text, _shown(each)) for text, each in steps)),
        Table("Weapons", ("System", "Worth", "Damage", "No range", "No arc"), tuple(weapons)),
        Table("Arcs", ("Arc", "Firepower, of its best", "Attacks on it"), arcs),
    )
    return [Prose("In short", tuple(findings(advice))), *(table for table in tables if table.rows)]


def to_json(advice: Advice) -> dict[str, Any]:
    def worth(each: Worth | None) -> dict[str, Any] | None:
        return None if each is None else asdict(each) | {"clear": each.is_clear}

    arcs = zip(FACE_NAMES, _firepower(advice), advice.attacked_from, strict=False)
    weapons = zip(advice.weapons, advice.weapon_worths, strict=True)
    return {
        "name": advice.design.name,
        "fights": advice.fights,
        "share": advice.share,
        "findings": [f"{lead} {text}" for lead, text in findings(advice)],
        "upgrades": [{"change": label, "worth": worth(each)} for label, each in advice.upgrades],
        "weapons": [asdict(use) | {"worth": worth(each)} for use, each in weapons],
        "arcs": [{"arc": arc, "blind": not power, "attacks": attacks} for arc, power, attacks in arcs],
        "turrets": worth(advice.turrets),
        "hangar": worth(advice.hangar),
    }


def findings(advice: Advice) -> Iterator[tuple[str, str]]:
    """A lead and a sentence for each thing that the fights show clearly."""
    if not advice.weapons and not advice.design.hangar.craft:
        yield "Unarmed.", "Give it a weapon, and there will be more to say."
    elif advice.share in (0, 1):
        yield "One-sided.", "Every fight ends the same way, so small changes cannot show. Try other opponents."
    if gains := [each for each in advice.upgrades if each[1].is_clear and each[1].gain > 0]:
        label, best = max(gains, key=lambda each: each[1].gain)
        rivals = [text for text, each in gains if text != label and best.gain - each.gain < _joint_margin(best, each)]
        also = f" Too close to it to tell apart: {'; '.join(rivals)}." if rivals else ""
        lead = "Best step so far." if advice.upgrades_to_come else "Best next step."
        yield lead, f"{label}, worth {_shown(best)} points.{also}"
    tried = list(zip(advice.weapons, advice.weapon_worths, strict=False))
    for lead, names, text in (
        ("Earning their place.", [use.name for use, each in tried if each.is_clear and each.gain > 0], ""),
        (
            "In the way.",
            [use.name for use, each in tried if each.is_clear and each.gain < 0],
            "It does better without ",
        ),
        ("Not missed.", [use.name for use, each in tried if not each.is_clear], "No clear loss without "),
    ):
        if names and 0 < advice.share < 1:
            yield lead, f"{text}{_some(names)}."
    troubles: dict[str, list[str]] = {}
    for use in advice.weapons:
        troubles.setdefault(_trouble(use), []).append(use.name)
    yield from ((lead, f"{_some(names)}.") for lead, names in troubles.items() if lead)
    yield from _blind_arcs(advice)


def _blind_arcs(advice: Advice) -> Iterator[tuple[str, str]]:
    blind = [arc for arc, power in enumerate(_firepower(advice)) if not power]
    turrets = ""
    if advice.turrets:
        worth = f"be worth {_shown(advice.turrets)} points" if advice.turrets.is_clear else "make no clear difference"
        turrets = f" Putting every weapon on a turret would {worth}."
    if blind and advice.weapons:
        attacks = _share(sum(advice.attacked_from[arc] for arc in blind))
        names = listed(FACE_NAMES[arc] for arc in blind)
        yield f"Blind to the {names}.", f"{attacks} of the attacks on it come from there.{turrets}"
    elif advice.weapons:
        yield "No blind arc.", f"Something bears in every direction.{turrets}"


def _trouble(use: WeaponUse) -> str:
    if not use.fired:
        if not use.out_of_range and not use.out_of_arc:
            return "Never fired."
        return "Never bearing." if use.out_of_arc else "Never in range."
    if use.out_of_range >= _MOSTLY:
        return "Mostly out of range."
    return "Mostly not bearing." if use.out_of_arc >= _MOSTLY else ""


def _firepower(advice: Advice) -> tuple[float, ...]:
    return rule_set(advice.design.rules).silhouette(advice.design).firepower


def _joint_margin(one: Worth, other: Worth) -> float:
    return math.hypot(one.margin, other.margin)


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names)


def _share(share: float) -> str:
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def _shown(worth: Worth | None) -> str:
    if worth is None:
        return "…"
    margin = f"± {100 * worth.margin:.1f}"
    return f"{100 * worth.gain:+.1f} {margin}".replace("-", "−") if worth.is_clear else f"none seen, {margin}"
