"""Named characters, whose skills stand in for the crew's."""

from typing import TYPE_CHECKING, Any

from keelwright.fields import Model

if TYPE_CHECKING:
    from keelwright.rules.mdc.design import MdcDesign


class Officers(Model):
    def changes(self, design: "MdcDesign") -> dict[str, Any]:
        """The design's attributes that they change."""
        return {}
