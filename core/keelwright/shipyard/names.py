"""Invented names, in the manner of each flag."""

from keelwright.engine.shipyard import Plan
from keelwright.shipyard.idea import Flag

_SMALL = (
    "Ash Dusk Ember Frost Gale Iron Moon Night Rust Salt Shade Silver Slate Storm Sun Thorn",
    "adder crake finch fox gull hornet kite lark mantis marten moth pike swift tern viper wasp",
)
_LARGE = {
    Flag.NAVY: (
        "Abiding Adamant Bright Constant Distant Faithful Northern Patient Silent Solemn Sovereign Steadfast Stern "
        "Tireless Unbroken Valiant",
        "Accord Anthem Aurora Banner Bastion Beacon Charter Dawn Herald Mandate Oath Rampart Sentinel Tempest "
        "Verdict Warden",
    ),
    Flag.PIRATE: (
        "Bitter Black Crooked Grinning Hollow Hungry Laughing Lawless Ragged Red Restless Scarlet Spiteful Stolen "
        "Sudden Wicked",
        "Bargain Cutlass Dowry Farewell Gallows Grudge Harvest Hyena Knave Magpie Mercy Ransom Reckoning Tithe "
        "Wager Widow",
    ),
    Flag.CIVILIAN: (
        "Amber Cheerful Copper Dependable Fair Golden Honest Humble Lucky Merry Modest Plucky Prudent Rambling "
        "Thrifty Wandering",
        "Acorn Apricot Barley Bounty Clover Dividend Errand Heron Juniper Lantern Otter Pedlar Prospect Tortoise "
        "Venture Windfall",
    ),
}
_STATIONS = (
    "Anvil Cairn Candle Cinder Farside Gannet Harrow Highwater Kiln Lastlight Lodestar Pale Quarry Tern Umber Winter",
    "Anchorage Deep Gate Halt Haven Hold Keep Landing Light Point Reach Rest Roads Rock Spire Watch",
)


def invent_name(plan: Plan, flag: Flag, kind: str) -> str:
    """Small craft are known by their type, as Ashfinch, and ships by a name of their own, as Patient Verdict."""
    is_a_type = plan.is_small_craft and plan.speed > 0
    firsts, lasts = _SMALL if is_a_type else _LARGE[flag] if plan.speed else _STATIONS
    words = plan.pick(f"{kind} name", firsts.split()), plan.pick(f"{kind} surname", lasts.split())
    return ("" if is_a_type else " ").join(words)
