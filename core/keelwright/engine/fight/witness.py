"""Watching a fight without changing it. Most fights have no witness, and pay nothing for one. Compiled."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

if TYPE_CHECKING:
    from keelwright.engine.fight.base import Body, Combatant, Fight

# What became of a mount's chance to fire.
FIRED: Final = 0
OUT_OF_RANGE: Final = 1
OUT_OF_ARC: Final = 2
HELD: Final = 3


@mypyc_attr(allow_interpreted_subclasses=True)
class Witness:
    """`weapon` is a system's place in its design's `weapons`."""

    def volley(self, ship: Combatant, weapon: i64, source: Body, target: Body, is_hit: bool) -> None:
        """An attack roll was settled. `source` is the ship, or its missile."""

    def damage(self, ship: Combatant, weapon: i64, amount: int) -> None:
        """What an enemy ship lost to it, in the rule set's `damage_unit`, shields included."""

    def shots(self, ship: Combatant, weapon: i64, shots: i64, use: i64) -> None:
        """Each chance that a working, loaded mount has to fire while there is an enemy is reported once.

        It is OUT_OF_RANGE if no enemy is within its range, OUT_OF_ARC if those that are lie outside its arcs, and
        HELD if it could have fired and did not.
        """

    def moment(self, fight: Fight) -> None:
        """Something may have moved or fired: the end of a second, or of a ship's turn."""

    def round_over(self, fight: Fight) -> None:
        """Also called once before the first round."""
