"""Commands that a rule set answers, such as `helm`."""

from keelwright.rules import calculator
from keelwright_desktop.cli.output import print_json


def calculate(name: str, given: dict[str, str], as_json: bool) -> None:
    answer = calculator(name)(given)
    if as_json:
        print_json(answer.facts)
    else:
        print("\n".join(answer.working))
