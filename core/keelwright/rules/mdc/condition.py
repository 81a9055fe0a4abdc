"""What has happened to one ship."""

from keelwright.engine.condition import Condition


class MdcCondition(Condition):
    pass
