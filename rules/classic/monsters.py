"""Monsters against hulls."""

from rules import rounds
from rules.classic import chances, hull
from rules.classic.numbers import NUMBERS
from rules.classic.state import Play, station_of, vessel_of
from rules.core.roster import Entry
from rules.words import Modifier, say


def can_harm(scene: Play, monster: Entry, target: Entry) -> bool:
    kind = vessel_of(scene, monster).kind
    return bool(kind.attacks) and (
        not kind.boats_only or target.creature or vessel_of(scene, target).kind.boat
    )


def maul(scene: Play, monster: Entry, target: Entry, *, ordered: bool) -> None:
    """Attack a vessel alongside. One that the GM has `ordered` to needs no roll to make up its mind."""
    kind, station = vessel_of(scene, monster).kind, station_of(scene, monster)
    if not can_harm(scene, monster, target):
        _menace(scene, monster, target)
    elif station.grips == target.id:
        scene.tell(say("classic-crushes", ship=monster.name, target=target.name, points=kind.grip), target)
        hull.wound(scene, target, kind.grip)
    elif ordered or target.creature or _is_roused(scene, monster, target):
        station.roused = True
        hits = [_strike(scene, monster, target, damage) for damage in kind.attacks]
        if any(hits) and not target.creature:
            _follow_up(scene, monster, target)


def _is_roused(scene: Play, monster: Entry, target: Entry) -> bool:
    chance = vessel_of(scene, monster).kind.attack_chance
    if chance == 100 or station_of(scene, monster).roused:
        return True
    roused, working = chances.percent(scene, chance)
    scene.tell(
        say("classic-roused", ship=monster.name, target=target.name, roused=roused, working=working), target
    )
    if not roused:
        _leave(scene, monster)
    return roused


def _strike(scene: Play, monster: Entry, target: Entry, damage: str) -> bool:
    kind = vessel_of(scene, monster).kind
    hit, attack = chances.attack(scene, target, Modifier(kind.attack, say("classic-attack-bonus")))
    names = {"ship": monster.name, "target": target.name}
    if not hit:
        scene.tell(say("classic-monster-misses", attack=attack, **names), target, weight="routine")
        return False
    roll = scene.dice.roll(damage)
    points, working = hull.scale_damage(
        vessel_of(scene, target), roll, "ship" if kind.full_damage else "monster"
    )
    scene.tell(say("classic-monster-hits", points=points, attack=attack, damage=working, **names), target)
    hull.wound(scene, target, points)
    return True


def _follow_up(scene: Play, monster: Entry, target: Entry) -> None:
    kind = vessel_of(scene, monster).kind
    if kind.bites_once:
        _leave(scene, monster)
    elif kind.grip:
        station_of(scene, monster).grips = target.id
        scene.tell(say("classic-grips", ship=monster.name, target=target.name, points=kind.grip), target)


def _menace(scene: Play, monster: Entry, target: Entry) -> None:
    """What it does to those on deck is the table's affair. In time it tires of the hull."""
    station = station_of(scene, monster)
    station.balked += 1
    if station.balked == 1:
        scene.tell(say("classic-balked", ship=monster.name, target=target.name), target)
    elif station.balked >= NUMBERS.chase.patience:
        _leave(scene, monster)


def _leave(scene: Play, monster: Entry) -> None:
    if vessel_of(scene, monster).hull:
        rounds.escape(scene, monster)
