import pytest

from keelwright.errors import BadInput


def refusal(action, *arguments):
    """The message with which the action refuses its input."""
    with pytest.raises(BadInput) as refused:
        action(*arguments)
    return str(refused.value)
