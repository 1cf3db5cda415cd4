"""Put ships on the hexes: at the start of a battle, and at the GM's word."""

from collections.abc import Sequence
from itertools import count

from rules.broadside import hexes, lookout, stats, weather
from rules.broadside.hexes import ORIGIN, Hex
from rules.broadside.numbers import BATTLE
from rules.broadside.state import Sea, Station, station_of
from rules.core import reading
from rules.core.orders import Placement
from rules.core.roster import PARTY, Entry
from rules.words import Refusal, say

# Degrees from the wind's eye at which each further side appears. The first lies abeam, so that
# neither it nor the party starts with the weather gage.
_QUARTERS = (90, 270, 180, 0, 135, 225, 45, 315)


def deploy(scene: Sea, ships: Sequence[Entry], *, sighted: bool, distance: int | None) -> None:
    wind = scene.world.wind
    opening = BATTLE.opening if distance is None else reading.within(distance, 1, BATTLE.farthest)
    if not wind.chosen:
        weather.roll_direction(scene)
    wind.chosen = False
    if sighted and distance is None:
        roll = scene.dice.roll(BATTLE.sighting)
        opening = roll.total
        scene.tell(say("broadside-sighted", hexes=opening, roll=roll))
    scene.world.stations.clear()
    # Hidden ships go last, so that no gap in a line gives one away.
    for ship in sorted(ships, key=lambda ship: (ship.hidden, ship.side != PARTY)):
        _enter(scene, ship, opening)


def _enter(scene: Sea, ship: Entry, opening: int) -> None:
    """Station her with her side, or else across the wind from the first ship on the water."""
    taken = lookout.occupied(scene, ship)
    placed = {at: other for at, other in taken.items() if ship.hidden or not other.hidden}
    first, eye = next(iter(placed), None), (scene.world.wind.blows_from or 0) * 60
    consort = next((other for other in placed.values() if other.side == ship.side), None)
    if first is None:
        at, heading = ORIGIN, _fair_heading(scene, eye + _QUARTERS[0])
    elif consort:
        at, heading = lookout.pose_of(scene, consort)
    else:
        sides = len({other.side for other in placed.values()})
        at = hexes.toward(first, eye + _QUARTERS[(sides - 1) % len(_QUARTERS)], opening)
        heading = _fair_heading(scene, hexes.bearing(at, first))
    at = _sea_room(scene, ship, at) if at in taken else at
    scene.world.stations[ship.id] = Station(at=at, heading=heading)


def _fair_heading(scene: Sea, degrees: float) -> int:
    """The heading with the wind that lies nearest to a bearing."""
    free = [heading for heading in range(6) if stats.points_off(scene.world.wind, heading) > 1]
    return min(free, key=lambda heading: hexes.angle_between(heading * 60, degrees))


def _sea_room(scene: Sea, ship: Entry, near: Hex) -> Hex:
    """The nearest hex that touches no ship, on the side away from her foes."""
    placed = lookout.occupied(scene, ship)
    foes = [at for at, other in placed.items() if other.side != ship.side and not other.hidden]
    rings = (
        [at for at in hexes.ring(near, radius) if all(hexes.distance(at, taken) > 1 for taken in placed)]
        for radius in count(2)
    )
    return max(
        next(filter(None, rings)), key=lambda at: min((hexes.distance(at, foe) for foe in foes), default=0)
    )


def place(scene: Sea, ship: Entry, placement: Placement) -> None:
    station, others = scene.world.stations.get(ship.id), lookout.occupied(scene, ship)
    if station is None:
        _enter(scene, ship, BATTLE.range)
    elif station.at in others:  # she had left the fight, and another has her place
        station.at = _sea_room(scene, ship, station.at)
    station = station_of(scene, ship)
    if placement.heading is not None:
        station.heading = weather.read_heading(placement.heading)
    if placement.near is not None:
        at = _measure(station.at, scene.world.stations[placement.near].at, placement)
        if at in others:
            raise Refusal("broadside-hex-taken", other=others[at].name)
        station.at, station.track = at, []


def _measure(now: Hex, landmark: Hex, placement: Placement) -> Hex:
    """What the GM leaves out stays as it is."""
    degrees = hexes.bearing(landmark, now) if placement.bearing is None else placement.bearing
    if placement.bearing is not None and degrees % 90 == 45:
        degrees = weather.read_heading(degrees) * 60  # on hexes, NE is the line of hexes that runs NE
    if placement.distance is None:
        return hexes.toward(landmark, degrees, min(hexes.distance(landmark, now), BATTLE.farthest))
    return hexes.toward(landmark, degrees, reading.within(placement.distance, 1, BATTLE.farthest))
