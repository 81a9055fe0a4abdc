"""Named characters at a ship's stations: what is the same in every game."""

from typing import TYPE_CHECKING, Any

from keelwright import limits
from keelwright.dice import DieCode
from keelwright.fields import Model, field

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design

AS_THE_CREW = "as the crew"


class Officer(Model):
    """Each rule set adds the skills of each station. One that is left blank is the crew's."""

    name: str = field(
        "Name",
        "The character at this station.",
        default="",
        blank="nobody named",
        longest=limits.NAME_LENGTH,
        rare=True,
    )


class Astrogator(Officer):
    skill: DieCode | None = field(
        "Astrogation", "The die code that this character rolls to plot a jump.", default=None, blank=AS_THE_CREW
    )

    def changes(self, design: "Design") -> dict[str, Any]:
        if self.skill is None:
            return {}
        return {"hyperdrive": design.hyperdrive.model_copy(update={"astrogation": self.skill})}


def station(label: str, help: str) -> Any:
    return field(label, help, default={}, rare=True)
