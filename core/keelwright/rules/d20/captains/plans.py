"""How one design should fight another: from which arc and range, how fast, and how warily."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.geometry import FRONT
from keelwright.rules.d20.captains.doctrine import Doctrine
from keelwright.rules.d20.captains.estimates import ARCS, Threat, check_chance, past_dr
from keelwright.rules.d20.captains.helm import Engage, Helms
from keelwright.rules.d20.fight.attacks import ATTACK_RUN_BONUS
from keelwright.rules.d20.fight.blueprint import Blueprint
from keelwright.rules.d20.fight.defense import ATTACK_RUN_DEFENSE
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.stunts import APPROACH_DC, hull_dc
from keelwright.rules.d20.fight.tables import (
    ATTACK,
    BAND_ENDS,
    BANDS,
    COLLISION_DICE,
    COLLISION_DIE,
    CRUISING,
    DEFENSIVE,
    FULL_DEFENSE,
    LARGE,
    NORMAL,
    POINT_BLANK,
    RAMMING,
    SPEED_CHECKS,
    SPEED_DEFENSE,
    STANCE_ATTACK,
    band_of,
)

AS_GOOD: Final = 0.9
# Ammunition that is not fired now can be fired later, so only this share of its damage is lost by waiting.
PERISHABLE: Final = 0.5
_NOTHING: Final = 1e-6
_UNKNOWN: Final = -1.0


def usual_speed(blueprint: Blueprint) -> i64:
    return min(blueprint.top_speed, ATTACK)


@final
class Plan:
    def __init__(
        self,
        mine: Blueprint,
        theirs: Blueprint,
        is_loaded: bool,
        doctrine: Doctrine,
        helms: Helms,
        collision_multiplier: i64,
    ) -> None:
        self.offence = Threat(mine, theirs)
        self.danger = Threat(theirs, mine)
        self.is_loaded = is_loaded
        self.caution = doctrine.caution
        self.their_aim: i64 = SPEED_CHECKS[usual_speed(theirs)]
        self.their_dodge: i64 = SPEED_DEFENSE[usual_speed(theirs)]
        # A faster enemy cannot be held at a range that does not suit it.
        self.their_lunge: i64 = theirs.squares[RAMMING] if theirs.squares[RAMMING] > mine.squares[RAMMING] else 0
        self.speed = usual_speed(mine)
        self.stance: i64 = NORMAL
        self.arc: i64 = FRONT
        self.band: i64 = POINT_BLANK
        # The enemy's fire is weighed against the most that it can do at any range.
        self.worst_danger = _NOTHING
        for band in range(i64(BANDS)):
            self.worst_danger = max(self.worst_danger, self._danger(band, SPEED_DEFENSE[self.speed]))

        self.worth = self._map_positions()
        self.helm = Engage(mine, doctrine.has_tricks, self.worth, self.band)
        self.helms = helms
        self.salvos = [_UNKNOWN] * ((FULL_DEFENSE + 1) * ARCS * BANDS)
        self.damage = self._damage(self.arc, self.band, SPEED_CHECKS[self.speed])

        # What it could do by slowing down and taking any risk.
        self.most_damage = 0.0
        for arc in range(i64(ARCS)):
            for band in range(i64(BANDS)):
                self.most_damage = max(self.most_damage, self._damage(arc, band, 0))

        self.makes_runs = self.strafes = False
        if doctrine.has_tricks:
            best = self._pick_speed_and_stance(mine)
            aim, dodge = SPEED_CHECKS[self.speed] + ATTACK_RUN_BONUS, SPEED_DEFENSE[self.speed] + ATTACK_RUN_DEFENSE
            self.makes_runs = self._merit(self.arc, self.band, aim, dodge) > best
            may_strafe = theirs.size >= LARGE and mine.size < theirs.size and not mine.is_capital
            self.strafes = may_strafe and self._strafing_merit(mine, theirs, collision_multiplier) > best

    def worth_of(self, arc: i64, gap: i64) -> float:
        """Having the enemy there, from 0 to 1."""
        band = band_of(gap)
        return self.worth[arc * BANDS + band] if band < BANDS else 0.0

    def salvo(self, stance: i64, arc: i64, gap: i64) -> float:
        """The damage that it would give up by not firing at an enemy there."""
        band = band_of(gap)
        if band == BANDS:
            return 0.0
        place = (stance * ARCS + arc) * BANDS + band
        if self.salvos[place] < 0.0:
            aim: i64 = SPEED_CHECKS[self.speed] + STANCE_ATTACK[stance]
            free = self.offence.of_arc(arc, band, aim, self.their_dodge, False, stance != FULL_DEFENSE)
            whole = self.offence.of_arc(arc, band, aim, self.their_dodge, self.is_loaded, stance != FULL_DEFENSE)
            self.salvos[place] = free + PERISHABLE * (whole - free)
        return self.salvos[place]

    def is_best_arc(self, arc: i64, gap: i64) -> bool:
        """Whether it can fire, and turning would gain it little at this range."""
        worth = self.worth_of(arc, gap)
        for other in range(i64(ARCS)):
            if worth < AS_GOOD * self.worth_of(other, gap):
                return False
        return worth > 0.0

    def _damage(self, arc: i64, band: i64, aim: i64) -> float:
        return self.offence.of_arc(arc, band, aim, self.their_dodge, self.is_loaded)

    def _danger(self, band: i64, dodge: i64) -> float:
        edge: i64 = BAND_ENDS[band]
        worst = 0.0
        for theirs in range(band_of(max(0, edge - self.their_lunge)), min(BANDS, band_of(edge + self.their_lunge) + 1)):
            worst = max(worst, self.danger.at_worst(theirs, self.their_aim, dodge))
        return worst

    def _weighed(self, damage: float, danger: float) -> float:
        return damage / (1.0 + self.caution * danger / self.worst_danger)

    def _merit(self, arc: i64, band: i64, aim: i64, dodge: i64) -> float:
        return self._weighed(self._damage(arc, band, aim), self._danger(band, dodge))

    def _map_positions(self) -> list[float]:
        merits: list[float] = []
        best = _NOTHING
        for arc in range(i64(ARCS)):
            for band in range(i64(BANDS)):
                merit = self._merit(arc, band, SPEED_CHECKS[self.speed], SPEED_DEFENSE[self.speed])
                merits.append(merit)
                # Of two ranges that are as good, the longer is sooner reached.
                if merit >= best:
                    best, self.arc, self.band = merit, arc, band
        return [merit / best for merit in merits]

    def _pick_speed_and_stance(self, mine: Blueprint) -> float:
        best = 0.0
        fastest = self.speed
        for speed in range(min(mine.top_speed, CRUISING), fastest + 1):
            for stance in range(i64(DEFENSIVE + 1 if speed > 0 else NORMAL + 1)):
                aim, dodge = SPEED_CHECKS[speed] + STANCE_ATTACK[stance], SPEED_DEFENSE[speed] + mine.dodge[stance]
                # Speed is worth a little in itself: a faster ship has more choice of where to be.
                merit = self._merit(self.arc, self.band, aim, dodge) * (1.0 + 0.1 * as_float(speed - fastest))
                if merit > best:
                    best, self.speed, self.stance = merit, speed, stance
        return self._merit(
            self.arc,
            self.band,
            SPEED_CHECKS[self.speed] + STANCE_ATTACK[self.stance],
            SPEED_DEFENSE[self.speed] + mine.dodge[self.stance],
        )

    def _strafing_merit(self, mine: Blueprint, theirs: Blueprint, collision_multiplier: i64) -> float:
        aim: i64 = SPEED_CHECKS[self.speed]
        dodge: i64 = SPEED_DEFENSE[self.speed]
        clear = check_chance(APPROACH_DC - mine.maneuver.total - aim)
        close = clear * check_chance(hull_dc(theirs.size) - mine.maneuver.total - aim)
        crash = past_dr(COLLISION_DICE[mine.size], COLLISION_DIE[self.speed], collision_multiplier, 0, mine.dr)
        danger = close * self.danger.to_a_strafer(self.their_aim, dodge)
        danger += (1.0 - close) * self._danger(POINT_BLANK, dodge) + (1.0 - clear) * crash
        return self._weighed(clear * self._damage(FRONT, POINT_BLANK, aim), danger)


@final
class Almanac:
    """One captain's plans for the designs of one encounter, each made when it is first needed."""

    def __init__(self, doctrine: Doctrine, collision_multiplier: i64) -> None:
        self.doctrine = doctrine
        self.collision_multiplier = collision_multiplier
        self.plans: list[list[Plan | None]] = []
        self.helms_by_design: dict[int, Helms] = {}

    def helms(self, ship: Ship) -> Helms:
        helms = self.helms_by_design.get(ship.blueprint.number)
        if helms is None:
            helms = self.helms_by_design[ship.blueprint.number] = Helms(ship.blueprint)
        return helms

    def plan(self, ship: Ship, enemy: Ship) -> Plan:
        is_loaded = ship.rounds_left > 0
        row, column = ship.blueprint.number, 2 * enemy.blueprint.number + (1 if is_loaded else 0)
        while len(self.plans) <= row:
            self.plans.append([])
        plans = self.plans[row]
        while len(plans) <= column:
            plans.append(None)
        plan = plans[column]
        if plan is None:
            plan = Plan(
                ship.blueprint, enemy.blueprint, is_loaded, self.doctrine, self.helms(ship), self.collision_multiplier
            )
            plans[column] = plan
        return plan
