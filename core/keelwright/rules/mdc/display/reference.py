"""The rules in short, with the engine's own numbers. On a sheet they have the ship's figures too."""

from keelwright.rules.mdc.fight.attacks import CALLED_SHOT_ON, EMERGENCY_DODGE_PENALTY, EVASIVE_PENALTY
from keelwright.rules.mdc.fight.missiles import COUNTER_MISSILE_KILLS_ALL, EVASIVE_ECM, FEW_MORE_UP_TO, HALF_UP_TO
from keelwright.rules.mdc.fight.orders import EVASION_DIE
from keelwright.rules.mdc.fight.ship import BRIDGE_LOST
from keelwright.rules.mdc.model.design import MdcDesign
from keelwright.rules.mdc.model.encounter import MdcOptions
from keelwright.words import signed


def reference(design: MdcDesign | None, options: MdcOptions) -> tuple[tuple[str, str], ...]:
    doubles = " and doubles the damage" if options.natural_20_doubles else ""
    initiative = signed(design.initiative) if design else "+ the ship’s bonus"
    dodge = signed(design.dodge + EMERGENCY_DODGE_PENALTY) if design else f"+ dodge {signed(EMERGENCY_DODGE_PENALTY)}"
    return (
        (
            "Each melee.",
            f"Roll d20 {initiative} for initiative. A shot or action not used on its second is lost. "
            "Once a second, change target or thrust for free.",
        ),
        (
            "Strike.",
            f"One d20 + strike for each system and target; {options.strike_on} hits with the whole volley. A natural 1 "
            f"misses; a natural 20 hits{doubles}. Roll damage once, times the guns or missiles. "
            "Shields absorb first.",
        ),
        (
            "Called shot.",
            f"Needs {CALLED_SHOT_ON}; a lesser hit strikes the main body. Bridge lost: {signed(BRIDGE_LOST)} to combat "
            "rolls. Engines lost: no thrust, evasion, dodge or jump.",
        ),
        (
            "Combat actions.",
            f"Rotate, switch ECM, move shield points, dodge, or evade: {signed(EVASIVE_PENALTY)} to guns and "
            f"{signed(EVASIVE_ECM)} ECM for 1D{EVASION_DIE} melees.",
        ),
        (
            "Emergency dodge.",
            f"Declare before the strike rolls; it takes the next action. If d20 "
            f"{dodge} equals or beats a volley’s roll, d100% of its guns "
            "miss, rounded up. Only a natural 20 dodges a natural 20. Never against missiles.",
        ),
        (
            "Missiles.",
            f"On arrival, d20 + strike − (target’s ECM − ECCM, not below 0) needs {options.strike_on}. A hit on a "
            f"volley kills one, then d100: to {FEW_MORE_UP_TO}, 1D4 more; to {HALF_UP_TO}, half; above, all. "
            f"A counter-missile kills all {COUNTER_MISSILE_KILLS_ALL}% of the time.",
        ),
    )
