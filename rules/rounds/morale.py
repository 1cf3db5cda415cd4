"""When a crew tests morale, and what follows when it breaks. The test itself is the ruleset's."""

from typing import Any

from rules.core.facets import Morale, require
from rules.core.moves import Moves, OfShip
from rules.core.reading import pick
from rules.core.roster import Entry
from rules.core.scene import Scene
from rules.core.views import Card, View
from rules.core.window import Ruling
from rules.rounds.fates import strike
from rules.rounds.numbers import NUMBERS
from rules.words import Phrase, Refusal, say

moves = Moves()


def occasion(scene: Scene[Any], ship: Entry, why: str) -> None:
    """Something calls for a test. `why` is the key of a few words that name it: "being fired on".

    A GM ship tests by itself, once for each occasion in a battle and at most once a round. For a
    player ship the GM is asked.
    """
    morale, battle = scene.rules.morale, scene.campaign.battle
    if (
        not morale
        or not scene.campaign.settings.auto_morale
        or ship.fate != "afloat"
        or morale.exempt(scene, ship)
        or (scene.crew(ship) and scene.asked("morale", ship))  # so the occasion is kept for another time
    ):
        return
    if battle:
        if why in battle.occasions.get(ship.id, ()) or battle.tested.get(ship.id) == battle.round:
            return
        battle.occasions.setdefault(ship.id, []).append(why)
        battle.tested[ship.id] = battle.round
    if not scene.crew(ship):
        test(scene, ship, say(why))
    else:
        question = say("morale-question", ship=ship.name, why=say(why))
        scene.ask_gm("morale", question, ("test", "skip"), ship, urgent=battle is None, why=why)


def test(scene: Scene[Any], ship: Entry, why: Phrase) -> None:
    morale = _morale(scene)
    if morale.test(scene, ship, why):
        return
    scene.halt(say("halt-morale", ship=ship.name), ship)
    battle = scene.campaign.battle
    if not battle or ship.id not in battle.ships:
        _set_scene(scene, ship, "mutiny", ("quelled", "deserted"), why)
    elif scene.crew(ship):
        _set_scene(scene, ship, "surrender", ("strike", "rally"), why)
    elif morale.rout(scene, ship) == "strike":
        strike(scene, ship)
    else:
        ship.stance = "flee"
        battle.orders.pop(ship.id, None)
        scene.tell(say("ship-runs", ship=ship.name), ship)


def _set_scene(scene: Scene[Any], ship: Entry, kind: str, choices: tuple[str, ...], why: Phrase) -> None:
    question = say(f"{kind}-question", ship=ship.name, why=why)
    scene.tell(question, ship)
    if not scene.asked(kind, ship):
        scene.ask_gm(kind, question, choices, ship)


def _morale(scene: Scene[Any]) -> Morale[Any]:
    return require(scene, scene.rules.morale, "what-morale")


@moves.verdict("morale")
def settle_test(scene: Scene[Any], ruling: Ruling, choice: str) -> None:
    ship = scene.entry(ruling.ship or 0)
    if choice == "test":
        test(scene, ship, say(str(ruling.facts["why"])))
    else:
        scene.tell(say("morale-skipped", ship=ship.name), ship, weight="aside")


@moves.verdict("surrender")
def settle_surrender(scene: Scene[Any], ruling: Ruling, choice: str) -> None:
    ship = scene.entry(ruling.ship or 0)
    if choice == "strike" and scene.campaign.battle:
        strike(scene, ship)
    else:
        scene.tell(say("surrender-rallied", ship=ship.name), ship)


@moves.verdict("mutiny")
def settle_mutiny(scene: Scene[Any], ruling: Ruling, choice: str) -> None:
    ship, shipyard = scene.entry(ruling.ship or 0), scene.rules.shipyard
    if choice == "quelled":
        scene.tell(say("mutiny-ended", ship=ship.name), ship)
        return
    share = scene.dice.roll(NUMBERS.mutiny.deserters)
    lost = shipyard.hands(scene, ship) * share.total // 100
    shipyard.lose_hands(scene, ship, lost)
    scene.confide(say("mutiny-deserters", ship=ship.name, lost=lost, share=share), ship)


class Happening(OfShip):
    what: str


@moves.look("morale.show", OfShip)
def show(scene: Scene[Any], action: OfShip) -> View:
    morale, ship = _morale(scene), scene.find_ship(action.ship)
    if not scene.knows(scene.viewer, ship):
        raise Refusal("morale-unknown", ship=ship.name)
    title = say("morale-title", ship=ship.name)
    if morale.exempt(scene, ship):
        return View((Card(title, (say("morale-exempt", ship=ship.name),)),))
    temper = morale.temper(scene, ship)
    return View((Card(title, (say("morale-odds", percent=round(temper.odds * 100)), *temper.lines)),))


@moves.move("morale.test", OfShip, gm=True)
def order_test(scene: Scene[Any], action: OfShip) -> None:
    morale, ship = _morale(scene), scene.find_ship(action.ship)
    if ship.fate != "afloat" or morale.exempt(scene, ship):
        raise Refusal("morale-exempt", ship=ship.name)
    scene.campaign.rulings = [r for r in scene.campaign.rulings if (r.kind, r.ship) != ("morale", ship.id)]
    test(scene, ship, say("occasion-gm"))


@moves.move("morale.event", Happening, gm=True)
def note_event(scene: Scene[Any], action: Happening) -> None:
    morale, ship = _morale(scene), scene.find_ship(action.ship)
    what = pick(action.what, morale.events, "what-morale-event")
    scene.confide(say("morale-event", ship=ship.name, what=what), ship)
    morale.note(scene, ship, what)


@moves.suggester("morale-event")
def events(scene: Scene[Any]) -> list[str]:
    return list(_morale(scene).events)
