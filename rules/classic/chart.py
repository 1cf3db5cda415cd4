"""Show the range line, as a chart and in words."""

from dataclasses import replace

from rules import rounds
from rules.classic.line import gap, strangers
from rules.classic.numbers import NUMBERS
from rules.classic.planner import plan, steer
from rules.classic.speed import combat_speed
from rules.classic.state import Play, station_of, vessel_of
from rules.classic.weather import wind_name
from rules.core.charts import Arc, LineChart, Token, Wind
from rules.core.events import Viewer
from rules.core.orders import Order
from rules.core.roster import Entry
from rules.words import Joined, Phrase, say

_BAND = Arc(0, 180, NUMBERS.catapult.farthest, NUMBERS.catapult.nearest)
_EAST, _WEST = 90, 270


def whereabouts(scene: Play, ship: Entry, origin: Entry | None) -> Phrase:
    """With no ship to measure from, measure from the nearest of another side."""
    origin = origin or next(iter(strangers(scene, ship)), None)
    if origin is None:
        return say("classic-alone")
    east = station_of(scene, ship).at > station_of(scene, origin).at
    return say("classic-whereabouts", gap=gap(scene, ship, origin), east=east, origin=origin.name)


def draw(scene: Play, viewer: Viewer, preview: tuple[Entry, Order] | None) -> LineChart:
    ships = [
        ship for ship in map(scene.entry, scene.battle.ships) if viewer.sees(ship) and ship.fate != "fled"
    ]
    places = tuple(
        say("classic-chart-place", ship=ship.name, where=whereabouts(scene, ship, None))
        for ship in ships
        if ship.present
    )
    tokens = tuple(
        _token(scene, viewer, ship, preview[1] if preview and preview[0] is ship else None) for ship in ships
    )
    wind = Wind(wind_name(scene), scene.world.wind_from)
    return LineChart(say("classic-chart", places=Joined(places)), "yard", tokens, wind)


def _token(scene: Play, viewer: Viewer, ship: Entry, helm: Order | None) -> Token:
    station, vessel = station_of(scene, ship), vessel_of(scene, ship)
    token = rounds.token(scene, viewer, ship, (station.at, 0))
    way = steer(scene, plan(scene, ship, helm), combat_speed(scene, ship)) if helm else 0
    return replace(
        token,
        heading=None if ship.creature else _heading(station.facing),
        arcs=(_BAND,) if vessel.kind.catapults and token.state == "fit" else (),
        track=() if station.came_from in (None, station.at) else ((station.came_from or 0, 0), token.at),
        plan=(token.at, (station.at + way, 0)) if way else (),
        plan_heading=_heading(way) if way and not ship.creature else None,
    )


def _heading(way: int) -> int:
    return _EAST if way > 0 else _WEST
