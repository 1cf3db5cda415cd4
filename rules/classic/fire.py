"""Fire aboard. It burns as it starts, and again each turn until it is out."""

from math import ceil, lcm

from rules.classic import hull
from rules.classic.crew import duties, fire_gang
from rules.classic.numbers import NUMBERS, FireGang
from rules.classic.state import Blaze, Play, station_of, vessel_of
from rules.core.roster import Entry
from rules.words import say

_TURN = NUMBERS.time.rounds_a_turn
# Fighting a fire is counted as work, so that a gang changed halfway gains or loses just its share.
_WORK = _TURN * lcm(*(gang.turns for gang in NUMBERS.fire.gangs))


def formula(blaze: Blaze) -> str:
    return f"{blaze.dice}d{NUMBERS.fire.sides}"


def rounds_to_quench(blaze: Blaze, gang: FireGang) -> int:
    return ceil((_WORK - blaze.quenched) / _rate(gang))


def _rate(gang: FireGang) -> int:
    return _WORK // (gang.turns * _TURN)


def kindle(scene: Play, ship: Entry) -> None:
    """Start a fire, or add a die to the one that burns."""
    station = station_of(scene, ship)
    if station.blaze:
        station.blaze.dice = min(station.blaze.dice + 1, NUMBERS.fire.most_dice)
    else:
        station.blaze = Blaze(age=-1)  # the round in which it starts is not yet over
    scene.tell(say("classic-ablaze", ship=ship.name, dice=formula(station.blaze)), ship)
    if scene.crew(ship):
        scene.halt(say("classic-halt-fire", ship=ship.name), ship)


def burn_a_round(scene: Play, ship: Entry) -> None:
    if station_of(scene, ship).blaze:
        _burn(scene, ship, fire_gang(duties(scene, ship)["fight-fire"]))


def burn_out(scene: Play, ship: Entry) -> None:
    """Once the battle is over, all hands fight the fire to its end or hers."""
    gang = fire_gang(vessel_of(scene, ship).crew)
    while station_of(scene, ship).blaze:
        _burn(scene, ship, gang)


def put_out(scene: Play, ship: Entry) -> None:
    station = station_of(scene, ship)
    station.blaze = None
    station.duties.pop("fight-fire", None)


def _burn(scene: Play, ship: Entry, gang: FireGang | None) -> None:
    blaze = station_of(scene, ship).blaze
    assert blaze
    blaze.age += 1
    if not blaze.age:
        return
    blaze.quenched += _rate(gang) if gang else 0
    if blaze.quenched >= _WORK:
        put_out(scene, ship)
        scene.tell(say("classic-fire-out", ship=ship.name), ship)
    elif blaze.age % _TURN == 0:
        blaze.dice = min(blaze.dice + (gang is None), NUMBERS.fire.most_dice)
        roll = scene.dice.roll(formula(blaze))
        scene.tell(
            say("classic-fire-burns", ship=ship.name, points=roll.total, roll=roll, grew=not gang), ship
        )
        hull.wound(scene, ship, roll.total)
