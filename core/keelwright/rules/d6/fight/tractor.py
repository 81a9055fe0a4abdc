"""Being held in a tractor beam."""

from typing import Final

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.damage import UNSHIELDED, contest, strength
from keelwright.rules.d6.fight.ship import Grip, Ship
from keelwright.rules.d6.fight.tables import NO_EFFECT

# A beam draws its catch no nearer than this.
ALONGSIDE: Final = 1.0


def haul(battle: Battle, grip: Grip, target: Ship) -> bool:
    """Roll the beam against the hull. The number of the result is the units that the target is pulled."""
    holder = grip.holder
    pips = strength(battle, holder, grip.bank, grip.guns, target)
    larger_by = grip.bank.battery.scale - target.blueprint.scale
    result = contest(battle, target, pips, larger_by, UNSHIELDED, holder, "tractor")
    if result == NO_EFFECT or target.fate != PRESENT:
        return False
    target.grip = grip
    target.keep_to_top_speed(battle.round)
    gap = target.distance_to(holder)
    pull = max(0.0, min(as_float(result), gap - ALONGSIDE))
    if pull > 0.0:
        target.x += (holder.x - target.x) * pull / gap
        target.y += (holder.y - target.y) * pull / gap
    if battle.log is not None:
        battle.log.add("held", ship=target.name, holder=holder.name, units=round(pull, 1), range=round(gap - pull, 1))
    return True


def struggle(battle: Battle, ship: Ship, grip: Grip) -> None:
    """At the start of each round. A beam that is still on its catch needs no new attack roll."""
    holder, bank = grip.holder, grip.bank
    is_on = holder.fate == PRESENT and holder.can_act(battle.round) and bank.guns > 0 and bank.fired_in == grip.made_in
    if not (is_on and ship.distance_to(holder) <= bank.battery.long and haul(battle, grip, ship)):
        ship.grip = None
        if battle.log is not None:
            battle.log.add("freed", ship=ship.name, holder=holder.name)
