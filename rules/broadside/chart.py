"""Show the battle: as a chart, and in words."""

from dataclasses import replace

from rules import rounds
from rules.broadside import helm, hexes, lookout, orders, stats, verbs
from rules.broadside.state import Sea, sheet_of, station_of
from rules.core import reading
from rules.core.charts import Arc, SeaChart, Token, Wind
from rules.core.events import Viewer
from rules.core.orders import Order
from rules.core.roster import Entry
from rules.words import Joined, Phrase, say

_TRACK = 15  # hexes; the whole of a long run would be a tangle


def whereabouts(scene: Sea, ship: Entry, origin: Entry | None) -> Phrase:
    station, facts = station_of(scene, ship), []
    if origin:
        point = reading.compass(hexes.bearing(station_of(scene, origin).at, station.at))
        facts.append(
            say("broadside-lies", count=lookout.gap(scene, ship, origin), point=point, origin=origin.name)
        )
    if not ship.creature:
        heading = hexes.HEADINGS[station.heading]
        facts.append(say("broadside-heading", heading=heading))
        if not stats.is_adrift(sheet_of(scene, ship)):
            facts.append(orders.sailing(scene, ship))
    return say("verbatim", value=tuple(facts) or say("broadside-in-the-water"))


def draw(scene: Sea, viewer: Viewer, preview: tuple[Entry, Order] | None) -> SeaChart:
    ships = [
        ship
        for ship in map(scene.entry, scene.battle.ships)
        if viewer.sees(ship) and _is_shown(scene, viewer, ship)
    ]
    tokens = {ship.id: _token(scene, viewer, ship) for ship in ships}
    if preview and preview[0].id in tokens:
        ship, order = preview
        crew = [saved for saved in scene.battle.orders.get(ship.id, ()) if saved.kind != "helm"]
        passage = helm.foresee(scene, ship, order, crew)
        plan = tuple(map(hexes.centre, (station_of(scene, ship).at, *passage.path)))
        heading = None if ship.creature else passage.heading * 60
        tokens[ship.id] = replace(tokens[ship.id], plan=plan, plan_heading=heading)
    wind = scene.world.wind
    arrow = Wind(say(f"broadside-strength-{wind.strength}"), (wind.blows_from or 0) * 60)
    return SeaChart(_alt(scene, ships), "hex", "hex", tuple(tokens.values()), wind=arrow)


def _is_shown(scene: Sea, viewer: Viewer, ship: Entry) -> bool:
    """A wreck is marked until another ship sails over the spot."""
    if ship.present:
        return True
    above = lookout.occupied(scene, ship).get(station_of(scene, ship).at)
    return ship.fate == "sunk" and not (above and viewer.sees(above))


def _token(scene: Sea, viewer: Viewer, ship: Entry) -> Token:
    station, sheet = station_of(scene, ship), sheet_of(scene, ship)
    token = rounds.token(scene, viewer, ship, hexes.centre(station.at))
    reach = stats.weapon_range(scene.world.wind, verbs.BROADSIDE)
    armed = token.state == "fit" and stats.carries(sheet, verbs.BROADSIDE)
    return replace(
        token,
        heading=None if ship.creature else station.heading * 60,
        arcs=(Arc(90, hexes.ARC, reach), Arc(270, hexes.ARC, reach)) if armed else (),
        track=tuple(map(hexes.centre, (*station.track[-_TRACK:], station.at))) if station.track else (),
    )


def _alt(scene: Sea, ships: list[Entry]) -> Phrase:
    afloat = [ship for ship in ships if ship.present]
    lines = tuple(
        say(
            "broadside-alt-ship", ship=ship.name, where=whereabouts(scene, ship, afloat[0] if index else None)
        )
        for index, ship in enumerate(afloat)
    )
    point = hexes.HEADINGS[scene.world.wind.blows_from or 0]
    return say("broadside-alt", point=point, ships=Joined(lines, " "))
