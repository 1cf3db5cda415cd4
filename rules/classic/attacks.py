"""Carry out deeds in the book's order: missiles and rams, then spells, then melee."""

from collections.abc import Sequence

from rules.classic import catapults, chances, grapples, hull, monsters
from rules.classic.deeds import Deed
from rules.classic.numbers import NUMBERS
from rules.classic.state import Play, vessel_of
from rules.core.moves import Moves
from rules.core.roster import Entry
from rules.core.window import Ruling
from rules.words import say

moves = Moves()

DEED = "classic-deed"
_PHASES = {"stone": 0, "pitch": 0, "ram": 0, "other": 1, "attack": 2, "board": 2}


def carry_out(scene: Play, deeds: Sequence[Deed]) -> None:
    for deed in sorted((deed for deed in deeds if deed.verb in _PHASES), key=lambda deed: _PHASES[deed.verb]):
        if deed.verb == "other":
            _hand_to_gm(scene, deed)
        elif deed.target and deed.target.present:
            scene.reveal(deed.ship)
            scene.world.joined = True
            _attack(scene, deed, deed.target)
    for ship in scene.combatants():
        hull.bury(scene, ship)


def _attack(scene: Play, deed: Deed, target: Entry) -> None:
    match deed.verb:
        case "ram":
            _ram(scene, deed.ship, target)
        case "attack":
            monsters.maul(scene, deed.ship, target, ordered=deed.order is not None)
        case "board":
            grapples.grapple(scene, deed.ship, target)
        case shot:
            catapults.shoot(scene, deed.ship, target, shot, deed.bonuses)


def ram_damage(scene: Play, ship: Entry, target: Entry) -> str:
    ram = NUMBERS.rams[vessel_of(scene, ship).kind.ram]
    return ram.monsters if target.creature else ram.ships


def _ram(scene: Play, ship: Entry, target: Entry) -> None:
    hit, attack = chances.attack(scene, target)
    names = {"ship": ship.name, "target": target.name}
    if not hit:
        scene.tell(say("classic-ram-misses", attack=attack, **names), target, weight="routine")
        return
    roll = scene.dice.roll(ram_damage(scene, ship, target))
    scene.tell(say("classic-ram-hits", points=roll.total, attack=attack, roll=roll, **names), target)
    hull.wound(scene, target, roll.total)


def _hand_to_gm(scene: Play, deed: Deed) -> None:
    """Spells, arrows and all else that a character does are played with the table's own rules."""
    assert deed.order
    member = scene.campaign.members.get(deed.order.by or 0) if deed.order.source != "gm" else None
    who = member.name if member else deed.ship.name
    phrase = say("classic-deed", who=who, note=deed.order.note or "")
    scene.tell(phrase, deed.ship)
    if member:
        scene.ask_gm(DEED, phrase, ("done",), deed.ship)
    else:
        scene.halt(say("halt-ruling"), deed.ship)


@moves.verdict(DEED)
def settle_deed(scene: Play, ruling: Ruling, _: str) -> None:
    scene.tell(
        say("classic-deed-settled", deed=ruling.question), scene.entry(ruling.ship or 0), weight="aside"
    )
