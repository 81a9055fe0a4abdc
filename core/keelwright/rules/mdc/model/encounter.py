"""What an M.D.C. encounter adds: starting velocity and house rules."""

from keelwright import limits
from keelwright.engine.model.condition import start_condition_field
from keelwright.engine.model.encounter import Encounter, Options, Placement
from keelwright.fields import field
from keelwright.rules.mdc.model.condition import MdcCondition
from keelwright.rules.mdc.model.design import MdcDesign
from keelwright.rules.mdc.model.timing import FiringRows


class MdcPlacement(Placement[MdcDesign]):
    condition: MdcCondition = start_condition_field()
    speed: float = field(
        "Speed",
        "How fast they are moving at the start, in miles a melee. No ship starts above its top speed.",
        default=0,
        unit="miles/melee",
        low=0,
        high=limits.POINTS,
    )
    course: float | None = field(
        "Course",
        "Which way they are moving, in degrees clockwise from +y. Left out, it is the way they face.",
        default=None,
        unit="°",
        low=-360,
        high=360,
        blank="ahead",
    )


class MdcOptions(Options):
    strike_on: int = field("Strike on", "A strike roll of this or more hits.", default=8, low=2, high=20)
    natural_20_doubles: bool = field(
        "Natural 20 doubles damage",
        "A natural 20 to strike does double damage. It hits whether this is on or off.",
        default=True,
    )
    firing_rows: FiringRows = field(
        "Firing rows",
        'Replace rows of the firing table: "2: 5, 11" puts two shots or actions on seconds 5 and 11.',
        default="",
        blank="standard",
    )


class MdcEncounter(Encounter[MdcPlacement, MdcOptions]):
    pass
