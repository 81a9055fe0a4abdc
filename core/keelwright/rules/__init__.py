"""The registry of rule sets. A new one is a folder here and a line in RULE_SETS."""

from keelwright.engine.calculator import Calculator
from keelwright.engine.ruleset import RuleSet
from keelwright.errors import BadInput
from keelwright.rules.d6.ruleset import D6
from keelwright.rules.d20.ruleset import D20
from keelwright.rules.mdc.ruleset import Mdc
from keelwright.words import listed, quoted

RULE_SETS: tuple[RuleSet, ...] = (Mdc(), D20(), D6())
DEFAULT = RULE_SETS[0]


def rule_set(key: object) -> RuleSet:
    for rules in RULE_SETS:
        if str(key).strip().casefold() in (rules.key, rules.title.casefold()):
            return rules
    known = listed([f'"{rules.key}"' for rules in RULE_SETS], "or")
    raise BadInput.at(
        ("rules",), f"is missing. It must be {known}." if key is None else f"must be {known}, not {quoted(key)}."
    )


def calculator(name: str) -> Calculator:
    return next(rules.calculators[name] for rules in RULE_SETS if name in rules.calculators)
