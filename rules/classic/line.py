"""The range line: who lies where, and who can still fight."""

from collections.abc import Iterable
from typing import Literal

from rules.classic.numbers import NUMBERS
from rules.classic.state import Play, station_of, vessel_of
from rules.core.roster import Entry


def gap(scene: Play, ship: Entry, other: Entry) -> int:
    return abs(station_of(scene, ship).at - station_of(scene, other).at)


def sign(yards: float) -> Literal[-1, 1]:
    return -1 if yards < 0 else 1


def away_from(scene: Play, ship: Entry, other: Entry) -> Literal[-1, 1]:
    station = station_of(scene, ship)
    return sign(station.at - station_of(scene, other).at or station.home)


def in_band(yards: int, slack: int = 0) -> bool:
    """Whether a catapult carries that far and no farther, give or take a move."""
    return NUMBERS.catapult.nearest - slack <= yards <= NUMBERS.catapult.farthest + slack


def is_fighting(scene: Play, ship: Entry) -> bool:
    return ship.fate == "afloat" and vessel_of(scene, ship).hull > 0


def can_act(scene: Play, ship: Entry) -> bool:
    return is_fighting(scene, ship) and not scene.in_melee(ship) and not station_of(scene, ship).surprised


def by_distance(scene: Play, ship: Entry, others: Iterable[Entry]) -> list[Entry]:
    return sorted(others, key=lambda other: gap(scene, ship, other))


def threats(scene: Play, ship: Entry) -> list[Entry]:
    """The foes in sight that can still fight, the nearest first."""
    return by_distance(scene, ship, (foe for foe in scene.foes(ship) if is_fighting(scene, foe)))


def strangers(scene: Play, ship: Entry) -> list[Entry]:
    """Every ship of another side in sight, beaten or not, the nearest first."""
    others = (other for other in scene.combatants() if other.side != ship.side and not other.hidden)
    return by_distance(scene, ship, others)
