"""Ships at 0 HP. With characters aboard, neither the roll nor the sinking happens without the GM."""

from rules import rounds
from rules.broadside.numbers import NUMBERS, row_for
from rules.broadside.state import Sea, sheet_of
from rules.core.moves import Moves
from rules.core.roster import Entry
from rules.core.window import Ruling
from rules.words import say

moves = Moves()

_ROLL = "broadside-derelict"
_SINKING = "broadside-sinking"


def disable(scene: Sea, ship: Entry) -> None:
    """She has just reached 0 HP."""
    if sheet_of(scene, ship).kind.monster:
        rounds.sink(scene, ship)
    else:
        scene.tell(say("broadside-is-derelict", ship=ship.name), ship)


def refloat(scene: Sea, ship: Entry) -> None:
    """She has HP again, so nothing hangs over her."""
    _withdraw(scene, ship, _ROLL, _SINKING)
    _stop_sinking(scene, ship)


def take_hit(scene: Sea, ship: Entry) -> None:
    """Roll for damage to a derelict. The hits that wait for the GM pile up in one question."""
    if not scene.aboard(ship):
        _roll(scene, ship)
        return
    hits = 1 + sum(int(ruling.facts["hits"]) for ruling in _withdraw(scene, ship, _ROLL))
    question = say("broadside-derelict-question", ship=ship.name, hits=hits)
    scene.ask_gm(_ROLL, question, ("roll", "waive"), ship, hits=hits)


def sink_those_due(scene: Sea, *, battle_over: bool = False) -> None:
    for ship in scene.combatants():
        due = scene.world.stations[ship.id].sinks_in_round
        if due is not None and (battle_over or due <= scene.battle.round):
            _founder(scene, ship)


def _roll(scene: Sea, ship: Entry) -> None:
    roll = scene.dice.roll(NUMBERS.derelict.die)
    result = row_for(NUMBERS.derelict.rows, roll.total)
    if result == "settling":
        delay = scene.dice.roll(NUMBERS.derelict.settling)
        scene.tell(
            say("broadside-wreck-settling", ship=ship.name, roll=roll, delay=delay, rounds=delay.total), ship
        )
        _doom(scene, ship, delay.total)
        return
    scene.tell(say(f"broadside-wreck-{result}", ship=ship.name, roll=roll), ship)
    if result == "going":
        _doom(scene, ship, 1)
    elif result in ("gone", "large-explosion", "magazine"):
        _founder(scene, ship)


def _doom(scene: Sea, ship: Entry, delay: int) -> None:
    """She sinks as that round ends; the earliest time stands. Out of battle nobody counts rounds."""
    station = scene.world.stations.get(ship.id)
    if station is None:
        _founder(scene, ship)
        return
    due = scene.battle.round + delay
    station.sinks_in_round = min(due, station.sinks_in_round or due)


def _founder(scene: Sea, ship: Entry) -> None:
    if not scene.aboard(ship):
        _sink(scene, ship)
    elif not scene.asked(_SINKING, ship):
        scene.ask_gm(_SINKING, say("broadside-sinking-question", ship=ship.name), ("sink", "float"), ship)


def _sink(scene: Sea, ship: Entry) -> None:
    _stop_sinking(scene, ship)
    rounds.sink(scene, ship)


def _stop_sinking(scene: Sea, ship: Entry) -> None:
    if station := scene.world.stations.get(ship.id):
        station.sinks_in_round = None


def _withdraw(scene: Sea, ship: Entry, *kinds: str) -> list[Ruling]:
    rulings = scene.campaign.rulings
    withdrawn = [ruling for ruling in rulings if ruling.kind in kinds and ruling.ship == ship.id]
    scene.campaign.rulings = [ruling for ruling in rulings if ruling not in withdrawn]
    return withdrawn


@moves.verdict(_ROLL)
def settle_roll(scene: Sea, ruling: Ruling, choice: str) -> None:
    ship = scene.entry(ruling.ship or 0)
    if choice == "waive":
        scene.tell(say("broadside-derelict-waived", ship=ship.name), ship)
        return
    for _ in range(int(ruling.facts["hits"])):
        _roll(scene, ship)
        if not ship.present or scene.asked(_SINKING, ship):
            break


@moves.verdict(_SINKING)
def settle_sinking(scene: Sea, ruling: Ruling, choice: str) -> None:
    ship = scene.entry(ruling.ship or 0)
    if choice == "sink":
        _sink(scene, ship)
    else:
        _stop_sinking(scene, ship)
        scene.tell(say("broadside-kept-afloat", ship=ship.name), ship)
