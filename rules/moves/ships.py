"""Add, show, change, damage and remove ships."""

from collections.abc import Callable
from typing import Any, get_args

from rules.core import fleet, reading
from rules.core.limits import STORES
from rules.core.moves import Action, Moves
from rules.core.request import Request
from rules.core.roster import ENEMY, PARTY, Entry, Fate, Stance
from rules.core.scene import Scene
from rules.core.shipyard import Source
from rules.core.views import MENU_SIZE, Card, Menu, Offer, Question, Section, View
from rules.dice import parse
from rules.moves.campaign import JOIN, player_line
from rules.rounds.autopilot import stance
from rules.rounds.battle import join_battle
from rules.rounds.board import fleets, ship_line
from rules.rounds.fates import release, strike_off
from rules.words import Phrase, Refusal, Value, say

moves = Moves()

_MOST_DAMAGE = 100_000


class Add(Action):
    type: str
    name: str
    side: str = PARTY
    hidden: bool = False


@moves.move("ship.add", Add, gm=True)
def add(scene: Scene[Any], action: Add) -> None:
    type_id = reading.pick(action.type, fleet.type_ids(scene), "what-type")
    ship = fleet.launch(scene, type_id, action.name, _read_side(scene, action.side), hidden=action.hidden)
    if scene.campaign.battle:
        join_battle(scene, ship)
    type_name = scene.rules.type_name(type_id)
    scene.tell(say("ship-added", ship=ship.name, type=type_name, side=ship.side, hidden=ship.hidden), ship)
    if ship.side == PARTY and not ship.creature and scene.campaign.table.sees(ship):
        scene.post = View(buttons=(JOIN,))


def _read_side(scene: Scene[Any], text: str) -> str:
    """Sides that differ only in case or accents are one side."""
    side = reading.name(text)
    return next((known for known in sides(scene) if reading.fold(known) == reading.fold(side)), side)


@moves.look("ship.yard", Action, gm=True)
def yard(scene: Scene[Any], _: Action) -> View:
    """Offer every type for each of the usual sides; a form then asks for the name."""
    asks = Question("name", say("form-ship-name"))
    menus = tuple(
        Menu(
            say("menu-add-ship", side=side),
            tuple(
                Offer(scene.rules.type_name(kind), Request.of("ship.add", type=kind, side=side), asks=asks)
                for kind in fleet.type_ids(scene)[:MENU_SIZE]
            ),
        )
        for side in (PARTY, ENEMY)
    )
    return View((Card(lines=(say("yard-how"),)),), menus=menus)


class Named(Action):
    name: str | None = None


@moves.look("ship.show", Named)
def show(scene: Scene[Any], action: Named) -> View:
    ship, viewer, shipyard = scene.find_ship(action.name), scene.viewer, scene.rules.shipyard
    title = say("ship-title", ship=ship.name, side=ship.side)
    lines = [ship_line(scene, viewer, ship)]
    if not scene.knows(viewer, ship):
        return View((Card(title, (*lines, say("ship-numbers-unknown"))),))
    sections = [*shipyard.sheet(scene, ship)]
    if not ship.creature:
        sections.append(Section(say("sheet-stores"), _stores(scene, ship)))
    if aboard := scene.aboard(ship):
        sections.append(
            Section(say("status-players"), tuple(player_line(scene, member) for member in aboard))
        )
    if viewer.gm or viewer.side == ship.side:
        lines.append(say("sheet-stance", stance=stance(scene, ship)))
    return View((Card(title, tuple(lines), tuple(sections)),), shipyard.plan(scene, ship))


def _stores(scene: Scene[Any], ship: Entry) -> tuple[Phrase, ...]:
    seafaring = scene.rules.seafaring
    kinds = seafaring.stores if seafaring else ()
    return (
        *(say("sheet-store", store=kind, days=getattr(ship.stores, kind)) for kind in kinds),
        say("sheet-coin", purse=scene.coins(ship.purse), plunder=scene.coins(ship.plunder)),
    )


@moves.look("ship.list", Action)
def roster(scene: Scene[Any], _: Action) -> View:
    sections = tuple(fleets(scene, scene.viewer, scene.visible(scene.viewer)))
    return View((Card(say("roster-title"), () if sections else (say("roster-empty"),), sections),))


class Set(Action):
    name: str
    field: str
    value: str


@moves.move("ship.set", Set, gm=True, slow=True)
def set_field(scene: Scene[Any], action: Set) -> None:
    ship = scene.find_ship(action.name)
    field, name = reading.pick(action.field, fields(scene), "what-field"), ship.name
    value = change(scene, ship, field, action.value)
    phrase = say("ship-set", ship=name, field=field, value=value)
    if field in ("name", "side", "fate"):
        scene.tell(phrase, ship)
    elif field == "stance":
        scene.tell_side(phrase, ship)
    else:
        scene.confide(phrase, ship)


def change(scene: Scene[Any], ship: Entry, field: str, text: str) -> Value:
    """Set any value of a sheet, and return it as read."""
    if setter := _SETTERS.get(field):
        return setter(scene, ship, text)
    if field in ("food", "water", "rum"):
        setattr(ship.stores, field, days := reading.whole(text, 0, STORES.most))
        return days
    if field in ("purse", "plunder"):
        setattr(ship, field, coins := reading.whole(text))
        return scene.coins(coins)
    return scene.rules.shipyard.set_field(scene, ship, field, text)


def _set_name(scene: Scene[Any], ship: Entry, text: str) -> Value:
    ship.name = fleet.free_name(scene, text, ship)
    return ship.name


def _set_side(scene: Scene[Any], ship: Entry, text: str) -> Value:
    side = _read_side(scene, text)
    for member in scene.crew(ship):
        member.side = side
    ship.side = side
    release(scene, ship)
    return side


def _set_hidden(scene: Scene[Any], ship: Entry, text: str) -> Value:
    if not reading.switch(text):
        scene.reveal(ship)
    elif not ship.hidden:
        scene.tell(say("ship-vanishes", ship=ship.name))
        ship.hidden = True
    return say("switch", on=ship.hidden)


def _set_stance(_: Scene[Any], ship: Entry, text: str) -> Value:
    ship.stance = reading.one_of(text, Stance, "what-stance")
    return str(ship.stance)


def _set_fate(scene: Scene[Any], ship: Entry, text: str) -> Value:
    fate: Fate = reading.one_of(text, Fate, "what-fate")
    battle = scene.campaign.battle
    if battle and ship.id in battle.ships and not ship.present and fate in ("afloat", "struck"):
        join_battle(scene, ship)
    ship.fate = fate
    release(scene, ship)
    return fate


_SETTERS: dict[str, Callable[[Scene[Any], Entry, str], Value]] = {
    "name": _set_name,
    "side": _set_side,
    "hidden": _set_hidden,
    "stance": _set_stance,
    "fate": _set_fate,
}


@moves.move("ship.remove", Named, gm=True, slow=True)
def remove(scene: Scene[Any], action: Named) -> None:
    ship = scene.find_ship(action.name)
    scene.tell(say("ship-removed", ship=ship.name), ship)
    strike_off(scene, ship)


class Damage(Action):
    name: str
    amount: str
    source: str = "ship"
    part: str | None = None


@moves.move("ship.damage", Damage, gm=True, slow=True)
def damage(scene: Scene[Any], action: Damage) -> None:
    ship, formula = scene.find_ship(action.name), parse(action.amount)
    source: Source = reading.one_of(action.source, Source, "what-source")
    if ship.fate == "sunk":
        raise Refusal("ship-is-sunk", ship=ship.name)
    if formula.maximum < 0 or formula.maximum > _MOST_DAMAGE:
        raise Refusal("damage-out-of-bounds", limit=_MOST_DAMAGE)
    scene.rules.shipyard.damage(scene, ship, scene.dice.roll(formula), source, action.part)


@moves.suggester("field")
def fields(scene: Scene[Any]) -> list[str]:
    return [*scene.rules.shipyard.fields, *_SETTERS, "food", "water", "rum", "purse", "plunder"]


@moves.suggester("side")
def sides(scene: Scene[Any]) -> list[str]:
    return list(dict.fromkeys([PARTY, ENEMY, *(ship.side for ship in scene.visible(scene.viewer))]))


@moves.suggester("type")
def types(scene: Scene[Any]) -> list[str]:
    """The GM's own types may be a surprise in store."""
    scene.require_gm()
    return fleet.type_ids(scene)


moves.suggester("ship")(lambda scene: [ship.name for ship in scene.visible(scene.viewer)])
moves.suggester("source")(lambda _: get_args(Source))
