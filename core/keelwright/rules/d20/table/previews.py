"""What an action would do: its track on the map, its cost and its chances."""

from keelwright.engine.staging.deployment import Point
from keelwright.engine.table.questions import Preview
from keelwright.rules.d20.fight import duties, stunts, tables
from keelwright.rules.d20.fight.actions import Action, Attack, AttackRun, Move, Ram
from keelwright.rules.d20.fight.attacks import ATTACK_RUN_BONUS
from keelwright.rules.d20.fight.battle import BAD_FAILURE, Battle
from keelwright.rules.d20.fight.collisions import collision_share
from keelwright.rules.d20.fight.damage import DOUBLED, HALVED
from keelwright.rules.d20.fight.defense import ATTACK_RUN_DEFENSE
from keelwright.rules.d20.fight.grid import DEGREES, FACINGS, STEP_X, STEP_Y, along_line, rotated
from keelwright.rules.d20.fight.missiles import OBSTACLE_CHECK
from keelwright.rules.d20.fight.movement import coasting
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Ship
from keelwright.rules.d20.fight.routes import Route
from keelwright.rules.d20.table import forecasts, marks, volleys
from keelwright.rules.d20.table.moving import as_rows
from keelwright.words import counted, figure, signed


def preview(battle: Battle, ship: Ship, action: Action | None) -> Preview:
    if action is None:
        return _coast(ship)
    action.check(battle, ship)
    match action:
        case Move():
            return _move(battle, ship, action)
        case Attack():
            return _attack(battle, ship)
        case AttackRun():
            return _attack_run(ship, action)
        case Ram():
            return _ram(battle, ship, action.target)
    return Preview(_duty(battle, ship, action))


def _coast(ship: Ship) -> Preview:
    steps: int = coasting(ship, ship.speed)
    if steps == 0:
        return Preview("It stays where it is.")
    end = ship.x + steps * STEP_X[ship.facing], ship.y + steps * STEP_Y[ship.facing]
    text = f"It carries straight on for {counted(steps, 'square')}, to keep up its speed."
    return Preview(text, [(ship.x, ship.y), end], ship.facing_degrees())


def _move(battle: Battle, ship: Ship, move: Move) -> Preview:
    track: list[Point] = [(ship.x, ship.y)]
    facing = _fly(track, move.route, ship.facing)
    if isinstance(move.stunt, stunts.QuickTurn):
        facing = _fly(track, move.stunt.onward, (facing + move.stunt.eighths) % FACINGS)
    cost, actions = move.cost(ship.facing, ship.diagonals), move.actions_taken(battle, ship)
    steps = ", ".join(row["maneuver"] + f" {row['times']}" * (row["times"] > 1) for row in as_rows(move))
    moves = "one move" if actions == 1 else "both moves"
    parts = [f"{steps.capitalize() or 'No movement'}: {cost} of {actions * ship.allowance()} squares, {moves}."]
    if move.stunt is not None:
        parts.append(_stunt(battle, ship, move.stunt))
    owed = tables.LEAST_SQUARES[ship.speed] - ship.moved - cost
    if owed > 0 and not isinstance(move.stunt, stunts.Strafe | stunts.Dock | stunts.Land):
        parts.append(f"It must still fly {counted(int(owed), 'square')} this turn.")
    return Preview(" ".join(parts), track, float(facing * DEGREES))


def _fly(track: list[Point], route: Route, facing: int) -> int:
    x, y = track[-1]
    steps = (rotated(across, along, facing >> 1) for across, along in route.course(facing).track)
    track += [(x + int(across), y + int(along)) for across, along in steps]
    return route.facing_after(facing)


def _stunt(battle: Battle, ship: Ship, stunt: stunts.Stunt) -> str:
    def check(dc: int) -> str:
        return forecasts.pilot_check(battle, ship, dc)

    match stunt:
        case stunts.QuickTurn():
            return f"Quick turn: {check(stunt.dc())}. A failure ends the move."
        case stunts.Strafe():
            hug = check(stunts.hull_dc(stunt.target.size))
            return f"Dive in, or collide: {check(stunts.APPROACH_DC)}. Hug the hull: {hug}."
        case stunts.Dock() if ship.is_off_sensors_of(stunt.target):
            return f"Dock unseen: {check(stunts.COVERT_DOCKING_DC)}."
        case stunts.Dock():
            return f"Dock: {check(stunts.DOCKING_DC)}."
        case stunts.Land():
            return f"Land: {check(stunts.hull_dc(stunt.site.size))}. Failing by {BAD_FAILURE} is a collision."
    bonus = signed(forecasts.check_bonus(battle, ship, ship.blueprint.maneuver))
    return f"Missiles go for the lowest pilot check there. It rolls at {bonus}, and obstacles count {OBSTACLE_CHECK}."


def _attack(battle: Battle, ship: Ship) -> Preview:
    reached = volleys.in_reach(battle, ship)
    if not reached:
        return Preview("No weapon bears on anything from here.")
    more = f" and {len(reached) - 3} more" * (len(reached) > 3)
    names = ", ".join(marks.described(ship, each) for each in reached[:3])
    return Preview(f"It can fire at {names}{more}.", aims=[(each.x, each.y) for each in reached[:3]])


def _attack_run(ship: Ship, run: AttackRun) -> Preview:
    target = run.target
    x, y = along_line(target.column - ship.column, target.row - ship.row, run.squares)
    text = (
        f"Full round: {counted(int(run.squares), 'square')} straight at {target.name}, then fire at "
        f"{signed(ATTACK_RUN_BONUS)} against it. Defense {signed(ATTACK_RUN_DEFENSE)} until its next turn."
    )
    return Preview(
        text, [(ship.x, ship.y), (ship.x + int(x), ship.y + int(y))], ship.facing_degrees(), [(target.x, target.y)]
    )


def _ram(battle: Battle, ship: Ship, target: Ship) -> Preview:
    dice = tables.COLLISION_DICE[min(ship.size, target.size)]
    sides = tables.COLLISION_DIE[max(ship.speed, target.speed)]
    share = {DOUBLED: ", doubled head-on", HALVED: ", halved from behind"}.get(collision_share(ship, target), "")
    damage = f"{dice}D{sides}x{battle.collision_multiplier}{share}"
    text = f"Full round: {forecasts.ram(battle, ship, target)}. Both ships take {damage}."
    return Preview(text, [(ship.x, ship.y), (target.x, target.y)], ship.facing_degrees())


def _duty(battle: Battle, ship: Ship, action: Action) -> str:
    match action:
        case duties.AngleShields():
            where = "all round" if action.arc == ALL_ROUND else "in that arc, and none in the others"
            return f"Move action: {figure(int(duties.shields_after_angling(ship, action.arc)))} shield points {where}."
        case duties.RecoverShields():
            check = forecasts.check(battle, ship, ship.blueprint.shield_check, duties.SHIELD_RECOVERY_DC)
            return f"Full round: {check}, for {counted(int(duties.shields_regained(ship)), 'point')}."
        case duties.RepairIon():
            return f"Full round: {forecasts.check(battle, ship, ship.blueprint.repair, tables.repair_dc(ship.ion))}."
    return f"It takes no action. The plot needs {counted(int(ship.rounds_to_plot()), 'round')}, and then it jumps."
