"""What the GM can overrule. Most dials are keyed by the attribute of the ship that they set."""

from collections.abc import Sequence
from typing import Any

from keelwright import limits
from keelwright.engine.fight.base import DESTROYED, DISABLED
from keelwright.engine.table.questions import Blank, Flag, Number, Pick
from keelwright.engine.table.umpire import Dials
from keelwright.geometry import FACE_NAMES, FRONT
from keelwright.rules.d6.fight.blueprint import UNLIMITED
from keelwright.rules.d6.fight.endings import TAKEN_AFTER
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.shields import burn_out
from keelwright.rules.d6.fight.ship import NEVER, NO_DODGE, NOT_ROLLED, Ship
from keelwright.rules.d6.fight.tables import ALL_OUT, DIE, LIGHT, NO_EFFECT, SEVERE, STOP, THRUSTER_ROUNDS, WRECKED
from keelwright.rules.d6.model.codes import signed_code
from keelwright.rules.d6.model.terms import SPEEDS, result_key
from keelwright.rules.d6.model.weapon import ARCS
from keelwright.rules.d6.table.declaring import speed_options
from keelwright.rules.d6.table.defending import code_options
from keelwright.rules.d6.table.gauges import HEIGHTS, MODIFIERS
from keelwright.rules.d6.table.turns import round_in_play

_MOST_DICE = 8 * DIE
_MOST_POINTS = 100
_CHANGES = [(pips, signed_code(pips) if pips else "none") for pips in range(_MOST_DICE, -_MOST_DICE - 1, -1)]
_LAST_ROUNDS = {
    "controls_dead_until": "Controls dead",
    "spins_until": "Spinning",
    "strained_until": "Engines strained",
    "powered_down_until": "Powered down",
    "explodes_in": "Explodes",
    "breaks_up_in": "Breaks up",
}


def dials(fight: D6Fight, ship: Ship) -> list[Dials]:
    last_rounds = [
        Number(key, label, max(0, getattr(ship, key)), 0, limits.ROUNDS, help="The round’s number, or 0 for none.")
        for key, label in _LAST_ROUNDS.items()
    ]
    modifiers: list[Blank] = [Pick(key, label, getattr(ship, key), _CHANGES) for key, label in MODIFIERS.items()]
    modifiers.append(Number("gm_defence", "Difficulty to hit it", ship.gm_defence, -_MOST_POINTS, _MOST_POINTS))
    groups: dict[str, Sequence[Blank]] = {
        "Damage": _damage(ship),
        "Shields": _shields(ship),
        "Helm": _helm(fight, ship),
        "Weapons": _weapons(ship),
        "Modifiers": modifiers,
        "Passing troubles": _troubles(ship),
        "At the end of round": last_rounds,
    }
    return [Dials(title, blanks) for title, blanks in groups.items() if blanks]


def turn_dial(fight: D6Fight, ship: Ship, key: str, value: Any) -> None:
    what, _, which = key.partition(" ")
    if what == "guns":
        bank = ship.banks[int(which)]
        bank.guns, bank.offline = value, min(bank.offline, bank.battery.guns - value)
    elif what == "ammo":
        ship.banks[int(which)].magazine.shots = value
    elif what == "shields":
        _set_shields(ship, which, value)
    elif key == "speed":
        ship.speed = ship.ordered_speed = SPEEDS.index(value)
    elif key == "held":
        ship.grip = ship.grip if value else None
    else:
        setattr(ship, key, (value or NEVER) if key in ("explodes_in", "breaks_up_in") else value)
    if ship.worst_damage == WRECKED or ship.lost_moves > ALL_OUT:
        fight.retire(ship, DESTROYED)
    elif ship.lost_moves == ALL_OUT:
        fight.retire(ship, DISABLED)
    else:
        _settle(fight, ship)


def bring_in(fight: D6Fight, ship: Ship) -> None:
    """It is rid of whatever took it out. If the others have declared, it acts from the next round."""
    ship.worst_damage, ship.lost_moves = min(ship.worst_damage, SEVERE), min(ship.lost_moves, ALL_OUT - 1)
    ship.explodes_in = ship.breaks_up_in = ship.moves_on = ship.shields_on = NEVER
    ship.controls_dead_until = ship.helpless_rounds = ship.withdrawing_rounds = ship.fires_from = ship.fires_until = 0
    ship.helm_penalty = ship.gunnery_penalty = ship.shields_penalty = 0
    ship.dodge, ship.dodge_roll, ship.ordered_speed = NO_DODGE, NOT_ROLLED, ship.speed
    ship.grip, ship.has_helm_action, ship.has_arrived, ship.rounds_plotted = None, False, False, -1
    ship.from_x, ship.from_y = ship.x, ship.y
    _settle(fight, ship)
    fight.bring_on(ship)


def _settle(fight: D6Fight, ship: Ship) -> None:
    """What follows from a change, as it would from the dice."""
    now = round_in_play(fight)
    ship.take_stock()
    ship.keep_to_top_speed(now)
    if ship.ordered_speed in (STOP, ALL_OUT) or not ship.is_in_control(now):
        ship.dodge = NO_DODGE


def _damage(ship: Ship) -> list[Blank]:
    levels = [(result, result_key(result)) for result in (NO_EFFECT, *range(LIGHT, WRECKED + 1))]
    blanks: list[Blank] = [
        Pick("worst_damage", "Level", ship.worst_damage, levels, help="Nothing is rolled on the damage table."),
        Number(
            "lost_moves", "Lost moves", ship.lost_moves, 0, ALL_OUT + 1, help="Four disable it, and five destroy it."
        ),
    ]
    if full := ship.blueprint.maneuverability:
        blanks.append(Pick("maneuverability", "Maneuverability", ship.maneuverability, code_options(full)))
    if ship.mission.has_hyperdrive:
        blanks += [
            Flag("has_hyperdrive", "Hyperdrive works", ship.has_hyperdrive),
            Flag("plots_slowly", "Slow to plot", ship.plots_slowly),
            Number("astrogation_penalty", "Jumps harder by", ship.astrogation_penalty, 0, _MOST_POINTS),
        ]
    return blanks


def _shields(ship: Ship) -> list[Blank]:
    options = code_options(ship.blueprint.shields)
    arcs = [
        Pick(f"shields {FACE_NAMES[arc]}", FACE_NAMES[arc].title(), ship.shield_on(arc), options)
        for arc in sorted(ARCS)
    ]
    return [Pick("shields", "In all", ship.shields, options), *arcs] if ship.blueprint.shields else []


def _set_shields(ship: Ship, arc_name: str, pips: int) -> None:
    """An arc takes its dice from the others. Dice that are given back go to the strongest arc."""
    if arc_name:
        arc = FACE_NAMES.index(arc_name)
        ship.set_shield(arc, pips)
        ship.shields = max(ship.shields, pips)
        burn_out(ship, 0, arc + 1)
    elif pips < ship.shields:
        burn_out(ship, ship.shields - pips, FRONT)
    else:
        strongest = max(sorted(ARCS), key=ship.shield_on)
        ship.set_shield(strongest, ship.shield_on(strongest) + pips - ship.shields)
        ship.shields = pips


def _helm(fight: D6Fight, ship: Ship) -> list[Blank]:
    bonuses = code_options(max(_MOST_DICE, ship.z_bonus))
    return [
        Pick("speed", "Speed", SPEEDS[ship.speed], speed_options(ship, ship.top_speed(round_in_play(fight)))),
        Pick("elevation", "Height", ship.elevation, list(HEIGHTS.items())),
        Pick("z_bonus", "Z-axis bonus", ship.z_bonus, bonuses, help="On its attacks while it is out of the plane."),
        Number("strain", "Strain", ship.strain, 0, int(fight.house.high_strain) - 1, help="In rounds at high speed."),
        Number("strain_checks", "Strain checks made", ship.strain_checks, 0, _MOST_POINTS),
        Number("thruster_rounds", "Rounds on thrusters", ship.thruster_rounds, 0, THRUSTER_ROUNDS),
    ]


def _weapons(ship: Ship) -> list[Blank]:
    blanks: list[Blank] = []
    for number, bank in enumerate(ship.banks):
        battery, ammo = bank.battery, ship.blueprint.ammo[bank.battery.system]
        if ammo != UNLIMITED and (number == 0 or ship.banks[number - 1].magazine is not bank.magazine):
            blanks.append(Number(f"ammo {number}", f"{battery.name}, shots", bank.magazine.shots, 0, int(ammo)))
        blanks.append(Number(f"guns {number}", f"{battery.name}, {battery.arcs_name}", bank.guns, 0, int(battery.guns)))
    return blanks


def _troubles(ship: Ship) -> list[Blank]:
    slips = code_options(max(_MOST_DICE, ship.slip))
    blanks: list[Blank] = [
        Number("ionized", "Ionized this round", ship.ionized, 0, _MOST_POINTS),
        Number("ionized_next", "Ionized next round", ship.ionized_next, 0, _MOST_POINTS),
        Pick("slip", "Lost to the helm this round", ship.slip, slips),
        Pick("slip_next", "Lost to the helm next round", ship.slip_next, slips),
        Flag("power_fluctuates", "Power fluctuates", ship.power_fluctuates),
        Number("helpless_rounds", "Rounds helpless", ship.helpless_rounds, 0, TAKEN_AFTER - 1),
    ]
    return blanks + [Flag("held", "Held by a tractor beam", True)] * (ship.grip is not None)
