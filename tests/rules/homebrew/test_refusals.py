"""A faulty file is refused whole, with each fault's place and cause."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text import markdown
from rules import Refusal
from tests.support.files import SEA_TABLE, homebrew
from tests.support.game import ANNE, Game


def refusal(content, file="sea.csv", **arguments):
    return Game().refusal(homebrew(content, file, **arguments))


def test_an_overlap_and_a_gap_are_both_named():
    text = refusal(SEA_TABLE.replace("4-5", "3-4"))
    assert "Row 4, column “roll”: 3 stands twice, here and in row 3" in text
    assert "5 is missing" in text


@pytest.mark.parametrize(
    "date",
    [
        "03-Feb",
        "Feb-03",
        "3 Feb",
        "2/3/2026",
        "2026-02-03",
        "02.03.2026",
        "2.3.",
        "2.III",
        "03.фев",
        "46056",
        "2月3日",
    ],
)
def test_a_range_that_became_a_date_is_told_with_the_cure(date):
    text = refusal(SEA_TABLE.replace("2-3", date))
    assert f"Row 3, column “roll”: “{date}” is a date: a spreadsheet" in text
    assert "Format the column as Text" in text


def test_every_fault_is_listed_at_its_row_as_the_spreadsheet_counts():
    text = refusal(
        "Title\n\nd6;Result;Ships;Then\n1;;;\n3-2;Fog;;\n4;Sails;2 slops;\nfive;Smoke;;nowhere\n6;a;;;b\n"
    )
    for fault in (
        "Row 4, column “Result”: The row has no result",
        "Row 5, column “d6”: “3-2” runs backwards",
        "Row 6, column “Ships”: I know no ship type called “slops”. Did you mean sloop?",
        "Row 7, column “d6”: “five” is not a number",
        "Row 7, column “Then”: There is no table called “nowhere”",
        "Row 8, column “5”: The row has more cells than the header",
    ):
        assert fault in text


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("a.csv", "d4,result\n1-4,Fog\n5,Rain\n", "1d4 cannot roll 5"),
        ("a.csv", "d8,result\n1-6,Fog\n", "7–8 is missing"),
        ("a.json", '{"die": 6, "rows": ["Fog", "Rain"]}', "3–6 is missing"),
        ("a.csv", "Weight,Result\n3,Calm\n1,Fog\n2,Rain\n", "These are weights"),
        ("a.csv", "name,hp,speed (knots)\nCog,9,7\n", "do not convert from “knots”"),
        ("a.csv", "d2,result,ships\n1-2,Sails,41 sloops\n", "from 1 to 40"),
        ("a.csv", "d2,result,result\n1-2,a,b\n", "stands twice"),
        ("a.csv", "d2,result\n1-2," + "x" * 1001, "the limit is 1,000"),
        ("a.csv", "d2,result\n1-2," + "1d6 eels " * 21, "at most 20 formulas"),
        ("a.txt", "1. Fog\n2. Rain\n\nSun\n", "Row 4"),
        ("a.csv", "", "no table and no ship types"),
        ("a.txt", "Dear diary,\nnothing today.", "no table and no ship types"),
        ("a.xlsx", b"PK\x03\x04rest", "save or download it as CSV"),
        ("a.csv", bytes(range(256)) * 4, "not a text file"),
        ("a.csv", b"x" * 1_000_001, "limit of 1 MB"),
        ("a.csv", "roll,result\n" + "1,x\n" * 1001, "limit of 1,000 rows"),
        ("a.txt", "1. x\n" * 200_000, "limit of 1,000 rows"),
        ("a.json", "[" + '"x",' * 1001 + "]", "limit of 1,000 rows"),
        ("a.json", "[" * 100_000, "limit of 10 levels"),
        ("a.toml", "a = " + "[" * 100_000, "limit of 10 levels"),
        ("a.toml", "a." * 100_000 + "a = 1", "limit of 10 levels"),
        ("a.json", '{"1": "Fog",\n"2" "Rain"}', "line 2 column 5"),
        ("a.json", '{"1": "Fog", "1": "Rain"}', "“1” stands twice"),
        ("a.toml", "die = d6", "line 1, column 7"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_refusal_names_its_cause(file, content, cause):
    assert cause in refusal(content, file)


def numbered(count, text="Fog"):
    return "".join(f"{number}. {text}\n" for number in range(1, count + 1))


def test_a_thousand_rows_fit_a_file_and_two_thousand_a_campaign():
    game = Game()
    game.do(homebrew(numbered(1000), "a.txt"))
    game.do(homebrew(numbered(1000), "b.txt"))
    assert game.campaign.homebrew.tables["b"].die == "1d1000"
    assert "2,000 rows" in game.refusal(homebrew("1. Fog", "c.txt"))
    assert "300,000 characters" in refusal(numbered(400, "x" * 800), "a.txt")


def test_tables_may_not_loop_or_chain_more_than_five():
    game = Game()
    game.do(homebrew("1. End", name="t1"))
    for number in range(2, 6):
        game.do(homebrew(f"1. On [then: t{number - 1}]", name=f"t{number}"))
    assert "limit of 5: t6 → t5 → t4 → t3 → t2 → t1" in game.refusal(homebrew("1. On [then: t5]", name="t6"))
    assert "circle: t1 → t3 → t2 → t1" in game.refusal(homebrew("1. Back [then: t3]", name="t1"))
    assert "t2 needs t1" in game.refusal("homebrew.remove", name="t1")


def test_a_loop_through_a_built_in_table_is_found():
    assert "circle" in Game("classic").refusal(homebrew("1. Back [then: ocean]", name="dragon"))


def test_a_removal_may_not_bring_back_a_built_in_table_that_loops():
    game = Game("classic")
    game.do(homebrew("1. Calm", name="ocean"))
    game.do(homebrew("1. On [then: ocean]", name="dragon"))
    assert "circle" in game.refusal("homebrew.remove", name="ocean")


def test_players_can_neither_change_nor_see_homebrew():
    game = Game()
    assert not game.do(homebrew(SEA_TABLE)).public
    for request in (homebrew(SEA_TABLE), "homebrew.list", "homebrew.template"):
        assert "Only this campaign's GMs" in game.refusal(request, by=ANNE)


SEEDS = [
    SEA_TABLE,
    "| d4 | Result | Ships |\n|---|---|---|\n| 1–3 | Fog | |\n| 4 | 1d3 sloops [then: sails] | 2 x sloop |\n",
    "# One\n1. Fog\n2-00. A sloop\n",
    "name;hp;speed;broadsides;fearless\nJunk;1 200;3;2 x d8;yes\n",
    '{"ships":[{"name":"Junk","hp":5,"speed":1}],"tables":{"a":{"die":"d2","rows":[[1,"x"],{"roll":2,"ships":[{"type":"Junk"}]}]}}}',
    'die = "2d6"\n[[rows]]\nroll = [2, 12]\nresult = "Fog"\n',
]
SCRAPS = [
    *"\"'[]{}|,;\t\n\r#-–.:=\\\x00",
    "0",
    "00",
    "9999",
    "d0",
    "d1000",
    "100d1000",
    "1e99",
    "null",
    "[]",
    "{}",
    "²",
    "\\ud800",
]


@st.composite
def broken_files(draw):
    text = draw(st.sampled_from(SEEDS))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = (
            text[:at]
            + draw(st.sampled_from(SCRAPS) | st.text(max_size=3))
            + text[at + draw(st.integers(0, 5)) :]
        )
    return text.encode(draw(st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1250"])), "replace")


@settings(derandomize=True, deadline=None, max_examples=250)
@given(broken_files() | st.binary(max_size=60), st.sampled_from(["a.csv", "a.json", "a.toml", ".md"]))
def test_a_broken_file_gives_homebrew_that_works_or_a_refusal(data, file):
    game = Game()
    try:
        game.do(homebrew(data, file))
    except Refusal as refused:
        words = markdown(refused.phrase)
    else:
        words = game.read("homebrew.list")
        for table in game.campaign.homebrew.tables:
            assert game.do("encounter.roll", table=table, secret=True).text
        for number, kind in enumerate(game.campaign.homebrew.types):
            with suppress(Refusal):
                game.add(kind, f"Ship {number}")
    assert words
