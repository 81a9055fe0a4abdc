"""The rules in short, with the engine's own numbers. On a sheet they have the ship's figures too."""

from collections.abc import Iterator

from keelwright.rules.d20.fight import routes, stunts, tables
from keelwright.rules.d20.fight.actions import RAM_BONUS
from keelwright.rules.d20.fight.attacks import ATTACK_RUN_BONUS, DOGFIGHT_PENALTY
from keelwright.rules.d20.fight.battle import BAD_FAILURE
from keelwright.rules.d20.fight.collisions import CONTROL_DC, SPEED_LOST
from keelwright.rules.d20.fight.defense import ATTACK_RUN_DEFENSE
from keelwright.rules.d20.fight.duties import SHIELD_RECOVERY_DC, shield_recovery
from keelwright.rules.d20.fight.missiles import MISSILE_SPEED, OBSTACLE_CHECK
from keelwright.rules.d20.fight.pieces import MISSILE_DEFENSE, MISSILE_FUEL, MISSILE_HULL
from keelwright.rules.d20.fight.turns import TURNS_TO_ESCAPE
from keelwright.rules.d20.model import stations
from keelwright.rules.d20.model.design import D20Design
from keelwright.rules.d20.model.encounter import D20Options
from keelwright.words import counted, signed


def reference(design: D20Design | None, options: D20Options) -> tuple[tuple[str, str], ...]:
    return (*fighting(design), *flying(design, options))


def fighting(design: D20Design | None) -> Iterator[tuple[str, str]]:
    cover = tables.COVER
    yield (
        "Each turn.",
        "Declare speed, one category up or down at most. Take two moves, a move and an attack, or a full-round "
        "action. A ship that ends short of its speed’s minimum flies the rest straight ahead. One that runs for "
        f"{TURNS_TO_ESCAPE} turns, without attacking or taking damage, gets away.",
    )
    yield (
        "Attack.",
        "Each gun, battery or linked set rolls once, and must meet Defense. A natural 1 misses; a natural 20 hits, "
        f"and does double if a second roll hits. Take off DR, then shields, then hull. {signed(DOGFIGHT_PENALTY)} if "
        f"an ally is within 1 square of the target. Cover, largest only: Small or Medium {signed(cover[tables.SMALL])},"
        f" Large or Huge {signed(cover[tables.LARGE])}, bigger {signed(cover[-1])}.",
    )
    if design is None:
        medium, tiny = (100 // tables.point_blank_cap(100, size) for size in (tables.MEDIUM, tables.TINY))
        yield (
            "Point blank.",
            f"A capital ship may fire one weapon in {medium} at one Medium or Small ship, and one in {tiny} at a "
            "smaller one, but always at least one.",
        )
    elif design.plays_as == "capital" and design.weapons:
        medium, tiny = (tables.point_blank_cap(design.attacks, size) for size in (tables.MEDIUM, tables.TINY))
        yield (
            "Point blank.",
            f"Of this ship’s {counted(design.attacks, 'weapon')}, at most {medium:,} may fire at one Medium or "
            f"Small ship, and {tiny:,} at a smaller one.",
        )
    yield (
        "Missiles.",
        f"They fly {MISSILE_SPEED} squares at launch and on each of the firer’s turns, {MISSILE_FUEL} rounds in all, "
        f"and attack on reaching the target, at their own bonus alone. A miss flies past and returns. "
        f"Defense {MISSILE_DEFENSE}, {MISSILE_HULL} "
        "hull. To distract them, fly into an occupied square: the lowest pilot check there is their new target "
        f"(obstacles {OBSTACLE_CHECK}).",
    )
    if design is None or design.shields:
        restored = f"{shield_recovery(design.shields):,}" if design else f"{shield_recovery(100)}% of them"
        yield (
            "Shields.",
            "A move action doubles them in one arc and bares the rest; another halves them and evens them out. "
            f"A full round and a DC {SHIELD_RECOVERY_DC} crew check restore {restored}.",
        )
    repairs = ", ".join(f"DC {dc} from {least}" for least, dc in tables.ION_REPAIR)
    yield (
        "Ion damage.",
        "What gets through adds to an ion total, and costs no hull. An ionized ship is dead in space until a "
        f"full-round crew check clears the total: {repairs}.",
    )


def flying(design: D20Design | None, options: D20Options) -> Iterator[tuple[str, str]]:
    if design is None or design.max_speed:
        ram = signed(sum(stations.ram_terms(design).values()) + RAM_BONUS) if design else f"+ size + crew + {RAM_BONUS}"
        yield (
            "Maneuvers.",
            f"Diagonals cost 1, 2, 1, 2. A 45° turn costs {routes.TURN_COST}, after a square forward. Slip "
            f"{routes.SLIP_COST}, side slip {routes.SIDE_SLIP_COST}, turn about {routes.TURN_ABOUT_COST}, loop "
            f"{routes.LOOP_COST}. Reverse only at docking speed.",
        )
        yield (
            "Full round.",
            f"Attack run: move straight at a target ahead, {signed(ATTACK_RUN_BONUS)} to hit it, "
            f"{signed(ATTACK_RUN_DEFENSE)} Defense. Ram: d20 {ram} and "
            "the speed modifier, ignoring armor. Full defense: one move, and only gunners fire.",
        )
        strafing = ", ".join(
            f"{name.title()} {stunts.hull_dc(size)}"
            for size, name in enumerate(tables.SIZE_NAMES)
            if size >= tables.LARGE
        )
        yield (
            "Stunts, one a move.",
            f"Quick turn DC {stunts.QUICK_TURN_DC} for each 45°. Dock DC {stunts.DOCKING_DC}. Land DC {stunts.HULL_DC} "
            f"+ the site’s size modifier. Strafe: DC {stunts.APPROACH_DC} or collide, then {strafing}; only the "
            f"target’s point defense can then fire at the ship. Small or less on Huge or more is off its sensors, "
            f"and can dock unseen at DC {stunts.COVERT_DOCKING_DC}. Fail by {BAD_FAILURE}: check control.",
        )
    dice = ", ".join(
        f"d{sides} {name}" for name, sides in list(zip(tables.SPEED_NAMES, tables.COLLISION_DIE, strict=True))[1:]
    )
    number = f"{tables.COLLISION_DICE[design.size_rank]} for this one" if design else "see Size"
    yield (
        "Collision.",
        f"The smaller ship sets the number of dice ({number}) and the "
        f"faster the die ({dice}), × {options.collision_multiplier}; double head-on, half from behind. "
        f"Both take it, slow {SPEED_LOST} categories and check control.",
    )
    by_speed = list(zip(tables.SPEED_NAMES, tables.TUMBLE_TIMES, strict=True))[tables.CRUISING :]
    times = ", ".join(f"× {times} {name}" for name, times in by_speed)
    yield (
        "Control.",
        f"Pilot DC {CONTROL_DC}, or move 1 square, stop and face a d8 direction. Failing by {BAD_FAILURE} also does "
        f"2d6 damage ({times}).",
    )
