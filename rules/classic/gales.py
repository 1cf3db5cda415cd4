"""What near gales and gales do to ships under way."""

from rules import rounds
from rules.classic import chances
from rules.classic.numbers import NUMBERS
from rules.classic.state import Play, vessel_of
from rules.core.moves import Moves
from rules.core.roster import Entry
from rules.core.window import Ruling
from rules.words import say

moves = Moves()

GALE = "classic-gale"


def sees_land(scene: Play) -> bool:
    return scene.campaign.voyage.waters != "ocean"


def ship_water(scene: Play, ship: Entry) -> None:
    vessel, rules = vessel_of(scene, ship), NUMBERS.near_gale
    if vessel.waterlogged:
        return
    chance = rules.seaworthy_percent if vessel.kind.seaworthy else rules.unseaworthy_percent
    vessel.waterlogged, working = chances.percent(scene, chance)
    phrase = say("classic-takes-water", ship=ship.name, flooded=vessel.waterlogged, working=working)
    scene.tell(phrase, ship, weight="news" if vessel.waterlogged else "routine")
    if vessel.waterlogged:
        scene.halt(say("classic-halt-water", ship=ship.name), ship)


def meet_gale(scene: Play, ship: Entry) -> None:
    """Only the GM knows the shore. For a party with no characters in it, any land in sight is a foul one."""
    seaworthy, land = vessel_of(scene, ship).kind.seaworthy, sees_land(scene)
    scene.halt(say("classic-halt-gale"))
    choices: tuple[str, ...]
    if seaworthy:
        choices = ("land", "sea-room") if land else ("sea-room", "land")
    else:
        choices = ("rough-shore", "clear-shore", "ride", "spare") if land else ("ride", "spare")
    if not any(map(scene.aboard, scene.party())):
        _weather_it(scene, ship, choices[0])
    elif not scene.asked(GALE, ship):
        question = say("classic-gale-question", ship=ship.name, seaworthy=seaworthy)
        scene.tell(question, ship)
        scene.ask_gm(GALE, question, choices, ship)


@moves.verdict(GALE)
def settle_gale(scene: Play, ruling: Ruling, choice: str) -> None:
    _weather_it(scene, scene.entry(ruling.ship or 0), choice)


def _weather_it(scene: Play, ship: Entry, choice: str) -> None:
    rules = NUMBERS.gale
    if choice in ("sea-room", "spare"):
        scene.tell(say("classic-gale-weathered", ship=ship.name), ship)
    elif choice == "clear-shore":
        scene.tell(say("classic-beached", ship=ship.name), ship)
    elif choice == "land":
        _risk(scene, ship, "classic-lee-shore", rules.wreck_percent)
    elif choice == "ride" or not _finds_beach(scene, ship):
        _risk(scene, ship, "classic-rides-gale", rules.sink_percent)


def _finds_beach(scene: Play, ship: Entry) -> bool:
    found, working = chances.in_six(scene, NUMBERS.gale.beach_chance)
    scene.tell(say("classic-seeks-beach", ship=ship.name, found=found, working=working), ship)
    return found


def _risk(scene: Play, ship: Entry, key: str, chance: int) -> None:
    lost, working = chances.percent(scene, chance)
    scene.tell(say(key, ship=ship.name, lost=lost, working=working), ship)
    if lost:
        rounds.sink(scene, ship)
