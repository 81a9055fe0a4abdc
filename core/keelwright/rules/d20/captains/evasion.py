"""Living through missiles: outrunning them, dodging them, or flying up to them with point defense."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.arithmetic import as_float
from keelwright.rules.d20.captains.estimates import hit_chance, toughness
from keelwright.rules.d20.captains.gambits import FIRE
from keelwright.rules.d20.captains.gunnery import MISSILES_WATCHED, kill_chance, missile_danger
from keelwright.rules.d20.captains.helm import Fix, Helms, faster
from keelwright.rules.d20.captains.plans import Plan
from keelwright.rules.d20.captains.repertoire import Leg
from keelwright.rules.d20.fight.actions import FULL_ROUND
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.grid import arc_toward, distance, share
from keelwright.rules.d20.fight.missiles import MISSILE_SPEED
from keelwright.rules.d20.fight.pieces import Missile, Ship
from keelwright.rules.d20.fight.tables import (
    DEFENSIVE,
    FULL_DEFENSE,
    NORMAL,
    POINT_BLANK,
    POINT_BLANK_END,
    SPEED_CHECKS,
    SPEED_DEFENSE,
    STANCE_ATTACK,
    STATIONARY,
)

# Missiles that would take less than this share of the ship are not worth leaving its course for.
WORTH_MEETING: Final = 0.25
# Missiles that should beat their target so many times over are sure to finish it, unless it runs.
SURE_KILL: Final = 1.6
# A missile that is dodged comes round again, so a round's fire counts for this much more than a round's safety.
KEENNESS: Final = 2.5
# How fast, and how far, that falls as the quarry's own danger from missiles grows.
DOOM: Final = 0.6
LEAST_KEEN: Final = 0.2
# The share of a missile's damage that shooting it down saves.
SAVED: Final = 0.8
# By how much another turn must be better before the ship leaves its course.
MARGIN: Final = 0.03


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Choice:
    """The best turn found so far: the share of its quarry that the ship takes off, less the share that it loses."""

    def __init__(self, ship: Ship, quarry: Ship | None, plan: Plan | None) -> None:
        self.ship = ship
        self.quarry = quarry
        self.plan = plan
        self.keenness = 0.0 if quarry is None else _keenness(quarry)
        self.merit = -1e9
        self.leg: Leg | None = None
        self.speed: i64 = STATIONARY
        self.stance: i64 = NORMAL
        self.fires = False

    def weigh(self, leg: Leg, speed: i64, stance: i64, fires: bool) -> None:
        ship, quarry, plan = self.ship, self.quarry, self.plan
        gain = 0.0
        if fires and quarry is not None and plan is not None:
            fix = Fix(leg, ship, quarry)
            gain = plan.salvo(stance, fix.arc, fix.gap) * self.keenness
        merit = gain - harm(ship, leg, speed, stance, fires) / toughness(ship)
        if merit > self.merit:
            self.merit, self.leg, self.speed, self.stance, self.fires = merit, leg, speed, stance, fires

    def weigh_escapes(self, helms: Helms) -> None:
        ship = self.ship
        speed = faster(ship)
        x, y = _middle_of_the_missiles(ship)
        self.weigh(helms.flee.leg(ship, x, y, speed, FULL_ROUND), speed, DEFENSIVE, False)
        if self.quarry is None and self.merit == 0.0:
            # It is out of their reach, and has nothing else to do.
            return
        away = helms.flee.leg(ship, x, y, speed, 1)
        self.weigh(away, speed, DEFENSIVE, True)
        self.weigh(away, speed, FULL_DEFENSE, True)

    def weigh_point_defense(self, helms: Helms) -> None:
        ship = self.ship
        if ship.blueprint.has_point_defense:
            speed = faster(ship)
            missile = _nearest_missile(ship)
            toward = helms.meet.leg(ship, missile.column - ship.column, missile.row - ship.row, speed, 1)
            self.weigh(toward, speed, NORMAL, True)

    def carry_out(self, withdraws: bool) -> Declaration:
        assert self.leg is not None
        self.ship.plot.intend(self.leg.move, FIRE if self.fires else None)
        return Declaration(self.speed, self.stance, withdraws)


def evade(
    battle: Battle, ship: Ship, quarry: Ship, plan: Plan, leg: Leg, speed: i64, stance: i64
) -> Declaration | None:
    """None if the ship does better to press on along the leg that it had in mind."""
    if missile_danger(ship) < WORTH_MEETING * toughness(ship):
        return None
    # Running scatters a fleet and drags the fight out, so it is kept for the last enemy.
    may_run = len(battle.fleets[quarry.side]) == 1
    if not ship.blueprint.has_point_defense:
        is_mutual = may_run and _is_doomed(quarry) and _is_doomed(ship)
        return ride_out(ship, plan.helms) if is_mutual else None
    choice = Choice(ship, quarry, plan)
    choice.weigh(leg, speed, stance, True)
    pressing_on = choice.merit = choice.merit + MARGIN
    for warier in range(stance + 1, FULL_DEFENSE + 1):
        choice.weigh(leg, speed, warier, True)
    choice.weigh_point_defense(plan.helms)
    if may_run:
        choice.weigh_escapes(plan.helms)
    return choice.carry_out(False) if choice.merit > pressing_on else None


def ride_out(ship: Ship, helms: Helms) -> Declaration:
    """With nothing left to do but live."""
    if not ship.inbound or ship.blueprint.top_speed == STATIONARY:
        ship.plot.intend(FIRE, None)
        return Declaration(ship.speed)
    choice = Choice(ship, None, None)
    choice.weigh_escapes(helms)
    choice.weigh_point_defense(helms)
    return choice.carry_out(False)


def flee(ship: Ship, enemy: Ship, helms: Helms, withdraws: bool) -> Declaration:
    speed = faster(ship)
    choice = Choice(ship, None, None)
    choice.weigh(helms.flee.fix(ship, enemy, speed, FULL_ROUND).leg, speed, DEFENSIVE, False)
    if ship.inbound:
        choice.weigh(helms.flee.fix(ship, enemy, speed, 1).leg, speed, FULL_DEFENSE, False)
    return choice.carry_out(withdraws)


def _is_doomed(ship: Ship) -> bool:
    return missile_danger(ship) >= SURE_KILL * toughness(ship)


def _keenness(quarry: Ship) -> float:
    """What a point of damage to it is worth: less, if the missiles in flight will see to it."""
    return KEENNESS * max(LEAST_KEEN, 1.0 - DOOM * missile_danger(quarry) / toughness(quarry)) / toughness(quarry)


def _watched(ship: Ship) -> i64:
    return min(i64(len(ship.inbound)), MISSILES_WATCHED)


def harm(ship: Ship, leg: Leg, speed: i64, stance: i64, fires: bool) -> float:
    """What the missiles should do before the ship's next turn, less what its point defense saves it for good."""
    if not ship.inbound:
        return 0.0
    column, row = leg.end(ship)
    defense = ship.blueprint.defense.total + i64(SPEED_DEFENSE[speed]) + i64(ship.blueprint.dodge[stance])
    total = 0.0
    alongside = 0.0
    mark: Missile | None = None
    watched = _watched(ship)
    for place in range(watched):
        missile = ship.inbound[place]
        gap = distance(missile.column - column, missile.row - row)
        if gap <= MISSILE_SPEED:
            total += hit_chance(defense - missile.bank.bonus.total) * as_float(ship.blast_of(missile))
            if gap <= POINT_BLANK_END:
                alongside += 1.0
                mark = missile
    if fires and mark is not None:
        arc = arc_toward(leg.facing_after(ship), mark.column - column, mark.row - row)
        kills = 0.0
        for bank in ship.blueprint.banks:
            if bank.is_point_defense and bank.bears(arc, POINT_BLANK):
                aim: i64 = SPEED_CHECKS[speed] + STANCE_ATTACK[stance]
                kills += kill_chance(bank, mark, 0, aim) * as_float(bank.attacks)
        total -= min(kills, alongside) * as_float(ship.blast_of(mark)) * SAVED
    return total * as_float(len(ship.inbound)) / as_float(watched)


def _middle_of_the_missiles(ship: Ship) -> tuple[i64, i64]:
    x: i64 = 0
    y: i64 = 0
    watched = _watched(ship)
    for place in range(watched):
        missile = ship.inbound[place]
        x += missile.column - ship.column
        y += missile.row - ship.row
    return share(x, 1, watched), share(y, 1, watched)


def _nearest_missile(ship: Ship) -> Missile:
    nearest = ship.inbound[0]
    for place in range(i64(1), _watched(ship)):
        if ship.distance_to(ship.inbound[place]) < ship.distance_to(nearest):
            nearest = ship.inbound[place]
    return nearest
