"""Help for compiled code, whose whole numbers are `i64`. This module is compiled."""


def as_float(whole: int) -> float:
    """`float()` of an `i64` builds a Python int on the way. This does not."""
    return float(whole)
