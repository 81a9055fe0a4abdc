"""A ship as it stands in a fight."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import Combatant
from keelwright.engine.fight.jumps import may_begin_plot
from keelwright.geometry import FRONT, REAR, RIGHT, arc_of, facing_of, length
from keelwright.rules.d6.fight.banks import Bank, Magazine
from keelwright.rules.d6.fight.blueprint import Blueprint
from keelwright.rules.d6.fight.tables import ALL_OUT, CAUTIOUS, DIE, HULL_LEFT, NO_EFFECT, SEVERE, STOP, units_at

NO_DODGE: Final = 0
DODGE: Final = 1
FULL_DODGE: Final = 2

NOT_ROLLED: Final = -1
NEVER: Final = -1

# What each ionized control adds to the difficulty of a jump.
IONIZED_JUMP: Final = 5

# What its captain steers by: the quarry, the menace astern, or a mark on the map.
ENGAGING: Final = 0
FLEEING: Final = 1
BOUND: Final = 2


@final
class Ship(Combatant):
    def __init__(self, name: str, side: i64, x: float, y: float, blueprint: Blueprint, captain: i64) -> None:
        super().__init__(name, side, x, y)
        self.blueprint = blueprint
        self.captain = captain
        # Its number within its side.
        self.berth: i64 = 0

        # The unit vector of its heading, the units it covered in its last move, and the round of that move.
        self.bow_x = 0.0
        self.bow_y = 1.0
        self.speed: i64 = STOP
        self.moved = 0.0
        self.moved_in: i64 = 0
        # 1 above the plane of battle, −1 below, and what being out of it is worth.
        self.elevation: i64 = 0
        self.z_bonus: i64 = 0
        self.thruster_rounds: i64 = 0
        # Of its present run at high speed or all-out: the rounds, progress to the next check, and checks so far.
        self.fast_rounds: i64 = 0
        self.strain: i64 = 0
        self.strain_checks: i64 = 0

        self.shields = blueprint.shields
        self.front_shield: i64 = 0
        self.right_shield: i64 = 0
        self.rear_shield: i64 = 0
        self.left_shield: i64 = 0

        # Lasting damage.
        self.worst_damage: i64 = NO_EFFECT
        self.maneuverability = blueprint.maneuverability
        self.lost_moves: i64 = 0
        self.has_hyperdrive = blueprint.has_hyperdrive
        self.plots_slowly = False
        self.astrogation_penalty: i64 = 0
        self.explodes_in: i64 = NEVER
        self.breaks_up_in: i64 = NEVER

        # Passing troubles: what they cost this round and next, or the last round that they last.
        self.ionized: i64 = 0
        self.ionized_next: i64 = 0
        self.slip: i64 = 0
        self.slip_next: i64 = 0
        self.power_fluctuates = False
        self.controls_dead_until: i64 = 0
        self.spins_until: i64 = 0
        self.strained_until: i64 = 0
        self.powered_down_until: i64 = 0
        self.grip: Grip | None = None
        self.helpless_rounds: i64 = 0
        self.withdrawing_rounds: i64 = 0
        self.last_attacker: Ship | None = None

        # This round's declaration: what is to be done, in which of the round's turns, and at what cost.
        self.ordered_speed: i64 = STOP
        self.has_helm_action = False
        self.dodge: i64 = NO_DODGE
        self.dodge_roll: i64 = NOT_ROLLED
        self.fires_first = False
        self.moves_on: i64 = 0
        self.shields_on: i64 = NEVER
        self.fires_from: i64 = 0
        self.fires_until: i64 = 0
        self.helm_penalty: i64 = 0
        self.gunnery_penalty: i64 = 0
        self.shields_penalty: i64 = 0

        # The GM's modifiers: points on the difficulty of hitting it, and pips on its own rolls.
        self.gm_defence: i64 = 0
        self.gm_attack: i64 = 0
        self.gm_damage: i64 = 0
        self.gm_piloting: i64 = 0
        self.gm_hull: i64 = 0
        self.gm_shields: i64 = 0

        self.banks = _banks(blueprint)
        # The longest range of what still works. It is below zero when nothing does.
        self.reach = 0.0
        self.plot = Plot()
        self.take_stock()

    def start_at(self, speed: i64) -> None:
        """As if it had been flying so all along."""
        self.speed = speed
        self.moved = as_float(self.units_at(speed))

    def is_leaving(self) -> bool:
        return self.withdrawing_rounds > 0

    def bulk(self) -> float:
        return self.blueprint.bulk

    def hull_share(self) -> float:
        return HULL_LEFT[max(i64(0), self.worst_damage)]

    def shield_share(self) -> float:
        return as_float(self.shields) / as_float(self.blueprint.shields) if self.blueprint.shields > 0 else 0.0

    def facing_degrees(self) -> float:
        return facing_of(self.bow_x, self.bow_y)

    def must_break_off(self, by_tactics: float) -> bool:
        """Nothing lies between severe damage and the end, so that meets even the lowest break-off point."""
        if self.worst_damage == NO_EFFECT:
            return False
        return super().must_break_off(by_tactics) or (self.worst_damage == SEVERE and self.mission.breaks_off_at > 0.0)

    def may_plot(self) -> bool:
        return self.has_hyperdrive and may_begin_plot(self)

    def rounds_to_plot(self) -> i64:
        return super().rounds_to_plot() * (2 if self.plots_slowly else 1)

    def jump_hindrances(self) -> list[tuple[str, int]]:
        found: list[tuple[str, int]] = []
        if self.astrogation_penalty > 0:
            found.append(("damaged hyperdrive", self.astrogation_penalty))
        if self.ionized > 0:
            found.append(("ionized", self.ionized * IONIZED_JUMP))
        return found

    def take_stock(self) -> None:
        """After a gun was lost or a magazine ran dry."""
        reach = -1.0
        for bank in self.banks:
            if bank.works():
                reach = max(reach, bank.battery.long)
        self.reach = reach
        self.plot.is_stale = True

    def is_in_control(self, round: i64) -> bool:
        return round > self.controls_dead_until and round > self.spins_until

    def can_act(self, round: i64) -> bool:
        return self.is_in_control(round) and round > self.powered_down_until

    def is_doomed(self) -> bool:
        return self.explodes_in != NEVER or self.breaks_up_in != NEVER

    def is_free_to_go(self, round: i64) -> bool:
        return self.can_act(round) and self.grip is None and not self.is_doomed()

    def top_speed(self, round: i64) -> i64:
        if round <= self.powered_down_until or self.grip is not None or self.blueprint.space == 0:
            return STOP
        top: i64 = ALL_OUT - self.lost_moves
        return min(top, i64(CAUTIOUS)) if round <= self.strained_until else top

    def keep_to_top_speed(self, round: i64) -> None:
        """Speed that is taken from a ship needs no roll for slowing down."""
        top = self.top_speed(round)
        self.speed = min(self.speed, top)
        self.ordered_speed = min(self.ordered_speed, top)
        if top == STOP:
            self.dodge = NO_DODGE

    def units_at(self, speed: i64) -> i64:
        return units_at(self.blueprint.space, speed)

    def ion_loss(self, pips: i64) -> i64:
        """What ionized controls take from a system of so many pips."""
        return -min(pips, self.ionized * DIE)

    def shield_on(self, arc: i64) -> i64:
        if arc == FRONT:
            return self.front_shield
        if arc == REAR:
            return self.rear_shield
        return self.right_shield if arc == RIGHT else self.left_shield

    def set_shield(self, arc: i64, pips: i64) -> None:
        if arc == FRONT:
            self.front_shield = pips
        elif arc == REAR:
            self.rear_shield = pips
        elif arc == RIGHT:
            self.right_shield = pips
        else:
            self.left_shield = pips

    def z_advantage_over(self, other: Ship) -> i64:
        return self.z_bonus if self.elevation != 0 and self.elevation != other.elevation else 0

    def distance_to(self, other: Ship) -> float:
        return length(other.x - self.x, other.y - self.y)

    def arc_toward(self, other: Ship) -> i64:
        return arc_of(self.bow_x, self.bow_y, other.x - self.x, other.y - self.y)


def _banks(blueprint: Blueprint) -> list[Bank]:
    banks: list[Bank] = []
    for battery in blueprint.batteries:
        if banks and banks[-1].battery.system == battery.system:
            banks.append(Bank(battery, banks[-1].magazine))
        else:
            banks.append(Bank(battery, Magazine(blueprint.ammo[battery.system])))
    return banks


@final
class Grip:
    """A tractor beam's hold. It lasts until the bank that made it fires in a later round."""

    def __init__(self, holder: Ship, bank: Bank, guns: i64) -> None:
        self.holder = holder
        self.bank = bank
        self.guns = guns
        self.made_in = bank.fired_in


@final
class Plot:
    """What a ship's captain has worked out. It is fight state, so that a fight can resume with any captain."""

    def __init__(self) -> None:
        # The enemies in view this round, the one it is after, and the one most likely to hurt it.
        self.contacts: list[Ship] = []
        self.quarry: Ship | None = None
        self.menace: Ship | None = None
        # The enemy that its target priority names, and the key ship that it is escorting.
        self.ordered: Ship | None = None
        self.ward: Ship | None = None
        self.course: i64 = ENGAGING
        # The mark that it is BOUND for, how wide of it is near enough, and how far short of it to stay.
        self.mark_x = 0.0
        self.mark_y = 0.0
        self.leeway = 0.0
        self.stands_off = 0.0
        # How far it has looked down the enemy's line.
        self.seen: i64 = 0
        self.is_stale = True
        self.best_range = 0.0
        # One bit for each arc that is worth turning to the quarry.
        self.best_arcs: i64 = 0
        # As its enemies see it: the harm that guns are now being given to do to it.
        self.pledged = 0.0
