"""Ratings and advice from few enough fights for a test."""

from keelwright.odds import advice, rating
from keelwright.shipyard import matching


def hurry(monkeypatch):
    monkeypatch.setattr(rating, "PROBE_FIGHTS", 3)
    monkeypatch.setattr(rating, "MOST_FIGHTS", 3)
    monkeypatch.setattr(rating, "WALKOVERS", 2)
    monkeypatch.setattr(advice, "FIGHTS", 12)
    monkeypatch.setattr(matching, "CONFIRMING_FIGHTS", 60)
    monkeypatch.setattr(matching, "EVEN_WITHIN", 0.2)
