"""What has happened to one ship."""

from keelwright.engine.condition import Condition


class D6Condition(Condition):
    pass
