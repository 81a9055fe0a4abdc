"""Named characters, whose skills stand in for the crew's."""

from typing import TYPE_CHECKING, Any

from keelwright.dice import DieCode
from keelwright.engine.model.officers import AS_THE_CREW, Officer, Officers, given, station
from keelwright.fields import field

if TYPE_CHECKING:
    from keelwright.rules.d6.model.design import D6Design


def _skill(label: str, help: str) -> Any:
    return field(label, help, default=None, blank=AS_THE_CREW)


class Pilot(Officer):
    piloting: DieCode | None = _skill("Piloting", "This character’s own, for helm rolls and dodges.")
    perception: DieCode | None = _skill("Perception", "This character’s own, for initiative.")


class Gunner(Officer):
    gunnery: DieCode | None = _skill("Gunnery", "This character’s own, for every attack that the ship makes.")


class ShieldOperator(Officer):
    skill: DieCode | None = _skill("Shields skill", "This character’s own, for angling the shields.")


class D6Officers(Officers):
    helm: Pilot = station("Helm", "Who flies the ship.")
    guns: Gunner = station("Guns", "Who fires its guns, or directs their crews.")
    shields: ShieldOperator = station("Shields", "Who angles its shields.")

    def changes(self, design: "D6Design") -> dict[str, Any]:
        helm = given(piloting=self.helm.piloting, perception=self.helm.perception)
        own = helm | given(gunnery=self.guns.gunnery, shields=self.shields.skill)
        return super().changes(design) | ({"crew": design.crew.model_copy(update=own)} if own else {})
