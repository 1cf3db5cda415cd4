"""Check an order, put it in standard form, and name it."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from rules.core import reading
from rules.core.orders import AUTO, COURSE, HOLD, Order
from rules.tactical import grapnels, gunnery, hands, mending
from rules.tactical.aim import read_aim
from rules.tactical.course import read_course
from rules.tactical.design import Weapon
from rules.tactical.goals import CONTACTS, STOP, target_of
from rules.tactical.gunnery import BURNING, Shot
from rules.tactical.helm import check_course
from rules.tactical.numbers import MENDING, SAILS, WEAPONS
from rules.tactical.vessel import Vessel, term
from rules.words import Phrase, Refusal, say

TRIMS = ("furl", "set-sail", "ship-oars", "row")
CHORES = ("bail", "fight-fire", "mend")
ACTIONS = (*CHORES, "new-sail", "grapple", "board", "cut", *TRIMS, "hold-fire", "free-hands", "other")

_HELM_WORDS = {"sideswipe": "sideswipe", "stop": STOP, "heave-to": STOP}
_MINUTES = re.compile(r"(?:in-)?([0-9]{1,4})-?(?:m|min|mins|minute|minutes)?")


def read(vessel: Vessel, order: Order) -> Order:
    readers = {"helm": _read_helm, "fire": _read_fire, "act": _read_act, "assign": _read_assign}
    return readers[order.kind](vessel, order)


def _with(order: Order, **changes: Any) -> Order:
    return order.model_copy(update=changes)


def _is_urgent(order: Order) -> bool:
    """A standing order, or one with a fallback, may wait its chance. Any other must be possible now."""
    return order.fallback is None and order.source != "standing"


def _read_helm(vessel: Vessel, order: Order) -> Order:
    if order.verb == COURSE and (word := _HELM_WORDS.get(reading.fold(order.course or ""))):
        order = _with(order, verb=word, course=None)
    if order.verb == COURSE:
        course = read_course(order.course or "")
        check_course(vessel, course)
        return _with(order, course=str(course), target=order.target if course.contact else None)
    if order.verb in (HOLD, STOP):
        return _with(order, target=None)
    if order.verb in CONTACTS and order.target and order.source == "player":
        _check_foe(vessel, vessel.other(order.target))
    return order


def _check_foe(vessel: Vessel, target: Vessel) -> None:
    if target.entry.side == vessel.entry.side:
        raise Refusal("target-is-friend", ship=target.name)


def weapon_of(text: str) -> Weapon:
    kind: Weapon = reading.one_of(text, Weapon, "what-weapon")
    return kind


def _read_fire(vessel: Vessel, order: Order) -> Order:
    target, aim = target_of(vessel, order), read_aim(order.part, (BURNING,))
    kind = _choose_weapon(vessel, order.verb, target)
    if target and (order.target or _is_urgent(order)):
        Shot.aimed(vessel, kind, target, aim)
    if _is_urgent(order):
        check_ready(vessel, kind)
        if target:
            gunnery.check_range(vessel, kind, target)
    return _with(order, verb=kind, part=aim.text, hands=None, note=None)


def _choose_weapon(vessel: Vessel, typed: str, target: Vessel | None) -> Weapon:
    """The weapon named, or else the heaviest that can shoot."""
    engines = vessel.ship.engines
    if not engines:
        raise Refusal("tactical-unarmed", ship=vessel.name)
    if typed and reading.fold(typed) != "catapult":
        kind = weapon_of(typed)
    else:
        fitting = [engine for engine in engines if not typed or WEAPONS[engine.kind].lobs] or None
        if fitting is None:
            raise _lacks(vessel, "light-catapult")
        kind = min(
            fitting, key=lambda e: (e.loading, bool(target and not gunnery.bears(vessel, e.kind, target)))
        ).kind
    if not any(engine.kind == kind for engine in engines):
        raise _lacks(vessel, kind)
    return kind


def _lacks(vessel: Vessel, kind: str) -> Refusal:
    carried = tuple(map(term, dict.fromkeys(engine.kind for engine in vessel.ship.engines)))
    if not carried:
        return Refusal("tactical-unarmed", ship=vessel.name)
    return Refusal("tactical-no-such-weapon", ship=vessel.name, weapon=term(kind), carried=carried)


def check_ready(vessel: Vessel, kind: Weapon) -> None:
    ship = vessel.ship
    if wait := min((engine.loading for engine in ship.engines if engine.kind == kind), default=0):
        raise Refusal("tactical-not-loaded", weapon=term(kind), count=wait)
    if ship.crew < WEAPONS[kind].crew:
        raise Refusal("tactical-no-gunners", weapon=term(kind), crew=WEAPONS[kind].crew)


def _read_act(vessel: Vessel, order: Order) -> Order:
    verb = (
        order.verb
        if order.verb == AUTO and not order.by_hand
        else reading.pick(order.verb, (*ACTIONS, HOLD), "what-action")
    )
    if verb == "new-sail" or (verb in CHORES and order.hands is not None):
        count = SAILS[vessel.ship.design.sail].hands if order.hands is None else order.hands
        if order.fallback:
            raise Refusal("tactical-task-has-no-fallback")
        return _read_assign(vessel, _with(order, kind="assign", verb=verb, hands=count, member=None))
    plain = _with(order, verb=verb, target=None, part=None, note=None, hands=None)
    if verb == "other":
        if not order.note:
            raise Refusal("tactical-other-needs-note")
        return _with(plain, note=order.note, target=order.target)
    if verb == "mend":
        plain = _with(plain, part=read_aim(order.part).text, note=_read_minutes(order.note))
    if verb in ("grapple", "board"):
        plain = _with(plain, target=order.target)
        if order.target:
            _check_foe(vessel, vessel.other(order.target))
    if verb in TRIMS:
        _check_rig(vessel, plain)
    if _is_urgent(order) and (guard := _GUARDS.get(verb)):
        guard(vessel, plain)
    return plain


def _read_minutes(note: str | None) -> str | None:
    """The time allowed for mending, if it is to be hurried."""
    if not note:
        return None
    found = _MINUTES.fullmatch(reading.fold(note))
    if not found or note.startswith("-") or not 1 <= int(found[1]) <= MENDING.minutes:
        raise Refusal("tactical-minutes-unreadable", typed=reading.echo(note), most=MENDING.minutes)
    return None if int(found[1]) == MENDING.minutes else str(int(found[1]))


def minutes_of(order: Order) -> int:
    return int(order.note or MENDING.minutes)


def _check_rig(vessel: Vessel, order: Order) -> None:
    design, sails = vessel.ship.design, order.verb in ("furl", "set-sail")
    if not (design.masts if sails else design.oar_speed):
        raise Refusal("tactical-no-such-rig", ship=vessel.name, sails=sails)


def _check_grapnels(vessel: Vessel, order: Order) -> None:
    """Refuse only what this round's sailing could not bring within reach."""
    if (target := target_of(vessel, order)) is None:
        raise Refusal("tactical-no-foe")
    if order.verb == "grapple" and grapnels.holds(vessel, target):
        raise Refusal("tactical-held-already", target=target.name)
    if vessel.range_to(target) > grapnels.within_a_round(vessel, target):
        grapnels.check_reach(vessel, target)


def _check_held(vessel: Vessel, _: Order) -> None:
    if not grapnels.held_with(vessel):
        raise Refusal("tactical-not-held", ship=vessel.name)


def check_work(vessel: Vessel, order: Order) -> None:
    """Refuse a chore that there is no call for."""
    ship, aim = vessel.ship, read_aim(order.part)
    if order.verb == "mend":
        wanted = any(aim.covers(ship.design, spot) for spot in mending.faults(ship))
    else:
        wanted = hands.needed(ship, order.verb) > 0
    if not wanted:
        raise Refusal("tactical-no-such-work", ship=vessel.name, task=order.verb)


_GUARDS: dict[str, Callable[[Vessel, Order], None]] = {
    "grapple": _check_grapnels,
    "board": _check_grapnels,
    "cut": _check_held,
    **dict.fromkeys(CHORES, check_work),
}


def _read_assign(vessel: Vessel, order: Order) -> Order:
    task, count = reading.pick(order.verb, hands.TASKS, "what-task"), order.hands or 0
    part, note = (read_aim(order.part).text, _read_minutes(order.note)) if task == "mend" else (None, None)
    order = _with(order, verb=task, hands=count, target=None, part=part, note=note)
    if count > vessel.ship.crew:
        raise Refusal(
            "tactical-too-few-hands", ship=vessel.name, wanted=count, crew=vessel.ship.crew, taken=0
        )
    if task in WEAPONS:
        _check_gun_crews(vessel, weapon_of(task), count)
    elif count and task == "new-sail":
        _check_new_sail(vessel, count)
    elif count and task in CHORES:
        check_work(vessel, order)
    return order


def _check_gun_crews(vessel: Vessel, kind: Weapon, count: int) -> None:
    most, crew = hands.needed(vessel.ship, kind), WEAPONS[kind].crew
    if not most:
        raise _lacks(vessel, kind)
    if count > most or count % crew:
        raise Refusal("tactical-gun-crews", weapon=term(kind), crew=crew, most=most)


def _check_new_sail(vessel: Vessel, count: int) -> None:
    ship = vessel.ship
    rig = SAILS[ship.design.sail]
    if not mending.bare_masts(ship):
        raise Refusal("tactical-no-such-work", ship=vessel.name, task="new-sail")
    if not ship.spare_sails:
        raise Refusal("tactical-no-spare-sail", ship=vessel.name)
    if count < rig.hands:
        raise Refusal("tactical-sail-gang", size=term(ship.design.sail), hands=rig.hands, minutes=rig.minutes)


def check_beside(vessel: Vessel, order: Order, others: Sequence[Order]) -> None:
    if order.kind == "assign":
        _check_hands(vessel, order, [other for other in others if other.kind == "assign"])
    elif order.kind == "fire":
        engines = [engine for engine in vessel.ship.engines if engine.kind == order.verb]
        ready = sum(not engine.loading for engine in engines) if _is_urgent(order) else len(engines)
        if sum(other.kind == "fire" and other.verb == order.verb for other in others) >= ready:
            raise Refusal("tactical-engines-taken", weapon=term(order.verb), count=ready)
    elif order.verb in (*TRIMS, "board", "cut"):
        alike = next((pair for pair in (TRIMS[:2], TRIMS[2:]) if order.verb in pair), (order.verb,))
        if clash := next((other for other in others if other.verb in alike), None):
            raise Refusal("tactical-already-ordered", order=describe(vessel, clash))


def _check_hands(vessel: Vessel, order: Order, others: list[Order]) -> None:
    """Count the hands that people have placed. Those that the autopilot placed give way."""
    ship, orders = vessel.ship, [*others, order]
    placed = {task: count for task, count in hands.at_work(ship).items() if task in ship.ordered}
    for task in hands.JOBS:
        placed[task] = sum(job.hands for job in ship.jobs if job.task == task and job.ordered)
    for task in {each.verb for each in orders}:
        placed[task] = sum(each.hands or 0 for each in others if each.verb == task)
    if order.hands and (taken := sum(placed.values())) + order.hands > ship.crew:
        raise Refusal(
            "tactical-too-few-hands", ship=vessel.name, wanted=order.hands, crew=ship.crew, taken=taken
        )
    for other in others:
        if order.verb == other.verb == "mend" and _share_a_fault(vessel, order, other):
            raise Refusal("tactical-already-ordered", order=describe(vessel, other))


def _share_a_fault(vessel: Vessel, *orders: Order) -> bool:
    aims, ship = [read_aim(order.part) for order in orders], vessel.ship
    return any(all(aim.covers(ship.design, spot) for aim in aims) for spot in mending.faults(ship))


def describe(vessel: Vessel, order: Order) -> Phrase:
    if order.verb == COURSE:
        return say("tactical-do-course", course=order.course or "")
    if order.kind == "fire":
        phrase = say("tactical-do-fire", weapon=order.verb)
    elif order.kind == "assign":
        phrase = say("tactical-do-assign", task=term(order.verb), count=order.hands or 0)
    elif order.verb == "other":
        return say("tactical-do-other", note=order.note or "")
    else:
        phrase = say(
            "tactical-do-wait" if (order.kind, order.verb) == ("act", HOLD) else f"tactical-do-{order.verb}"
        )
    if target := vessel.scene.campaign.ships.get(order.target or 0):
        phrase = say("tactical-do-to", order=phrase, target=target.name, verb=order.verb)
    if order.part:
        phrase = say("tactical-do-at", order=phrase, part=order.part)
    return say("tactical-do-hurried", order=phrase, count=minutes_of(order)) if order.note else phrase
