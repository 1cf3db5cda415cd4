"""Show, roll and set the weather."""

from typing import Any

from rules.core import reading
from rules.core.facets import Weather, require
from rules.core.moves import Action, Moves
from rules.core.scene import Scene
from rules.core.views import Card, View
from rules.words import Refusal, say

moves = Moves()


def _weather(scene: Scene[Any]) -> Weather[Any]:
    return require(scene, scene.rules.weather, "what-weather")


@moves.look("weather.show", Action)
def show(scene: Scene[Any], _: Action) -> View:
    weather = _weather(scene)
    return View((Card(say("weather-title"), (weather.summary(scene), *weather.effects(scene))),))


class RollWeather(Action):
    table: str | None = None


@moves.move("weather.roll", RollWeather, gm=True)
def roll(scene: Scene[Any], action: RollWeather) -> None:
    weather = _weather(scene)
    table = (
        weather.tables[0]
        if action.table is None
        else reading.pick(action.table, weather.tables, "what-table")
    )
    weather.roll(scene, table)


class SetWeather(Action):
    wind_from: str | None = None
    strength: str | None = None


@moves.move("weather.set", SetWeather, gm=True)
def set_wind(scene: Scene[Any], action: SetWeather) -> None:
    weather = _weather(scene)
    if action == SetWeather():
        raise Refusal("weather-needs-value", strengths=tuple(weather.strengths))
    weather.set(
        scene,
        None if action.wind_from is None else reading.bearing(action.wind_from),
        None
        if action.strength is None
        else reading.pick(action.strength, weather.strengths, "what-strength"),
    )
    scene.tell(say("weather-set", weather=weather.summary(scene)))


moves.suggester("weather-table")(lambda scene: _weather(scene).tables)
moves.suggester("strength")(lambda scene: _weather(scene).strengths)
moves.suggester("compass")(lambda _: [reading.compass(degrees) for degrees in range(0, 360, 45)])
