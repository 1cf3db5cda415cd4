import pytest

from tests.support.game import ANNE, BART, CORA, Game


@pytest.fixture
def mustered():
    """Gull, with Anne as captain, Bart as deputy and Cora as crew, and the enemy's Vengeance."""
    game = Game()
    game.add("frigate", "Gull")
    game.add("frigate", "Vengeance", "enemy")
    game.join(ANNE, "captain")
    game.join(BART, "deputy")
    game.join(CORA)
    game.do("campaign.settings", name="auto-morale", value="off")
    return game


@pytest.fixture
def game(mustered):
    """The two lie four hexes apart, running before a north wind."""
    mustered.do("combat.start")
    mustered.do("weather.set", wind_from="N", strength="fair")
    mustered.do("combat.place", ship="Gull", heading="S")
    mustered.do("combat.place", ship="Vengeance", near="Gull", bearing="SE", distance=4, heading="S")
    return mustered
