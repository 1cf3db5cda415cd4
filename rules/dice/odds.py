"""Exact odds."""

from fractions import Fraction
from functools import lru_cache

from rules.dice.formula import Formula
from rules.dice.outcomes import count_ways
from rules.dice.parser import parse


@lru_cache(maxsize=1024)
def chance_at_least(formula: Formula | str, target: int) -> Fraction:
    """The chance of a total of `target` or more."""
    ways = count_ways((parse(formula) if isinstance(formula, str) else formula).tree)
    return Fraction(sum(count for total, count in ways.items() if total >= target), sum(ways.values()))
