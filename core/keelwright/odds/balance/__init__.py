"""Finding the smallest changes that give a side the odds that the GM wants."""

from keelwright.odds.balance.search import Progress, Suggestion, suggestions
from keelwright.odds.balance.trials import TOLERANCE

__all__ = ["TOLERANCE", "Progress", "Suggestion", "suggestions"]
