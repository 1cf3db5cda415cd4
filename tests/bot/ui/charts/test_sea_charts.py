"""Charts of the sea and the range line, checked by their pixels and by where their words lie."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bot.ui.charts import palette
from bot.ui.charts.geometry import Box
from bot.ui.charts.margins import HEADER
from rules.core.charts import Arc, LineChart, Mark, SeaChart, Token, Wind
from rules.words import verbatim
from tests.support.charts import draw, paint, word

ALT = verbatim("A chart")
BROADSIDES = (Arc(90, 30, 4), Arc(270, 30, 4))
GULL = Token("Gull", (0, 0), 0, 0)
PARTY, RIVAL = palette.side_ink(0), palette.side_ink(1)


def hex_at(column, row):
    return column * math.sqrt(3) / 2, row + column % 2 / 2


def on_hexes(*tokens, wind=None):
    return SeaChart(ALT, "hex", "hex", tokens, wind=wind)


def at_sea(*tokens, unit="foot", marks=()):
    return SeaChart(ALT, "open", unit, tokens, marks)


def fleet(count, name, where, **more):
    return [Token(name.format(n), where(n), n % 4, 60 * n, **more) for n in range(count)]


def pixels(chart, colour, area=None):
    """The bounds of one colour, or None if it is absent."""
    image = paint(chart).image.crop(area)
    indexes = Image.frombytes("L", image.size, image.tobytes())
    found = indexes.point(lambda index: 255 * (index == colour)).getbbox()
    return found and Box(*found)


def words(chart):
    return [text for text, _ in paint(chart).words]


def unlabelled(chart, colour):
    """The bounds of a colour on the water, with every name's plate blotted out."""
    canvas = paint(chart)
    for _, box in canvas.words:
        canvas.pen.rectangle((box.left - 52, box.top - 20, box.right + 18, box.bottom + 20), palette.PAPER)
    indexes = Image.frombytes("L", canvas.image.size, canvas.image.tobytes())
    return Box(*indexes.point(lambda index: 255 * (index == colour)).getbbox())


LONG_NAME = "His Majesty's Most Excellent Frigate {:03}"
SCENES = {
    "no ship": on_hexes(),
    "one ship": on_hexes(GULL, wind=Wind(verbatim("A long tale of wind " * 12), 45)),
    "adjacent": on_hexes(*fleet(12, "Sloop {}", lambda n: hex_at(n % 4, n // 4))),
    "long names": on_hexes(*fleet(12, LONG_NAME, lambda n: hex_at(n % 4, n // 4))),
    "sixty hexes": on_hexes(*fleet(6, "Sloop {}", lambda n: hex_at(n % 2 * 60, n // 2), arcs=BROADSIDES)),
    "forty": on_hexes(*fleet(40, LONG_NAME, lambda n: hex_at(n % 8 * 2, n // 8 * 3), arcs=BROADSIDES)),
    "forty and one far": on_hexes(*fleet(40, "Sloop {}", lambda n: hex_at(n % 7, n // 7 if n else 90))),
    "five feet": at_sea(*fleet(2, "Cog {}", lambda n: (25 * n, 0), size=(75, 20))),
    "two miles": at_sea(*fleet(4, "Cog {}", lambda n: (n % 2 * 10_000, 15 * n), size=(75, 20))),
    "rafted": at_sea(*fleet(12, LONG_NAME, lambda n: (15 * n + 1000 * (n == 11), 0), size=(130, 15))),
    "in port": at_sea(GULL, unit="mile", marks=(Mark("Port Royal", (0, 0)), Mark("Tortuga", (300, 90)))),
    "empty line": LineChart(ALT, "yard", ()),
    "contact": LineChart(ALT, "yard", tuple(fleet(12, "Galley {}", lambda n: (0, 0)))),
}


def assert_legible(canvas):
    for text, box in canvas.words:
        assert Box(0, 0, *canvas.image.size).holds(box), text
        assert box.height * 400 / canvas.image.width >= 12, text
    for (text, box), (other_text, other) in combinations(canvas.words, 2):
        assert not box.meets_any([other]), (text, other_text)


@pytest.mark.parametrize("chart", SCENES.values(), ids=SCENES)
def test_chart_is_a_small_palette_png_whose_words_can_be_read_on_a_phone(chart):
    png = draw(chart)
    assert len(png) <= 150_000
    assert Image.open(BytesIO(png)).mode == "P"
    canvas = paint(chart)
    assert_legible(canvas)
    for token in chart.tokens:
        assert any(text.endswith(token.name[-6:]) for text, _ in canvas.words)


@pytest.mark.parametrize("scene", ["adjacent", "sixty hexes", "five feet", "two miles", "contact"])
def test_no_name_covers_a_hull(scene, monkeypatch):
    names = {token.name for token in SCENES[scene].tokens}
    boxes = [box for text, box in paint(SCENES[scene]).words if text in names]
    monkeypatch.setattr("bot.ui.charts.plot._draw_label", lambda canvas, label: None)
    bare = paint(SCENES[scene]).image
    hulls = {palette.side_ink(side).solid for side in range(4)}
    assert len(boxes) == len(names)
    for box in boxes:
        assert hulls.isdisjoint(bare.crop(box).tobytes())


points = st.tuples(st.integers(-40, 40), st.integers(-40, 40))
tokens = st.builds(
    Token,
    name=st.text(max_size=40),
    at=points,
    side=st.integers(0, 9),
    heading=st.none() | st.integers(0, 359),
    size=st.none() | st.tuples(st.integers(5, 300), st.integers(5, 60)),
    arcs=st.lists(
        st.builds(Arc, st.integers(0, 359), st.integers(0, 180), st.integers(0, 9999)), max_size=2
    ).map(tuple),
    track=st.lists(points, max_size=3).map(tuple),
    preview=st.lists(points, max_size=3).map(tuple),
    state=st.sampled_from(["fit", "disabled", "sunk"]),
    hidden=st.booleans(),
)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.lists(tokens, max_size=8),
    st.sampled_from([on_hexes, at_sea, lambda *all_: LineChart(ALT, "yard", all_)]),
)
def test_any_scene_keeps_its_words_apart(some, make):
    assert_legible(paint(make(*some)))


def test_forty_character_names_are_given_whole():
    assert {LONG_NAME.format(n) for n in range(12)} <= set(words(SCENES["long names"]))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Žralok Ёрш", "Žralok Ёрш"),
        ("Z\u030cralok", "Žralok"),
        ("Gull 🏴‍☠️", "Gull"),
        ("𝐆ull", "Gull"),
        ("海賊", word("unlettered-ship", number=1)),
    ],
)
def test_only_letters_that_the_font_has_are_set(name, shown):
    assert shown in words(on_hexes(replace(GULL, name=name)))


def test_north_is_up_and_east_is_right():
    chart = on_hexes(GULL, Token("Vengeance", hex_at(4, 3), 1, 0))
    ours, theirs = pixels(chart, PARTY.solid), pixels(chart, RIVAL.solid)
    assert theirs.left > ours.right
    assert theirs.bottom < ours.top


def test_chart_is_cropped_to_the_action():
    here, there = (paint(at_sea(replace(GULL, at=(x, x)))).words for x in (0, 1_000_000))
    assert here == there


def test_ship_lies_in_the_middle_of_a_hex():
    image = paint(on_hexes(replace(GULL, at=hex_at(3, -2), heading=90))).image
    x, y = pixels(on_hexes(replace(GULL, at=hex_at(3, -2))), palette.SEA).centre
    ruled = [down for down in range(40, 240) if image.getpixel((x, y + down)) == palette.GRID]
    first, second = ruled[0], ruled[-1]
    assert second == pytest.approx(3 * first, abs=8)


def test_hull_is_drawn_to_scale():
    chart = at_sea(Token("Gull", (0, 0), 0, 90, (100, 20)))
    hull = unlabelled(chart, PARTY.solid)
    assert hull.width / hull.height == pytest.approx(5, rel=0.1)
    caption, box = next((text, box) for text, box in paint(chart).words if text.endswith(" ft"))
    bar = pixels(chart, palette.BRASS.solid, (0, box.top, box.left, box.bottom))
    assert hull.width / bar.width == pytest.approx(100 / int(caption.removesuffix(" ft")), rel=0.05)


def test_chart_owns_up_to_enlarged_hulls():
    far = at_sea(*fleet(2, "Cog {}", lambda n: (10_000 * n, 0), size=(75, 20)))
    assert word("enlarged") in words(far)
    assert word("enlarged") not in words(SCENES["five feet"])


def test_sides_differ_without_colour():
    def silhouette(side):
        ink = palette.side_ink(side)
        return bytes(
            index == ink.solid
            for index in paint(on_hexes(replace(GULL, side=side))).image.crop((540, 380, 660, 520)).tobytes()
        )

    assert len({silhouette(side) for side in range(7)}) == 7


def test_each_state_is_named():
    shown = words(
        on_hexes(
            replace(GULL, state="sunk"),
            Token("Tern", (0, 3), 0, state="disabled"),
            Token("Eel", (0, 6), 1, hidden=True),
            Token("Worm", (0, 9), 1, state="sunk", creature=True),
        )
    )
    assert {"Gull (sunk)", "Tern (disabled)", "Eel (hidden)", "Worm (slain)"} <= set(shown)


def test_arc_turns_with_the_ship():
    chart = on_hexes(replace(GULL, heading=180, arcs=(Arc(90, 30, 2),)))
    assert pixels(chart, PARTY.wash).right <= 601  # heading south, starboard is west


def test_track_lies_astern_and_plan_ahead():
    chart = on_hexes(replace(GULL, track=((0, -3), (0, 0)), preview=((0, 0), (0, 3))))
    ship = pixels(chart, palette.SEA).centre[1]
    assert unlabelled(chart, PARTY.faint).bottom > ship + 300
    assert pixels(chart, palette.WHITE.solid, (590, HEADER, 610, ship)).top < ship - HEADER - 300


def test_wind_arrow_flies_downwind():
    dial = paint(on_hexes(wind=Wind(verbatim("Westerly"), 270))).image
    west, east = (dial.crop((x, 0, x + 40, HEADER)).tobytes().count(palette.WHITE.solid) for x in (28, 68))
    assert east > 1.5 * west


def test_far_place_is_pointed_to_and_does_not_shrink_the_track():
    sailed = replace(GULL, track=((-50, 0), (0, 0)))
    chart = at_sea(sailed, unit="mile", marks=(Mark("Cádiz", (3000, -4000)),))
    assert word("far", name="Cádiz", distance=word("unit-mile", count=5000), point=3) in words(chart)
    assert pixels(chart, PARTY.faint).width > 800


@pytest.mark.parametrize(("yards", "shown"), [(240, "240 yd"), (0, "In contact")])
def test_line_measures_from_the_party_to_its_nearest_rival(yards, shown):
    others = Token("Vengeance", (yards, 99), 1, 270), Token("Serpent", (yards + 7, 0), 2)
    assert shown in words(LineChart(ALT, "yard", (*others, GULL)))


def test_threads_draw_the_same_pictures():
    rng = Random(1)
    charts = [on_hexes(*fleet(3, f"Brig {rng.random():.4} {{}}", lambda n: hex_at(n, n))) for _ in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, charts)) == [draw(chart) for chart in charts]
