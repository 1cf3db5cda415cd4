"""Lay a battle out: surprise, the opening distance, and ships that the GM places."""

from collections.abc import Sequence
from typing import Literal

from rules.classic import chances
from rules.classic.line import away_from, gap, sign
from rules.classic.numbers import NUMBERS
from rules.classic.state import Play, Station, station_of, vessel_of
from rules.core import reading
from rules.core.orders import Placement
from rules.core.roster import PARTY, Entry
from rules.words import Phrase, say

_RULES = NUMBERS.opening


def side_name(ship: Entry) -> Phrase:
    return say("side-title", side=ship.side)


def by_side(ships: Sequence[Entry]) -> list[list[Entry]]:
    """Group ships by side. What is hidden comes last, so that it shifts nothing that can be seen."""
    sides: dict[str, list[Entry]] = {}
    for ship in sorted(ships, key=lambda ship: (ship.hidden, ship.side != PARTY)):
        sides.setdefault(ship.side, []).append(ship)
    return list(sides.values())


def deploy(scene: Play, ships: Sequence[Entry], *, sighted: bool, distance: int | None) -> None:
    if distance is not None:
        reading.within(distance, 0, _RULES.farthest)
    sides = by_side(ships)
    caught = [side for side in sides if sighted and scene.switch("surprise") and _is_surprised(scene, side)]
    if distance is None:
        distance = _roll_distance(scene, sides, surprise=bool(caught)) if sighted else _RULES.set_piece
    if len(caught) == sum(not side[0].hidden for side in sides) > 1:
        scene.tell(say("classic-all-surprised"))
        caught = []
    for index, side in enumerate(sides):
        home: Literal[-1, 1] = 1 if index % 2 else -1
        for ship in side:
            _take_station(scene, ship, home * distance * ((index + 1) // 2), home).surprised = side in caught
            vessel_of(scene, ship).aware = False


def _is_surprised(scene: Play, side: list[Entry]) -> bool:
    """A side that lies wholly hidden is lying in wait."""
    if side[0].hidden or any(vessel_of(scene, ship).aware for ship in side if not ship.hidden):
        return False
    caught, working = chances.in_six(scene, _RULES.surprise_chance)
    surprise = say("classic-surprise", side=side_name(side[0]), caught=caught, working=working)
    scene.tell(surprise, weight="news" if caught else "routine")
    return caught


def _roll_distance(scene: Play, sides: list[list[Entry]], *, surprise: bool) -> int:
    roll = scene.dice.roll(_RULES.surprise_distance if surprise else _RULES.distance)
    scene.tell(say("classic-distance", yards=roll.total, roll=roll), sides[0][0], sides[1][0])
    return roll.total


def _take_station(scene: Play, ship: Entry, at: int, home: Literal[-1, 1]) -> Station:
    vessel = vessel_of(scene, ship)
    station = Station(at=at, home=home, facing=sign(-home), first_hull=vessel.hull, first_crew=vessel.crew)
    scene.world.stations[ship.id] = station
    return station


def place(scene: Play, ship: Entry, placement: Placement) -> None:
    """The line runs west to east, so a bearing or a heading counts only as one or the other."""
    if placement == Placement():
        _join(scene, ship)
        return
    station = station_of(scene, ship)
    if placement.near is not None:
        near = scene.entry(placement.near)
        way = away_from(scene, ship, near) if placement.bearing is None else _way(placement.bearing)
        kept = 0 if placement.bearing is None else gap(scene, ship, near)
        yards = kept if placement.distance is None else placement.distance
        station.at, station.facing = station_of(scene, near).at + way * yards, sign(-way)
        station.came_from, station.way, station.grips = None, 0, None
    if placement.heading is not None:
        station.facing = _way(placement.heading)


def _way(bearing: float) -> Literal[-1, 1]:
    return 1 if bearing < 180 else -1


def _join(scene: Play, ship: Entry) -> None:
    """A latecomer lies with her own side, or else beyond the end of the line."""
    seen = [other for other in scene.combatants() if other is not ship and not other.hidden]
    consort = next((station_of(scene, other) for other in seen if other.side == ship.side), None)
    if consort:
        _take_station(scene, ship, consort.at, consort.home)
        return
    home: Literal[-1, 1] = -1 if ship.side == PARTY else 1
    end = max((home * station_of(scene, other).at for other in seen), default=0)
    _take_station(scene, ship, home * (end + _RULES.set_piece), home)
