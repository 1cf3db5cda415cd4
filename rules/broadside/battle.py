"""A round: initiative, each ship's turn, and what happens after the last."""

from rules import rounds
from rules.broadside import derelicts, helm, lookout, specialists, stats, verbs, weather
from rules.broadside.deck import Deck
from rules.broadside.numbers import BATTLE
from rules.broadside.state import Sea, sheet_of, station_of
from rules.broadside.turn import Turn
from rules.core.model import ShipId
from rules.core.orders import Orders
from rules.core.roster import PARTY, Entry
from rules.words import Check, Joined, Modifier, Phrase, say


def roll_initiative(scene: Sea) -> list[ShipId]:
    """Highest first; ties go to player ships, then to the nimbler, then to the older."""
    ships = scene.combatants()
    rolls = {
        ship.id: Check(
            scene.dice.roll(BATTLE.initiative),
            (Modifier(stats.agility(sheet_of(scene, ship)), say("broadside-agility")),),
        )
        for ship in ships
    }

    def rank(ship: Entry) -> tuple[int, bool, int]:
        roll = rolls[ship.id]
        return -roll.total, not (ship.side == PARTY or scene.crew(ship)), -roll.modifiers[0].amount

    def line(listed: list[Entry]) -> Phrase:
        parts = tuple(
            say("broadside-initiative-roll", ship=ship.name, roll=rolls[ship.id]) for ship in listed
        )
        return say("broadside-initiative", rolls=Joined(parts, " · "))

    ships.sort(key=rank)
    if seen := [ship for ship in ships if not ship.hidden]:
        scene.tell(line(seen), weight="routine")
    for ship in ships:
        if ship.hidden:
            scene.tell(line([ship]), ship, weight="routine")
    return [ship.id for ship in ships]


def take_turn(scene: Sea, ship: Entry, orders: Orders) -> None:
    sheet, station = sheet_of(scene, ship), station_of(scene, ship)
    station.last_move, station.fleeing = 0, False
    if ship.fate != "afloat" or stats.is_adrift(sheet) or scene.in_melee(ship):
        return
    turn = Turn(scene, ship, sheet, station, orders.helm)
    specialists.use_powers(turn, orders.crew)
    helm.steer(turn, orders.crew)
    crew = orders.crew
    if turn.helm.verb == verbs.RAM and not any(order.verb == verbs.RAM for order in crew):
        crew = (
            turn.helm.model_copy(update={"fallback": None}),
            *crew,
        )  # the intent carries the action with it
    Deck(turn, crew).work()


def close_round(scene: Sea) -> None:
    derelicts.sink_those_due(scene)
    for ship in scene.combatants():
        if _is_away(scene, ship):
            rounds.escape(scene, ship)
    weather.blow_storm(scene)


def _is_away(scene: Sea, ship: Entry) -> bool:
    if not station_of(scene, ship).fleeing or ship.fate != "afloat" or not lookout.speed_now(scene, ship):
        return False
    return min((lookout.gap(scene, ship, foe) for foe in scene.foes(ship)), default=0) > BATTLE.escape
