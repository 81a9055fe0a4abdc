"""Named characters, whose skills stand in for the crew's."""

from typing import TYPE_CHECKING, Any

from keelwright.fields import Model

if TYPE_CHECKING:
    from keelwright.rules.d6.design import D6Design


class Officers(Model):
    def changes(self, design: "D6Design") -> dict[str, Any]:
        """The design's attributes that they change."""
        return {}
