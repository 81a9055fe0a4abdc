"""Named characters at a ship's stations: what is the same in every game."""

from typing import Any

from keelwright import limits
from keelwright.dice import DieCode
from keelwright.fields import Model, field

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


def station(label: str, help: str) -> Any:
    return field(label, help, default={}, rare=True)


class Officers(Model):
    """Each rule set declares the stations that roll anything again, with their skills."""

    helm: Officer = station("Helm", "Who flies the ship.")
    guns: Officer = station("Guns", "Who fires its guns.")
    shields: Officer = station("Shields", "Who tends its shields.")
    astrogation: Astrogator = station("Astrogation", "Who plots its jumps.")

    def changes(self, design: Any) -> dict[str, Any]:
        """The design's attributes that they change."""
        if self.astrogation.skill is None:
            return {}
        return {"hyperdrive": design.hyperdrive.model_copy(update={"astrogation": self.astrogation.skill})}


def officers_field() -> Any:
    """The `officers` of a design, whose type each rule set gives."""
    return field("Officers", "Named characters at the ship's stations.", default={}, rare=True)


def given(**skills: object) -> dict[str, Any]:
    """Those that are not left to the crew."""
    return {key: skill for key, skill in skills.items() if skill is not None}
