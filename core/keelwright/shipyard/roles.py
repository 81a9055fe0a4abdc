"""What each role asks of a ship, in any game."""

from dataclasses import dataclass

from keelwright.display.hulls import HullShape
from keelwright.engine.shipyard import Layout
from keelwright.shipyard.idea import Role


@dataclass(frozen=True)
class Duty:
    """Factors are against the usual ship of the size. Classes and shapes run from the fighter up."""

    purpose: str
    classes: str
    shapes: tuple[HullShape, ...]
    # One of each is picked.
    layouts: tuple[Layout, ...]
    missiles: tuple[float, ...]
    hull: float = 1.0
    shields: float = 1.0
    speed: float = 1.0
    guns: float = 1.0
    flak: float = 1.0
    hands: float = 1.0
    hold: float = 1.0
    price: float = 1.0


DUTIES = {
    Role.INTERCEPTOR: Duty(
        "Fast and thin-skinned, with its guns in the nose. It picks its fights.",
        "interceptor, pursuit boat, pursuit corvette, fast frigate, hunter cruiser, battlecruiser, grand battlecruiser",
        ("dart", "courier", "raider", "raider", "frigate", "cruiser"),
        ("nose",),
        (0, 0, 0.6),
        hull=0.8,
        shields=0.7,
        speed=1.3,
        flak=0.7,
        hands=0.7,
        hold=0.4,
    ),
    Role.BOMBER: Duty(
        "Carries a few torpedoes meant for much bigger ships, and little to fight with once they are gone.",
        "torpedo bomber, heavy bomber, torpedo corvette, strike frigate, siege cruiser, siege battleship, siege titan",
        ("bomber", "bomber", "raider", "arsenal"),
        ("nose", "turrets"),
        (2.0, 2.5),
        hull=1.2,
        shields=1.2,
        speed=0.85,
        guns=0.5,
        hands=1.6,
        price=1.2,
    ),
    Role.FREIGHTER: Duty(
        "Mostly hold. Its guns are there to make a pirate look for somebody else.",
        "cargo shuttle, light freighter, freighter, heavy freighter, bulk carrier, superfreighter, ark",
        ("shuttle", "hauler", "hauler", "tanker"),
        ("turrets",),
        (0,),
        hull=0.9,
        shields=0.6,
        speed=0.75,
        guns=0.3,
        flak=0.4,
        hands=0.15,
        hold=12,
        price=0.3,
    ),
    Role.ESCORT: Duty(
        "Well shielded, with guns that bear all round to keep small craft and missiles off a convoy.",
        "escort fighter, patrol boat, escort corvette, escort frigate, escort cruiser, guard ship, guardian titan",
        ("talon", "courier", "corvette", "frigate", "cruiser", "dreadnought"),
        ("turrets",),
        (0, 0.6),
        shields=1.3,
        speed=1.05,
        guns=0.8,
        flak=2.0,
    ),
    Role.MISSILE_BOAT: Duty(
        "Strikes from far off while its magazines last. It does not want to be caught.",
        "missile fighter, missile boat, missile corvette, missile frigate, missile cruiser, arsenal ship, siege ark",
        ("wing", "wing", "arsenal"),
        ("nose", "turrets"),
        (2.4, 3.0),
        hull=0.9,
        shields=0.9,
        guns=0.45,
        hands=0.8,
        price=1.2,
    ),
    Role.CARRIER: Duty(
        "Its hangar is its main battery. Its own guns are for whatever gets through.",
        "drone leader, drone tender, pocket carrier, escort carrier, light carrier, fleet carrier, supercarrier",
        ("shuttle", "shuttle", "carrier"),
        ("turrets",),
        (0,),
        speed=0.9,
        guns=0.4,
        flak=1.5,
        hands=1.4,
        hold=2,
        price=0.9,
    ),
    Role.LINE_SHIP: Duty(
        "Heavy guns behind heavy armor. It holds its place and trades fire.",
        "heavy fighter, gunship, heavy corvette, line frigate, heavy cruiser, battleship, dreadnought",
        ("talon", "raider", "corvette", "frigate", "cruiser", "dreadnought"),
        ("broadside", "broadside", "nose"),
        (0, 0.8, 1.0),
        hull=1.2,
        shields=1.1,
        speed=0.92,
        guns=1.2,
        hands=1.2,
        price=1.3,
    ),
    Role.STATION: Duty(
        "It goes nowhere, so all that a drive would weigh is armor, shields and guns.",
        "sentry satellite, gun platform, outpost, defense station, star base, fortress, citadel",
        ("platform", "platform", "platform", "station"),
        ("turrets",),
        (0.8, 1.0),
        hull=1.5,
        shields=1.3,
        speed=0,
        guns=1.1,
        flak=1.5,
        hands=1.4,
        hold=5,
        price=0.8,
    ),
}
