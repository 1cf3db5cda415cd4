import pytest

from tests.support.game import Game


@pytest.mark.parametrize(
    ("ruleset", "ship", "monster"), [("broadside", "sloop", "kraken"), ("classic", "longship", "sea-serpent")]
)
def test_the_chart_tells_a_monster_from_a_ship(ruleset, ship, monster):
    game = Game(ruleset)
    game.add(ship, "Gull")
    game.add(monster, "Worm", "enemy")
    game.do("combat.start")
    tokens = game.look("combat.map").chart.tokens
    assert {token.name: token.creature for token in tokens} == {"Gull": False, "Worm": True}
