"""Places, and being lost. An old-school sailing ship makes 90 miles on a fresh day."""

import pytest

from tests.rules.voyage.parties import FAIR, labels, muster
from tests.support.game import ANNE, CORA, GM, words

ON_COURSE, TO_STARBOARD = (3, *FAIR), (1, 2, *FAIR)


def navigated():
    game = muster("classic")
    game.do("voyage.mark", name="Karamos", bearing="N", distance=180)
    return game


def lose_the_way():
    game = navigated()
    played = game.do("voyage.sail", by=ANNE, to="Karamos", faces=TO_STARBOARD * 2)
    return game, played


def test_a_place_is_measured_from_the_party_or_from_another(game):
    game.do("voyage.mark", name="Tortuga", bearing="E", distance=300)
    played = game.do("voyage.mark", name="Nassau", near="tort", bearing="N", distance=400)
    assert game.campaign.voyage.places == {"Tortuga": (300, 0), "Nassau": (300, 400)}
    assert "Nassau goes on the chart: 500 miles NE" in played.public


def test_marking_a_place_again_moves_it_and_erasing_it_ends_the_passage_there(game):
    game.do("voyage.mark", name="Tortuga")
    game.do("voyage.mark", name="TORTUGA", bearing="N", distance=900)
    assert game.campaign.voyage.places == {"Tortuga": (0, 900)}
    game.do("voyage.sail", to="Tortuga", days=1, faces=FAIR)
    game.do("voyage.mark", name="Tortuga", remove=True)
    assert (game.campaign.voyage.places, game.campaign.voyage.passage) == ({}, None)


@pytest.mark.parametrize(
    ("by", "options", "why"),
    [
        (ANNE, {}, "Only this campaign's GMs"),
        (GM, {"bearing": "N"}, "both a `bearing` and a `distance`"),
        (GM, {"near": "Nassau"}, "both a `bearing` and a `distance`"),
        (GM, {"bearing": "N", "distance": 25_001}, "from 0 to 25,000"),
        (GM, {"remove": True}, "not on the chart"),
        (GM, {"name": "x" * 41}, "the limit is 40"),
    ],
)
def test_a_bad_mark_is_refused(game, by, options, why):
    assert why in game.refusal("voyage.mark", by=by, **{"name": "Tortuga"} | options)


def test_the_chart_holds_25_places(game):
    for number in range(25):
        game.do("voyage.mark", name=f"Cay {number}")
    assert "at most 25 places" in game.refusal("voyage.mark", name="One more")


def test_a_lost_party_is_shown_exactly_what_it_would_see_on_course():
    seen = []
    for faces in (ON_COURSE, TO_STARBOARD):
        game = navigated()
        sailed = game.do("voyage.sail", by=ANNE, to="Karamos", days=1, faces=faces)
        marked = game.do("voyage.mark", name="Reef", bearing="W", distance=30)
        looks = [game.look(kind, by=ANNE) for kind in ("voyage.status", "voyage.courses")]
        seen.append((sailed.public, sailed.outcome.post, sailed.outcome.pings, marked.public, looks))
    assert seen[0] == seen[1]


def test_the_gm_sees_the_truth_beside_the_reckoning():
    game = navigated()
    played = game.do("voyage.sail", by=ANNE, heading="N", faces=TO_STARBOARD)
    for view in (game.look("voyage.status"), played.outcome.gm_post):
        assert [token.at for token in view.chart.tokens] == [(77.94, 45), (0, 90)]
        assert {token.state for token in view.chart.tokens} == {"fit"}
        assert "In truth the party is 90 miles ESE of its reckoning" in words(view)


def test_a_lost_party_finds_nothing_and_is_not_told_where_it_is():
    game, played = lose_the_way()
    assert "Karamos should be in sight, and it is not" in played.public
    assert "truly lies 180 miles WNW" in game.read("campaign.desk")
    assert "WNW" not in played.public + game.read("campaign.status", by=CORA)
    assert "No such harbour" in game.refusal("port.enter", by=ANNE)


def test_the_gm_may_let_a_lost_party_find_the_place():
    game, _ = lose_the_way()
    game.do("campaign.decide", choice="arrive")
    game.do("port.enter", by=ANNE)
    assert game.campaign.voyage.position == game.campaign.voyage.reckoning == (0, 180)


def test_the_gm_may_put_the_reckoning_right():
    game, _ = lose_the_way()
    assert "Karamos lies 180 miles WNW" in game.do("campaign.decide", choice="correct").public
    assert "Karamos is in sight" in game.do("voyage.sail", to="Karamos", faces=ON_COURSE * 2).public


def test_the_gm_may_leave_them_to_search():
    game, _ = lose_the_way()
    assert "no sign of Karamos" in game.do("campaign.decide", choice="search").public
    assert game.campaign.voyage.position == (155.88, 90)


def test_a_place_sighted_while_lost_can_be_reached():
    game = navigated()
    game.do("voyage.sail", heading="N", faces=TO_STARBOARD)
    game.do("voyage.mark", name="Reef", bearing="W", distance=30)
    assert "Reef is in sight" in game.do("voyage.sail", by=ANNE, to="Reef", faces=ON_COURSE).public


def test_the_gm_may_give_a_fix_at_any_time():
    game = navigated()
    assert "the reckoning is good" in game.do("voyage.fix").public
    game.do("voyage.sail", heading="N", faces=TO_STARBOARD)
    assert "Only this campaign's GMs" in game.refusal("voyage.fix", by=ANNE)
    played = game.do("voyage.fix")
    assert "90 miles ESE of its reckoning" in played.public
    assert played.outcome.post.chart.tokens[0].track == ((0, 0), (77.94, 45))


@pytest.mark.parametrize(("heading", "found"), [("300", True), ("303", True), ("305", False)])
def test_a_search_finds_a_place_that_it_truly_passes_within_12_miles(heading, found):
    game, _ = lose_the_way()  # Karamos lies 180 miles off, at 300°: 3° misses by 9 miles, and 5° by 16
    assert labels(game.do("campaign.decide", choice="search").outcome.post) == ["Set sail"]
    game.do("voyage.sail", by=ANNE, heading=heading, faces=ON_COURSE)
    played = game.do("voyage.sail", by=ANNE, heading=heading, faces=(3, 5, 5))  # 135 miles, and so past it
    assert ("Karamos was sighted" in played.public) == found
    assert (game.campaign.voyage.reckoning == game.campaign.voyage.position) == found


def test_the_port_just_left_does_not_put_a_lost_party_right():
    game = navigated()
    game.do("port.enter")
    assert "landmark-raised" not in game.do("voyage.sail", heading="N", faces=TO_STARBOARD).keys


def test_a_day_cut_short_by_arriving_says_why_it_falls_short_of_its_working(game):
    game.do("voyage.mark", name="Tortuga", bearing="N", distance=70)
    played = game.do("voyage.sail", to="Tortuga", faces=FAIR)
    assert "Run: 70 miles N. That is all there was to go. A whole day: Speed 5" in played.public
