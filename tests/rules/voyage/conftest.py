import pytest

from tests.rules.voyage.parties import muster


@pytest.fixture
def game():
    """The sloop Gull at sea: 30 HP, 10 hands, 2 cargo slots and 250 miles a day."""
    return muster()


@pytest.fixture
def in_port(game):
    game.do("port.enter", name="Tortuga")
    return game
