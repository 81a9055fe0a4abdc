"""Die codes as pips, which is how they add up."""

from keelwright.dice import PIPS_PER_DIE, DieCode


def pips(code: DieCode) -> int:
    return max(0, code.dice * PIPS_PER_DIE + code.pips)


def written(total: int) -> str:
    """`7D+1`. A code cut below 0D is 0D."""
    return str(DieCode(*divmod(max(0, total), PIPS_PER_DIE)))


def signed_code(change: int) -> str:
    """`+1D`, `−3D` or `+2`."""
    size = abs(change)
    return ("−" if change < 0 else "+") + (str(size) if size < PIPS_PER_DIE else written(size))
