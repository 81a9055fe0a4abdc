"""What has happened to one ship."""

from keelwright.engine.condition import Condition


class D20Condition(Condition):
    pass
