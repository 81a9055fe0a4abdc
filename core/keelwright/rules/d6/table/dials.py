"""What the GM can overrule. Most dials are keyed by the attribute of the ship that they set."""

from collections.abc import Sequence

from keelwright import limits
from keelwright.engine.table.questions import Blank, Flag, Number, Pick
from keelwright.engine.table.umpire import Dials
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d6.fight.blueprint import UNLIMITED
from keelwright.rules.d6.fight.endings import TAKEN_AFTER
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import ALL_OUT, DIE, LIGHT, NO_EFFECT, THRUSTER_ROUNDS, WRECKED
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
    modifiers: list[Blank] = [
        Pick(
            key,
            label,
            getattr(ship, key),
            _CHANGES,
            help="Dice added to these rolls until you change them. The log lists them as GM.",
        )
        for key, label in MODIFIERS.items()
    ]
    modifiers.append(
        Number(
            "gm_defence",
            "Difficulty to hit it",
            ship.gm_defence,
            -_MOST_POINTS,
            _MOST_POINTS,
            help="Added to the difficulty of every attack on it, until you change it.",
        )
    )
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


def _damage(ship: Ship) -> list[Blank]:
    levels = [(result, result_key(result)) for result in (NO_EFFECT, *range(LIGHT, WRECKED + 1))]
    blanks: list[Blank] = [
        Pick("worst_damage", "Level", ship.worst_damage, levels, help="Nothing is rolled on the damage table."),
        Number(
            "lost_moves", "Lost moves", ship.lost_moves, 0, ALL_OUT + 1, help="Four disable it, and five destroy it."
        ),
    ]
    if full := ship.blueprint.maneuverability:
        blanks.append(
            Pick(
                "maneuverability",
                "Maneuverability",
                ship.maneuverability,
                code_options(full),
                help="The dice that it has left for helm rolls and dodges.",
            )
        )
    if ship.mission.has_hyperdrive:
        blanks += [
            Flag("has_hyperdrive", "Hyperdrive works", ship.has_hyperdrive, help="Without it the ship cannot jump."),
            Flag("plots_slowly", "Slow to plot", ship.plots_slowly, help="Plotting a jump takes twice as long."),
            Number(
                "astrogation_penalty",
                "Jumps harder by",
                ship.astrogation_penalty,
                0,
                _MOST_POINTS,
                help="Points added to the difficulty of its astrogation.",
            ),
        ]
    return blanks


def _shields(ship: Ship) -> list[Blank]:
    options = code_options(ship.blueprint.shields)
    arcs = [
        Pick(
            f"shields {FACE_NAMES[arc]}",
            FACE_NAMES[arc].title(),
            ship.shield_on(arc),
            options,
            help="The dice in this arc, which are taken from the others.",
        )
        for arc in sorted(ARCS)
    ]
    return (
        [
            Pick(
                "shields",
                "In all",
                ship.shields,
                options,
                help="The shield dice that still work. Any that are given back go to the strongest arc.",
            ),
            *arcs,
        ]
        if ship.blueprint.shields
        else []
    )


def _helm(fight: D6Fight, ship: Ship) -> list[Blank]:
    bonuses = code_options(max(_MOST_DICE, ship.z_bonus))
    return [
        Pick(
            "speed",
            "Speed",
            SPEEDS[ship.speed],
            speed_options(ship, ship.top_speed(round_in_play(fight))),
            help="Set at once, with no roll. Each lost move takes away the top speed.",
        ),
        Pick(
            "elevation",
            "Height",
            ship.elevation,
            list(HEIGHTS.items()),
            help="Out of the plane it has its z-axis bonus. Height changes no range.",
        ),
        Pick("z_bonus", "Z-axis bonus", ship.z_bonus, bonuses, help="On its attacks while it is out of the plane."),
        Number("strain", "Strain", ship.strain, 0, int(fight.house.high_strain) - 1, help="In rounds at high speed."),
        Number(
            "strain_checks",
            "Strain checks made",
            ship.strain_checks,
            0,
            _MOST_POINTS,
            help="Each check in one run is a level harder, from Very Easy.",
        ),
        Number(
            "thruster_rounds",
            "Rounds on thrusters",
            ship.thruster_rounds,
            0,
            THRUSTER_ROUNDS,
            help="When they are used up, it needs a round’s rest.",
        ),
    ]


def _weapons(ship: Ship) -> list[Blank]:
    blanks: list[Blank] = []
    for number, bank in enumerate(ship.banks):
        battery, ammo = bank.battery, ship.blueprint.ammo[bank.battery.system]
        if ammo != UNLIMITED and (number == 0 or ship.banks[number - 1].magazine is not bank.magazine):
            blanks.append(
                Number(
                    f"ammo {number}",
                    f"{battery.name}, shots",
                    bank.magazine.shots,
                    0,
                    int(ammo),
                    help="The shots that this system has left.",
                )
            )
        blanks.append(
            Number(
                f"guns {number}",
                f"{battery.name}, {battery.arcs_name}",
                bank.guns,
                0,
                int(battery.guns),
                help="How many of these guns still work.",
            )
        )
    return blanks


def _troubles(ship: Ship) -> list[Blank]:
    slips = code_options(max(_MOST_DICE, ship.slip))
    blanks: list[Blank] = [
        Number(
            "ionized",
            "Ionized this round",
            ship.ionized,
            0,
            _MOST_POINTS,
            help="Each is −1D to maneuver, shields, fire control and damage.",
        ),
        Number(
            "ionized_next",
            "Ionized next round",
            ship.ionized_next,
            0,
            _MOST_POINTS,
            help="Each is −1D to maneuver, shields, fire control and damage.",
        ),
        Pick("slip", "Lost to the helm this round", ship.slip, slips, help="The penalty from a failed helm roll."),
        Pick(
            "slip_next",
            "Lost to the helm next round",
            ship.slip_next,
            slips,
            help="The penalty from a failed helm roll.",
        ),
        Flag(
            "power_fluctuates",
            "Power fluctuates",
            ship.power_fluctuates,
            help="−1D to gunnery and shield rolls until its next move.",
        ),
        Number(
            "helpless_rounds",
            "Rounds helpless",
            ship.helpless_rounds,
            0,
            TAKEN_AFTER - 1,
            help="In a row, with dead controls or held alongside. After five it is disabled.",
        ),
    ]
    return blanks + [
        Flag("held", "Held by a tractor beam", True, help="A held ship cannot move or dodge. Clear this to free it.")
    ] * (ship.grip is not None)
