"""How large an input may be. Anything larger is refused at once, with the limit named."""

from typing import Final

FILE_BYTES: Final = 20_000_000
WEAPON_SYSTEMS: Final = 200
LOCATIONS: Final = 200
GUNS: Final = 10_000
DICE: Final = 1_000
POINTS: Final = 1_000_000_000
SHIPS: Final = 500
ROUNDS: Final = 1_000
FIGHTS: Final = 10_000_000
NAME_LENGTH: Final = 200
NOTES_LENGTH: Final = 100_000
