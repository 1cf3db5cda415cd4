"""The board: the ships, the chart, who is awaited and until when."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules.core.charts import Chart, Point, Token
from rules.core.events import Viewer
from rules.core.model import UserId
from rules.core.request import Request
from rules.core.scene import Scene
from rules.core.state.battle import Window
from rules.core.state.orders import Order
from rules.core.state.roster import PARTY, Ship
from rules.core.state.rulings import Ruling
from rules.core.views import Card, Offer, Section, View
from rules.rounds.numbers import NUMBERS
from rules.rounds.reports import record
from rules.rounds.scenarios import objective
from rules.rounds.terrain import is_aground
from rules.rounds.terrain.showing import in_words, with_terrain
from rules.words import Joined, Moment, Phrase, Value, say

DESK = Offer(say("button-desk"), Request("campaign.desk"))
JOIN = Offer(say("button-join"), Request.of("crew.join", anywhere=True))
RECAP = Offer(say("button-recap"), Request("campaign.recap"))
SAIL_ON = Offer(say("button-sail-on"), Request("voyage.sail"), style="main")
FIGHT_ON = "fight-on"  # the morale event by which the GM overrules a broken crew
_RULINGS_SHOWN = 3


def board(scene: Scene[Any], viewer: Viewer, preview: tuple[Ship, Order] | None = None) -> View:
    """Show the battle as one viewer may see it."""
    window = scene.window
    ships = [ship for ship in map(scene.ship, scene.battle.ships) if viewer.sees(ship)]
    lines = [*objective.in_words(scene, viewer), *window_lines(scene, viewer, window)]
    if scene.rules.weather:
        lines.append(scene.rules.weather.summary(scene))
    drawn = chart(scene, viewer, preview)
    lines += in_words(scene, viewer, drawn)
    title = say("board-title", round=scene.battle.round, awaited=len(_names(scene, viewer, window.awaited)))
    card = Card(title, tuple(lines), (*fleets(scene, viewer, ships), *waiting_rulings(scene, viewer)))
    ready = [ready_button(window)] if window.awaited and scene.battle.windows else []
    join = JOIN if scene.campaign.members else replace(JOIN, style="main")
    buttons = (orders_button(window), *ready, *overrule_buttons(scene), RECAP, join, DESK)
    return View((card,), record.with_shots(scene, drawn), buttons)


def chart(scene: Scene[Any], viewer: Viewer, preview: tuple[Ship, Order] | None = None) -> Chart:
    return with_terrain(scene, viewer, scene.rules.tactics.chart(scene, viewer, preview))


def ready_button(window: Window) -> Offer:
    return Offer(say("button-ready"), Request("combat.ready").during(window.id), style="good")


def overrule_buttons(scene: Scene[Any]) -> list[Offer]:
    """One tap for the GM, for each of the latest crews to have broken."""
    return [
        Offer(
            say("button-fight-on", ship=ship.name), Request.of("morale.event", what=FIGHT_ON, ship=ship.ref)
        )
        for ship in map(scene.ship, scene.battle.routs)
        if ship.present and scene.campaign.table.sees(ship)
    ][-2:]


def orders_button(window: Window) -> Offer:
    return Offer(say("button-orders"), Request("combat.orders").during(window.id), style="main")


def window_lines(scene: Scene[Any], viewer: Viewer, window: Window) -> list[Phrase]:
    lines = []
    if window.ship is not None and viewer.sees(ship := scene.ship(window.ship)):
        lines.append(say("board-turn", ship=ship.name))
    if scene.campaign.curtain and scene.campaign.curtain.reason == "staged":
        return [say("staged-line")]
    if outstanding := _names(scene, viewer, window.outstanding):
        lines.append(say("board-awaited", players=outstanding))
    elif any(played.foe for _, played in scene.campaign.perils):
        lines.append(say("board-awaits-fight"))
    else:
        lines.append(
            say(
                "board-awaits-players"
                if not scene.campaign.members
                else "board-awaits-ruling"
                if scene.battle.melees
                else "board-awaits-gm"
            )
        )
    if ready := _names(scene, viewer, window.ready):
        lines.append(say("board-ready", players=ready))
    if away := [member.name for member in scene.campaign.members.values() if member.is_away(scene.now)]:
        lines.append(say("board-away", players=tuple(away)))
    if scene.campaign.paused:
        lines.append(say("board-paused"))
    elif window.deadline:
        lines.append(say("board-deadline", deadline=Moment(window.deadline)))
    return lines


def _names(scene: Scene[Any], viewer: Viewer, users: list[UserId]) -> tuple[str, ...]:
    return tuple(scene.campaign.members[user].name for user in users if scene.is_in_sight(viewer, user))


def fleets(scene: Scene[Any], viewer: Viewer, ships: list[Ship]) -> list[Section]:
    """List ships by side, the party first."""
    origin = next((ship for ship in ships if ship.side == viewer.side and _on_chart(scene, ship)), None)
    return [
        Section(
            say("side-title", side=side),
            tuple(ship_line(scene, viewer, ship, origin) for ship in ships if ship.side == side),
        )
        for side in _sides(ships)
    ]


def waiting_rulings(scene: Scene[Any], viewer: Viewer, but: Sequence[Ruling | None] = ()) -> list[Section]:
    """A melee holds play up, so it comes first, and then the newest."""
    questions = [
        ruling.question
        for ruling in sorted(
            scene.campaign.rulings, key=lambda ruling: ("attacker" not in ruling.facts, -ruling.id)
        )
        if ruling not in but
        if viewer.gm or (not ruling.secret and (ruling.ship is None or viewer.sees(scene.ship(ruling.ship))))
    ]
    return [Section(say("board-rulings"), tuple(questions[:_RULINGS_SHOWN]))] if questions else []


def ship_line(scene: Scene[Any], viewer: Viewer, ship: Ship, origin: Ship | None = None) -> Phrase:
    facts: list[Value] = [scene.rules.type_name(ship.type)]
    if ship.captain and not scene.crew(ship):
        facts.append(say("ship-captain", who=ship.captain))
    if ship.fate != "afloat":
        facts.append(say("fate", fate=ship.fate, creature=ship.creature))
    if ship.present:
        facts += [state(scene, viewer, ship), *scene.rules.shipyard.signs(scene, ship)]
    if is_aground(scene, ship):
        facts.append(say("sign-aground"))
    if _on_chart(scene, ship) and ship.id in scene.battle.stood_down:
        facts.append(say("sign-stood-down"))
    if scene.in_melee(ship):
        facts.append(say("sign-melee"))
    if ship.hidden:
        facts.append(say("sign-hidden"))
    if _on_chart(scene, ship) and len(scene.battle.ships) <= NUMBERS.reports.detailed_ships:
        facts += _intention(scene, ship)
        facts.append(scene.rules.tactics.whereabouts(scene, ship, None if ship is origin else origin))
    return say("ship-line", ship=ship.name, facts=Joined(tuple(facts), " · "))


def _intention(scene: Scene[Any], ship: Ship) -> list[Phrase]:
    plan, shown = scene.battle.plans.get(ship.id), scene.battle.watch.intentions.get(ship.id, [])
    if plan is None or plan.by or shown[-1:] != [plan.id]:
        return []
    return [say("intention", plan=plan.id, creature=ship.creature)]


def state(scene: Scene[Any], viewer: Viewer, ship: Ship) -> Phrase:
    """Her gauges for those who may know them, and for others how she looks."""
    if scene.knows(viewer, ship):
        return scene.rules.shipyard.gauges(scene, ship)
    health = scene.rules.shipyard.health(scene, ship)
    worst = "crippled" if health > 0 else "disabled"
    return say(
        "condition", state=next((word for word, above in NUMBERS.condition.items() if health > above), worst)
    )


def token(scene: Scene[Any], viewer: Viewer, ship: Ship, at: Point) -> Token:
    """Start a ship's token with what every game shows. Add the rest with `dataclasses.replace`."""
    disabled = ship.fate == "struck" or scene.rules.shipyard.health(scene, ship) <= 0
    return Token(
        name=ship.name,
        at=at,
        side=list(dict.fromkeys([PARTY, *_sides(scene.visible(viewer))])).index(ship.side),
        state="sunk" if ship.fate == "sunk" else "disabled" if disabled else "fit",
        hidden=ship.hidden,
        fort=ship.fixed,
        creature=ship.creature,
    )


def _sides(ships: list[Ship]) -> list[str]:
    return sorted(dict.fromkeys(ship.side for ship in ships), key=lambda side: side != PARTY)


def _on_chart(scene: Scene[Any], ship: Ship) -> bool:
    return ship.present and scene.campaign.battle is not None and ship.id in scene.battle.ships
