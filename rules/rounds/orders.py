"""Give, change and withdraw orders, and say that you are ready."""

from typing import Any

from rules.core import reading
from rules.core.moves import Action, Moves, OfShip
from rules.core.orders import COURSE, HOLD, INTENTS, Order, OrderKind
from rules.core.request import Request
from rules.core.roster import Entry
from rules.core.scene import Scene
from rules.rounds import calls, flow, guards
from rules.rounds.clock import hear
from rules.words import Phrase, Refusal, say

moves = Moves()

_MOST_HANDS = 10_000


class Ordering(Action):
    ship: str | None = None
    target: str | None = None
    fallback: str | None = None
    second: bool = False  # this order is the fallback of the one already given


class Helm(Ordering):
    course: str | None = None


class Fire(Ordering):
    weapon: str = ""
    part: str | None = None


class Act(Ordering):
    action: str
    part: str | None = None
    note: str | None = None
    hands: int | None = None


class Assign(Ordering):
    task: str
    hands: int
    part: str | None = None
    note: str | None = None


@moves.move("combat.helm", Helm, stirs=False)
def helm(scene: Scene[Any], action: Helm) -> None:
    if action.course is None and action.target is None:
        scene.then = Request.of("combat.orders", ship=action.ship)
        return
    fallback = None if action.fallback is None else _helm_order(action.fallback)
    _give(scene, action, _helm_order(action.course or "engage"), fallback)


@moves.move("combat.fire", Fire, stirs=False)
def fire(scene: Scene[Any], action: Fire) -> None:
    _give(
        scene, action, Order(kind="fire", verb=action.weapon, part=action.part), _other_action(scene, action)
    )


@moves.move("combat.act", Act, stirs=False)
def act(scene: Scene[Any], action: Act) -> None:
    kind: OrderKind = "fire" if reading.fold(action.action) in scene.rules.tactics.weapons else "act"
    order = Order(
        kind=kind, verb=action.action, part=action.part, note=_note(action.note), hands=_hands(action.hands)
    )
    _give(scene, action, order, _other_action(scene, action))


@moves.move("combat.assign", Assign, stirs=False)
def assign(scene: Scene[Any], action: Assign) -> None:
    if not scene.rules.tactics.tasks:
        raise Refusal("no-tasks", ruleset=scene.rules.name)
    order = Order(
        kind="assign", verb=action.task, part=action.part, note=_note(action.note), hands=_hands(action.hands)
    )
    _give(scene, action, order, None)


def _helm_order(text: str) -> Order:
    if (word := reading.fold(text)) in (*INTENTS, HOLD):
        return Order(kind="helm", verb=word)
    return Order(kind="helm", verb=COURSE, course=reading.line(text))


def _other_action(scene: Scene[Any], action: Ordering) -> Order | None:
    if action.fallback is None:
        return None
    tactics = scene.rules.tactics
    verb = reading.pick(action.fallback, (*tactics.weapons, *tactics.actions, HOLD), "what-action")
    return Order(kind="fire" if verb in tactics.weapons else "act", verb=verb)


def _note(text: str | None) -> str | None:
    return None if text is None else reading.line(text)


def _hands(count: int | None) -> int | None:
    return None if count is None else reading.within(count, 0, _MOST_HANDS)


def _give(scene: Scene[Any], action: Ordering, order: Order, fallback: Order | None) -> None:
    prompt, ship = flow.current_prompt(scene), scene.own_ship(action.ship)
    guards.check_ship(scene, ship)
    target = None if action.target is None else scene.find_ship(action.target)
    if target:
        guards.check_target(scene, ship, target)
    order = order.model_copy(update={"target": target.id if target else None, "fallback": fallback})
    saved = guards.admit_fallback(scene, ship, order) if action.second else guards.admit(scene, ship, order)
    scene.battle.orders[ship.id] = saved
    receipt = say(
        "order-saved", who=author(scene, saved[-1]), ship=ship.name, order=describe(scene, ship, saved[-1])
    )
    scene.tell_side(receipt, ship, weight="aside")
    hear(scene, prompt)
    scene.then = Request.of("combat.orders", ship=ship.ref)


def describe(scene: Scene[Any], ship: Entry, order: Order) -> Phrase:
    """Name an order with its fallback."""
    if guards.target_lost(scene, ship, order):
        return say("order-without-target")
    what = scene.rules.tactics.describe(scene, ship, order)
    return (
        say("order-or-else", order=what, fallback=describe(scene, ship, order.fallback))
        if order.fallback
        else what
    )


def author(scene: Scene[Any], order: Order) -> Phrase | str:
    member = scene.campaign.members.get(order.by or 0)
    return member.name if member and order.source != "gm" else say("the-gm")


@moves.move("combat.cancel", OfShip, slow=True)
def cancel(scene: Scene[Any], action: OfShip) -> None:
    prompt, ship = flow.current_prompt(scene), scene.own_ship(action.ship)
    guards.check_ship(scene, ship)
    saved, user = scene.battle.orders.get(ship.id, []), scene.actor.user or 0
    kept = [order for order in saved if order.by != user and not (scene.is_gm and order.source == "gm")]
    if kept == saved and user not in prompt.ready:
        raise Refusal("nothing-to-cancel", ship=ship.name)
    scene.battle.orders[ship.id] = kept
    if user in prompt.ready:
        prompt.ready.remove(user)
        calls.call_on(scene, prompt, [user], ping=False)
    who = scene.member.name if scene.member else say("the-gm")
    scene.tell_side(say("orders-cancelled", who=who, ship=ship.name), ship, weight="aside")
    scene.then = Request.of("combat.orders", ship=ship.ref)


@moves.move("combat.ready", Action, slow=True, stirs=False)
def ready(scene: Scene[Any], _: Action) -> None:
    prompt, member = flow.current_prompt(scene), scene.member
    if member is None or member.user not in prompt.awaited:
        raise Refusal("gm-is-not-awaited" if scene.is_gm else "not-awaited" if member else "not-aboard")
    if member.user in prompt.ready:
        raise Refusal("already-ready")
    prompt.ready.append(member.user)
    hear(scene, prompt)
    calls.excuse(scene, member.user, "reminder")
    flow.call_the_roll(scene, prompt)
    scene.tell(say("player-ready", who=member.name, left=len(prompt.outstanding)), weight="aside")
    flow.close_if_ready(scene)
    if scene.campaign.prompt is prompt:
        scene.then = Request("combat.orders")


@moves.suggester("course")
def courses(scene: Scene[Any]) -> list[str]:
    return [*INTENTS, HOLD, *scene.rules.tactics.courses]


@moves.suggester("action")
def actions(scene: Scene[Any]) -> list[str]:
    return [*scene.rules.tactics.weapons, *scene.rules.tactics.actions, HOLD]


@moves.suggester("target")
def targets(scene: Scene[Any]) -> list[str]:
    ships = sorted(
        filter(scene.viewer.sees, scene.combatants()), key=lambda ship: ship.side == scene.viewer.side
    )
    return [ship.name for ship in ships]


moves.suggester("weapon")(lambda scene: scene.rules.tactics.weapons)
moves.suggester("task")(lambda scene: scene.rules.tactics.tasks)
moves.suggester("part")(lambda scene: scene.rules.tactics.parts)
