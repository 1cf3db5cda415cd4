"""Totals, faces and odds."""

from fractions import Fraction
from itertools import product

import pytest

from rules.dice import Dice, chance_at_least, parse
from rules.words import Pool, Refusal, Roll


class Script:
    """A generator that can do nothing but give these faces."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, low, high):
        assert low == 1 <= self.faces[0] <= high
        return self.faces.pop(0)


@pytest.mark.parametrize(
    ("formula", "faces", "total"),
    [
        ("2d6+3", (2, 5), 10),
        ("1d4+4*10", (3,), 43),
        ("(1d4+4)*10", (3,), 70),
        ("10-1d4-1d6", (1, 6), 3),
        ("10-(1d4-1d6)", (1, 6), 15),
        ("1d6/2", (5,), 2),
        ("1d6+-1d6/2", (6, 3), 5),
        ("2*-1d4", (3,), -6),
        ("2d20kl1", (17, 4), 4),
        ("d%", (100,), 100),
        ("12", (), 12),
    ],
)
def test_total(formula, faces, total):
    assert Dice(Script(*faces)).roll(formula).total == total


def test_every_face_is_kept_in_order():
    dice = Dice(Script(3, 6, 3, 5, 2, 19))
    assert dice.roll("4d6k3+d4") == Roll("4d6kh3+1d4", 16, (Pool(6, (3, 6, 3, 5), (2,)), Pool(4, (2,))))
    assert dice.die(20) == Roll("1d20", 19, (Pool(20, (19,)),))
    assert dice.faces == [(6, 3), (6, 6), (6, 3), (6, 5), (4, 2), (20, 19)]


@pytest.mark.parametrize(
    ("formula", "sides"),
    [
        ("3d6-2", (6, 6, 6)),
        ("4d4kh3", (4, 4, 4, 4)),
        ("3d6kl2", (6, 6, 6)),
        ("(d4-2)*(d6-4)", (4, 6)),
        ("(d8-5)/d3", (8, 3)),
        ("7", ()),
    ],
)
def test_range_and_odds_agree_with_every_throw(formula, sides):
    throws = product(*(range(1, each + 1) for each in sides))
    totals = [Dice(Script(*faces)).roll(formula).total for faces in throws]
    parsed = parse(formula)
    assert (parsed.minimum, parsed.maximum, bool(parsed.dice)) == (min(totals), max(totals), bool(sides))
    for target in range(min(totals) - 1, max(totals) + 2):
        assert chance_at_least(formula, target) == Fraction(sum(t >= target for t in totals), len(totals))


def test_odds_of_a_big_handful_are_exact():
    assert chance_at_least("100d6", 600) == Fraction(1, 6**100)


def test_odds_too_many_to_count_are_refused():
    with pytest.raises(Refusal, match="dice-odds-too-many"):
        chance_at_least("100d1000kh50", 1)
