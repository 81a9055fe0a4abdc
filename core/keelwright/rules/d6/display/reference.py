"""The rules in short, with the engine's own numbers. On a sheet they have the ship's figures too."""

from keelwright.display.blocks import Table
from keelwright.rules.d6.display.damage_tables import EFFECTS
from keelwright.rules.d6.fight import mishaps, tables
from keelwright.rules.d6.fight.damage import CONTROLS_DEAD_ROUNDS
from keelwright.rules.d6.fight.drives import POWER_DOWN_ROUNDS, STRAINED_UP_TO
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.model.codes import signed_code
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.encounter import D6Options
from keelwright.rules.d6.model.scales import SCALE_DICE
from keelwright.rules.d6.model.terms import BANDS, BRIDGE_ORDERS, LEVELS, SPEEDS, level_name, spaced

_WILD_DIE = {
    "drop-highest": " One die is wild: a 6 adds and rolls again; a first 1 drops itself and the highest other die.",
    "count-ones": " One die is wild: a 6 adds and rolls again.",
    "none": "",
}


def helm_table(design: D6Design | None, house: HouseRules) -> Table:
    def cell(terrain: int, speed: int) -> str:
        needed = house.difficulty(tables.helm_level(terrain, speed, tables.STRAIGHT))
        return str(needed) if tables.needs_roll(terrain, speed, tables.STRAIGHT) else f"({needed})"

    terrains = range(len(LEVELS))
    rows = []
    for speed in range(tables.CAUTIOUS, tables.ALL_OUT + 1):
        units = tables.units_at(design.whole_space if design else 2, speed)
        reach = f"{units / 2:g}–{units}" if design else f"Space × {units / 2:g}"
        name = f"{SPEEDS[speed].capitalize()}: {BRIDGE_ORDERS[SPEEDS[speed]]}"
        rows.append((name, reach, *(cell(terrain, speed) for terrain in terrains)))
    return Table(
        "Helm difficulty by terrain (no roll if in brackets)",
        ("Speed", "Units", *map(level_name, terrains)),
        tuple(rows),
    )


def _margins(result: int) -> str:
    least = tables.MARGINS[result]
    return f"{least}+" if result == tables.WRECKED else f"{least}–{tables.MARGINS[result + 1] - 1}"


def damage_table() -> Table:
    names = {tables.LIGHT: "Light", tables.HEAVY: "Heavy", tables.SEVERE: "Severe"}
    rows = tuple((str(roll), *row) for roll, row in enumerate(zip(*EFFECTS.values(), strict=True), 1))
    return Table("Damage table", ("1D", *(f"{name}: by {_margins(result)}" for result, name in names.items())), rows)


def reference(design: D6Design | None, options: D6Options) -> tuple[tuple[str, str], ...]:
    house = HouseRules(options)
    return (*rolling(design, options, house), *flying(house), *fighting(design, house))


def rolling(design: D6Design | None, options: D6Options, house: HouseRules) -> list[tuple[str, str]]:
    levels = ", ".join(f"{level_name(level)} {house.difficulty(level)}" for level in range(len(LEVELS)))
    who = "A lone pilot does everything. With stations, helm, shields and each gun are separate people."
    if design:
        who = (
            "The pilot does everything." if design.has_lone_pilot else "Helm, shields and each gun are separate people."
        )
    return [
        ("Rolls.", f"Meet or beat {levels}, then +{house.beyond_heroic} a level.{_WILD_DIE[options.wild_die]}"),
        (
            "Actions.",
            f"Sides roll their best Perception to go first. Each action after a person’s first is −1D on all their "
            f"rolls. {who} A cautious move with no roll is free. All-out allows nothing else.",
        ),
    ]


def flying(house: HouseRules) -> list[tuple[str, str]]:
    def shift(maneuver: int, speed: int = tables.CRUISING) -> str:
        return f"+{tables.maneuver_shift(maneuver, speed)}"

    changes = "/".join(str(house.difficulty(change)) for change in range(2, 5))
    stresses = "/".join(f"{dice}D" for dice in tables.HARD_CHANGE_DICE)
    collisions = "/".join(f"{dice}D" for dice in tables.COLLISION_DICE)
    return [
        (
            "Maneuvers.",
            f"Add levels: slide or turn to 45° {shift(tables.GENTLE_TURN)}; to 90° {shift(tables.SHARP_TURN)}; "
            f"bootlegger to 180° at half move {shift(tables.BOOTLEGGER)}; rotation to a dead stop "
            f"{shift(tables.ROTATION)} (cautious {shift(tables.ROTATION, tables.CAUTIOUS)}, stopped free). A number "
            "in brackets needs no roll unless a maneuver takes it past Moderate.",
        ),
        (
            "Failed helm.",
            f"By 1–{mishaps.SLIP_UP_TO}: −1D this round. By {mishaps.SLIP_UP_TO + 1}–{mishaps.SPIN_FROM - 1}: half "
            f"move, {signed_code(-mishaps.BAD_SLIP)} this round and −1D next. By {mishaps.SPIN_FROM}–"
            f"{mishaps.COLLISION_FROM - 1}: quarter move and a spin, with no control this round or next. By "
            f"{mishaps.COLLISION_FROM}+: a collision, or with nothing to hit a spin.",
        ),
        (
            "Collisions.",
            f"{collisions} from cautious to all-out. Missed by {mishaps.COLLISION_FROM}–{mishaps.GLANCING_UP_TO}: "
            f"{signed_code(mishaps.GLANCING)}; by {mishaps.SQUARE_UP_TO + 1}+: {signed_code(mishaps.CRUSHING)}. "
            f"Head-on {signed_code(mishaps.HEAD_ON)}; side or rear {signed_code(-mishaps.HEAD_ON)}.",
        ),
        (
            "Speed.",
            f"Changing 2/3/4 speeds at once is a helm roll of {changes}. Fail: {stresses} against the hull, and if it "
            f"holds, −1D to guns and shields for a round. Thrusters work at a stop, for {tables.THRUSTER_ROUNDS} "
            "rounds.",
        ),
        (
            "Strain.",
            f"Roll hull every {house.high_strain} rounds at high speed or {house.all_out_strain} at all-out: Very "
            f"Easy, then a level harder each time. Fail: cautious for twice the run. By over {STRAINED_UP_TO}: no "
            f"power for {POWER_DOWN_ROUNDS} rounds.",
        ),
    ]


def lost_moves() -> tuple[str, str]:
    return (
        "Lost moves.",
        "They add up: 1 no all-out, 2 cruising at most, 3 cautious only, 4 dead in space, 5 destroyed.",
    )


def fighting(design: D6Design | None, house: HouseRules) -> list[tuple[str, str]]:
    bands = ", ".join(f"{spaced(name)} {house.difficulty(band)}" for band, name in enumerate(BANDS))
    scales = ", ".join(f"{spaced(scale)} {dice}D" for scale, dice in list(SCALE_DICE.items())[1:-1])
    arcs = "/".join(str(house.difficulty(covered)) for covered in range(1, 5))
    margins = ", ".join(map(_margins, range(tables.WRECKED)))
    worst = _margins(tables.WRECKED)
    kinds = {weapon.kind for weapon in design.weapons} if design else {"missile", "tractor"}
    paragraphs = [
        (
            "Attacks.",
            f"Against {bands}. A dodge, made under way, replaces that for the round; a full dodge is the only action "
            f"and adds to it. Scale ({scales}): small at large adds the difference to attack and hull; large at small, "
            "to dodge and damage.",
        ),
        (
            "Damage.",
            f"Roll it against hull plus the struck arc’s shields. By {_margins(tables.SHIELDS_BLOWN)}: −1D shields "
            f"(with none, 1 ionized). By {worst}: destroyed. Heavy, then light or heavy, is severe. Severe, then light "
            f"or worse, is destroyed. Angling shields over 1 to 4 arcs needs {arcs}.",
        ),
        (
            "Ionized.",
            "Each is −1D to maneuver, shields, fire control and damage, this round and next. As many as the maneuver "
            f"dice kill the controls: no helm, guns or shields for {CONTROLS_DEAD_ROUNDS} more rounds. Ion cannons "
            f"ignore shields, and ionize 1 to 4 (by {margins}); {worst} kills the controls.",
        ),
    ]
    if house.combined_fire and (design is None or (design.weapons and not design.has_lone_pilot)):
        steps = ", ".join(f"{guns} guns {signed_code(bonus)}" for guns, bonus in tables.COMBINED_FIRE)
        paragraphs.append(("Combined fire.", f"One roll, adding to attack and damage: {steps}."))
    if "missile" in kinds:
        penalties = "/".join(f"+{tables.missile_penalty(units)}" for units in (3.0, 4.0, 5.0, 6.0))
        paragraphs.append(("Missiles.", f"Difficulty {penalties} if the target moved 3/4/5/6 or more units."))
    if "tractor" in kinds:
        pull = f"Roll against hull alone, each round: held, and pulled 0 to 4 units (by {margins}, {worst})."
        paragraphs.append(("Tractor beams.", pull))
    return paragraphs
