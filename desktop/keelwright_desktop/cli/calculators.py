"""Commands that a rule set answers, such as `helm`."""

from keelwright.engine.calculator import Answer
from keelwright.rules import calculator
from keelwright_desktop.cli.output import print_json


def calculate(name: str, given: dict[str, str], as_json: bool) -> None:
    print_answer(calculator(name)(given), as_json)


def print_answer(answer: Answer, as_json: bool) -> None:
    if as_json:
        print_json(answer.facts)
    else:
        print("\n".join(answer.working))
