"""What a ship can see from where she lies: who is where, what bears, and how fast she can go."""

from typing import TypeAlias

from rules.broadside import hexes, stats, verbs
from rules.broadside.hexes import Hex
from rules.broadside.state import Sea, sheet_of, station_of
from rules.core.roster import Entry

Pose: TypeAlias = tuple[Hex, int]  # a hex and a heading


def pose_of(scene: Sea, ship: Entry) -> Pose:
    station = station_of(scene, ship)
    return station.at, station.heading


def gap(scene: Sea, ship: Entry, other: Entry) -> int:
    return hexes.distance(station_of(scene, ship).at, station_of(scene, other).at)


def occupied(scene: Sea, ship: Entry) -> dict[Hex, Entry]:
    """Where the other ships are, hidden ones too. Nothing that a player is shown may depend on it."""
    stations = scene.world.stations
    return {
        stations[other.id].at: other
        for other in scene.combatants()
        if other is not ship and other.id in stations
    }


def in_sight(scene: Sea, ship: Entry) -> dict[Hex, Entry]:
    """Where the other ships are, as far as her side knows."""
    return {
        at: other
        for at, other in occupied(scene, ship).items()
        if not other.hidden or other.side == ship.side
    }


def speed_now(scene: Sea, ship: Entry) -> int:
    station = station_of(scene, ship)
    if station.anchored or ship.fate != "afloat" or scene.in_melee(ship):
        return 0
    return stats.speeds(sheet_of(scene, ship), scene.world.wind)[station.heading]


def reaches(scene: Sea, verb: str, pose: Pose, at: Hex) -> bool:
    """Whether a weapon, a ram or a boarding party gets from a pose to a hex."""
    reach = stats.weapon_range(scene.world.wind, verb)
    if verb == verbs.BROADSIDE:
        return hexes.offset(pose[0], at) in hexes.arcs(reach)[pose[1]]
    return hexes.distance(pose[0], at) <= reach


def ranked_foes(scene: Sea, ship: Entry) -> list[Entry]:
    """Her foes in the order that they matter: those still fighting, then the nearest."""
    return sorted(
        scene.foes(ship),
        key=lambda foe: (stats.is_adrift(sheet_of(scene, foe)), scene.in_melee(foe), gap(scene, ship, foe)),
    )
