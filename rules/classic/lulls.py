"""Whether the next round can be played without asking anyone."""

from itertools import combinations

from rules.classic import catapults
from rules.classic.line import gap, in_band, is_fighting, threats
from rules.classic.state import Play, station_of, vessel_of
from rules.core.orders import COURSE
from rules.core.roster import Entry


def is_lull(scene: Play) -> bool:
    """Something is on its way, and until it comes nobody has a decision. Secrets count for nothing."""
    battle = scene.battle
    seen = [ship for ship in scene.combatants() if scene.campaign.table.sees(ship)]
    plotted = any(
        o.verb == COURSE and o.source == "gm" for ship in seen for o in battle.orders.get(ship.id, ())
    )
    if battle.melees or plotted:
        return False
    deciders = [ship for ship in seen if scene.crew(ship)] or seen
    return not any(_must_decide(scene, ship) for ship in deciders) and _is_unfolding(scene, seen)


def _must_decide(scene: Play, ship: Entry) -> bool:
    if not is_fighting(scene, ship):
        return False
    gaps, waits = [gap(scene, ship, foe) for foe in threats(scene, ship)], catapults.waits(scene, ship)
    holding_fire = any(order.verb == "hold-fire" for order in scene.battle.orders.get(ship.id, ()))
    can_shoot = 0 in waits and any(map(in_band, gaps)) and not holding_fire
    # A ship that is reloading will be asked soon enough, hit or not.
    return 0 in gaps or can_shoot or (station_of(scene, ship).hurt and not any(waits))


def _is_unfolding(scene: Play, seen: list[Entry]) -> bool:
    afloat = [ship for ship in seen if ship.fate == "afloat"]
    return any(_is_counting_down(scene, ship) for ship in afloat) or any(
        one.side != other.side and _are_closing(scene, one, other) for one, other in combinations(afloat, 2)
    )


def _is_counting_down(scene: Play, ship: Entry) -> bool:
    station = station_of(scene, ship)
    if not vessel_of(scene, ship).hull:
        return (station.breaks_in_round or 0) >= scene.battle.round
    return (station.flight > 0 and station.way != 0) or station.was_loading


def _are_closing(scene: Play, one: Entry, other: Entry) -> bool:
    first, second = station_of(scene, one), station_of(scene, other)
    return gap(scene, one, other) < abs((first.at - first.way) - (second.at - second.way))
