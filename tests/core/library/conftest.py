import pytest

from keelwright.exchange.documents import read_design
from keelwright.library.library import Library


@pytest.fixture
def ship():
    return lambda name="Skiff", **keys: read_design({"name": name, "rules": "mdc", "hull": 100} | keys)


@pytest.fixture
def second_writer(library):
    with Library(library.path) as other:
        yield other
