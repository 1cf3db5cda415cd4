"""What `/ship set` can change."""

import re
from collections.abc import Callable
from functools import partial

from rules.classic import fire, hull, kinds
from rules.classic.numbers import NUMBERS
from rules.classic.port import check_cabins
from rules.classic.state import Blaze, Play, vessel_of
from rules.core import reading
from rules.core.roster import Entry
from rules.words import Phrase, Refusal, Value, say

_MOST_ABOARD = 10_000
_MORALE = NUMBERS.morale
_SPEEDS = {
    "sail": ("sail_speed", "sail_combat"),
    "oars": ("oar_speed", "oar_combat"),
    "own": ("speed", "combat_speed"),
}


def armour(kind: kinds.VesselType) -> Phrase:
    return say("classic-ac", descending=kind.ac, ascending=kind.ascending_ac)


def _refit(scene: Play, ship: Entry, **changes: object) -> None:
    vessel = vessel_of(scene, ship)
    vessel.kind = kinds.VesselType.model_validate(vessel.kind.model_dump() | changes)


def _set_number(name: str, low: int, high: int, scene: Play, ship: Entry, text: str) -> Value:
    setattr(vessel_of(scene, ship), name, number := reading.whole(text, low, high))
    return number


def _set_switch(name: str, scene: Play, ship: Entry, text: str) -> Value:
    setattr(vessel_of(scene, ship), name, on := reading.switch(text))
    return say("switch", on=on)


def _set_listed(name: str, high: int, scene: Play, ship: Entry, text: str) -> Value:
    number = reading.whole(text, 0, high)
    _refit(scene, ship, **{name: number})
    return number


def _set_hull(scene: Play, ship: Entry, text: str) -> Value:
    vessel = vessel_of(scene, ship)
    points = reading.whole(text, 0, vessel.max_hull)
    if points < vessel.hull:
        hull.wound(scene, ship, vessel.hull - points)
        hull.bury(scene, ship)
    else:
        hull.restore(scene, ship, points - vessel.hull)
    return points


def _set_max_hull(scene: Play, ship: Entry, text: str) -> Value:
    """A whole ship stays whole."""
    vessel, points = vessel_of(scene, ship), reading.whole(text, 1, kinds.MOST_HULL)
    vessel.hull, vessel.max_hull = min(vessel.hull, points) if vessel.missing else points, points
    return points


def _set_armour(scene: Play, ship: Entry, text: str) -> Value:
    _refit(scene, ship, ac=reading.whole(text, kinds.BEST_AC, kinds.WORST_AC))
    return armour(vessel_of(scene, ship).kind)


def _set_speed(means: kinds.Means | None, scene: Play, ship: Entry, text: str) -> Value:
    """Read `90` or `90 (60)`. With no `means` named, it is that of her first drive."""
    both = re.fullmatch(r"([^()]*)\(([^()]*)\)\s*", text)
    base = reading.whole(both[1] if both else text, 0, kinds.MOST_SPEED)
    combat = reading.whole(both[2], 1, kinds.MOST_SPEED) if both else 0
    means = means or next((drive.means for drive in vessel_of(scene, ship).kind.drives), "own")
    _refit(scene, ship, **dict(zip(_SPEEDS[means], (base, combat), strict=True)))
    return say("classic-speeds", base=base, combat=combat or base // NUMBERS.speed.combat_divisor)


def _set_berths(scene: Play, ship: Entry, text: str) -> Value:
    """Berths beyond those that her type lists are made out of her hold."""
    vessel = vessel_of(scene, ship)
    cabins = reading.whole(text, vessel.kind.berths, _MOST_ABOARD) - vessel.kind.berths
    if cabins > vessel.cabins:
        check_cabins(ship, vessel, cabins, laden=True)
    vessel.cabins = cabins
    return say("classic-berths-set", count=vessel.berths, hold=vessel.hold)


def _set_seaworthy(scene: Play, ship: Entry, text: str) -> Value:
    _refit(scene, ship, seaworthy=(on := reading.switch(text)))
    return say("switch", on=on)


def _set_ram(scene: Play, ship: Entry, text: str) -> Value:
    size = vessel_of(scene, ship).kind.ram
    if reading.fold(text) in NUMBERS.rams:
        size, fitted = reading.one_of(text, kinds.RamSize, "what-value"), True
    else:
        fitted = reading.switch(text)
    size = "small" if fitted and size == "none" else size
    _refit(scene, ship, ram=size, ram_fitted=fitted)
    return say("classic-ram-size", size=size) if fitted else say("switch", on=False)


def _set_morale(scene: Play, ship: Entry, text: str) -> Value:
    named = text.strip().isalpha()
    score = (
        reading.lookup(text, _MORALE.crews, "classic-what-crew")
        if named
        else reading.whole(text, _MORALE.craven, _MORALE.fearless)
    )
    _refit(scene, ship, morale=score)
    return score


def _set_fire(scene: Play, ship: Entry, text: str) -> Value:
    dice, station = reading.whole(text, 0, NUMBERS.fire.most_dice), scene.world.stations.get(ship.id)
    if station is None or ship.creature or not vessel_of(scene, ship).hull:
        raise Refusal("classic-cannot-burn", ship=ship.name)
    if not dice:
        fire.put_out(scene, ship)
        return say("switch", on=False)
    station.blaze = (station.blaze or Blaze()).model_copy(update={"dice": dice})
    return fire.formula(station.blaze)


SETTERS: dict[str, Callable[[Play, Entry, str], Value]] = {
    "hull": _set_hull,
    "hp": _set_hull,
    "max-hull": _set_max_hull,
    "ac": _set_armour,
    "crew": partial(_set_number, "crew", 0, _MOST_ABOARD),
    "passengers": partial(_set_number, "passengers", 0, _MOST_ABOARD),
    "berths": _set_berths,
    "hold": partial(_set_listed, "cargo", kinds.MOST_CARGO),
    "speed": partial(_set_speed, None),
    "sail-speed": partial(_set_speed, "sail"),
    "oar-speed": partial(_set_speed, "oars"),
    "catapults": partial(_set_listed, "catapults", kinds.MOST_CATAPULTS),
    "ram": _set_ram,
    "seaworthy": _set_seaworthy,
    "navigator": partial(_set_switch, "navigator"),
    "aware": partial(_set_switch, "aware"),
    "waterlogged": partial(_set_switch, "waterlogged"),
    "fire": _set_fire,
    "morale": _set_morale,
    "morale-adjustment": partial(
        _set_number, "morale_adjustment", -_MORALE.most_adjustment, _MORALE.most_adjustment
    ),
}
