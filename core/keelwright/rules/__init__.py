"""The registry of rule sets. A new one is a folder here and a line in TITLES."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, cast

from keelwright.errors import BadInput
from keelwright.words import listed, quoted

if TYPE_CHECKING:
    from keelwright.engine.calculator import Calculator
    from keelwright.engine.ruleset import RuleSet

# The key names the folder, and with a capital the class in its ruleset.py.
TITLES = {
    "mdc": "M.D.C.",
    "d20": "d20",
    "d6": "D6",
}
DEFAULT = next(iter(TITLES))


def rule_set(name: object) -> "RuleSet":
    """By its key or its title."""
    wanted = str(name).strip().casefold()
    for key, title in TITLES.items():
        if wanted in (key, title.casefold()):
            return _loaded(key)
    known = listed([f'"{key}"' for key in TITLES], "or")
    raise BadInput.at(
        ("rules",), f"is missing. It must be {known}." if name is None else f"must be {known}, not {quoted(name)}."
    )


def rule_sets() -> tuple["RuleSet", ...]:
    return tuple(map(_loaded, TITLES))


def calculator(name: str) -> "Calculator":
    return next(rules.calculators[name] for rules in rule_sets() if name in rules.calculators)


@cache
def _loaded(key: str) -> "RuleSet":
    """Imported when first wanted: a list of ships needs no rule set, and most commands need only one."""
    module = import_module(f"{__name__}.{key}.ruleset")
    return cast("RuleSet", getattr(module, key.capitalize())(key, TITLES[key]))
