"""Die codes as pips, which is how they add up."""

from keelwright.dice import PIPS_PER_DIE, DieCode


def pips(code: DieCode) -> int:
    return max(0, code.in_pips)


def written(total: int) -> str:
    """`7D+1`. A code cut below 0D is 0D."""
    return str(DieCode.of_pips(max(0, total)))


def signed_code(change: int) -> str:
    """`+1D`, `−3D` or `+2`."""
    size = abs(change)
    return ("−" if change < 0 else "+") + (str(size) if size < PIPS_PER_DIE else written(size))
