"""A round: declarations, evasion, initiative, each side's step, and the work that goes on meanwhile."""

from itertools import groupby
from typing import cast

from rules import rounds
from rules.classic import attacks, catapults, chase, fire, hull, morale, movement
from rules.classic.crew import duties
from rules.classic.deeds import choose_deeds
from rules.classic.line import can_act, is_fighting
from rules.classic.numbers import NUMBERS
from rules.classic.opening import by_side, side_name
from rules.classic.orders import describe
from rules.classic.planner import Plan, declared_plan
from rules.classic.speed import combat_speed
from rules.classic.state import Play, Task, station_of, vessel_of
from rules.core.events import GMS
from rules.core.model import ShipId
from rules.core.orders import COURSE, HOLD, Order, Orders
from rules.core.roster import Entry
from rules.words import Phrase, say

_HOLD = Order(kind="helm", verb=HOLD, source="autopilot")
_FLEE = Order(kind="helm", verb="flee", source="autopilot")


def declare(scene: Play, ship: Entry, orders: Orders) -> None:
    """Note her orders. Nothing is rolled until every ship has declared."""
    if not can_act(scene, ship):
        return
    for order in orders.crew:
        if order.kind == "assign":
            _tell_off(scene, ship, order)
    station = station_of(scene, ship)
    station.declared = [_workable_helm(scene, ship, orders.helm), *orders.crew]
    if station.first_round is None:
        station.first_round = scene.battle.round
        _account_for_helm(scene, declared_plan(scene, ship))


def _tell_off(scene: Play, ship: Entry, order: Order) -> None:
    station, task, hands = station_of(scene, ship), cast(Task, order.verb), order.hands or 0
    done = {"fight-fire": not station.blaze, "mend": not vessel_of(scene, ship).mendable}
    if station.duties.get(task) != hands and not (hands and done.get(task)):
        station.duties[task] = hands
        scene.tell_side(say("classic-told-off", ship=ship.name, order=describe(scene, order)), ship)


def _workable_helm(scene: Play, ship: Entry, helm: Order) -> Order:
    target, why, lasting = scene.target_of(ship, helm), None, True
    if target and helm.verb in ("engage", "ram") and not is_fighting(scene, target):
        why = say("classic-why-beaten", target=target.name)
    elif target and helm.verb in ("engage", "ram") and target.side == ship.side and helm.source != "gm":
        why = say("classic-why-friend", target=target.name)
    elif helm.by_hand and helm.verb != HOLD and not combat_speed(scene, ship):
        why, lasting = say("classic-why-still"), helm.verb in (COURSE, "ram", "flee")
        if not lasting and not helm.fallback:
            return helm  # she may still fight from where she lies
    if why is None:
        return helm
    rounds.order_failed(scene, ship, helm, why, lasting=lasting)
    return _workable_helm(scene, ship, helm.fallback) if helm.fallback else _HOLD


def _account_for_helm(scene: Play, plan: Plan) -> None:
    if scene.crew(plan.ship) and not plan.helm.by_hand:
        chosen = plan.helm.model_copy(update={"target": plan.target.id if plan.target else None})
        scene.account(plan.ship, plan.helm, describe(scene, chosen), say(f"classic-because-{plan.aim}"))


def play(scene: Play) -> None:
    for station in scene.world.stations.values():
        station.hurt = False
    chase.evade(scene, [declared_plan(scene, ship) for ship in _acting(scene, scene.combatants())])
    moved: dict[ShipId, Plan] = {}
    for ships in _initiative(scene):
        _step(scene, ships, moved)
    chase.slip_away(scene, list(moved.values()))
    for ship in scene.combatants():
        _pass_time(scene, ship)
    for ship_id, station in scene.world.stations.items():
        station.declared, station.way = [], station.way if ship_id in moved else 0
    _wake(scene)


def _acting(scene: Play, ships: list[Entry]) -> list[Entry]:
    return [ship for ship in ships if station_of(scene, ship).declared and can_act(scene, ship)]


def _initiative(scene: Play) -> list[list[Entry]]:
    """The ships of each step, in order. Sides that tie share a step."""
    sides = by_side(_acting(scene, scene.combatants()))
    if len(sides) < 2:
        return sides
    rolls = [(scene.dice.die(NUMBERS.attack.initiative), side) for side in sides]
    rolls.sort(key=lambda pair: -pair[0].total)
    shown: dict[bool, list[Phrase]] = {False: [], True: []}
    for roll, side in rolls:
        shown[side[0].hidden].append(say("classic-side-roll", side=side_name(side[0]), roll=roll))
    # One side's roll alone would tell it that it is not alone.
    if len(shown[False]) > 1:
        seen = [roll.total for roll, side in rolls if not side[0].hidden]
        tied = len(set(seen)) < len(seen)
        scene.tell(say("classic-initiative", rolls=tuple(shown[False]), tied=tied), weight="routine")
    if shown[True]:
        scene.emit(say("classic-initiative", rolls=(*shown[False], *shown[True]), tied=False), GMS, "aside")
    steps = groupby(rolls, key=lambda pair: pair[0].total)
    return [[ship for _, side in step for ship in side] for _, step in steps]


def _step(scene: Play, ships: list[Entry], moved: dict[ShipId, Plan]) -> None:
    for ship in _acting(scene, ships):
        stance = ship.stance
        morale.check_losses(scene, ship)
        if ship.stance != stance:
            station_of(scene, ship).declared = [_FLEE]
    ships = _acting(scene, ships)
    movement.move_all(scene, ships, moved)
    attacks.carry_out(scene, [deed for ship in ships for deed in choose_deeds(scene, moved[ship.id])])


def _pass_time(scene: Play, ship: Entry) -> None:
    station = station_of(scene, ship)
    if vessel_of(scene, ship).hull:
        catapults.reload(scene, ship)
        _mend(scene, ship)
        fire.burn_a_round(scene, ship)
    elif (station.breaks_in_round or 0) <= scene.battle.round:
        hull.founder(scene, ship)


def _mend(scene: Play, ship: Entry) -> None:
    station, vessel = station_of(scene, ship), vessel_of(scene, ship)
    if not station.duties.get("mend") or scene.in_melee(ship):
        return
    work = station.mending + duties(scene, ship)["mend"] // NUMBERS.repair.gang
    points, station.mending = divmod(work, NUMBERS.time.rounds_a_turn)
    if points := min(points, vessel.mendable):
        hull.restore(scene, ship, points, by_crew=True)
        scene.confide(say("classic-mended", ship=ship.name, points=points, gauge=hull.gauge(vessel)), ship)
    if not vessel.mendable:
        del station.duties["mend"]


def _wake(scene: Play) -> None:
    """The free round is over. Players who were caught have yet to give an order."""
    for ship in map(scene.entry, scene.world.stations):
        if station_of(scene, ship).surprised and scene.crew(ship):
            scene.halt(say("classic-halt-surprise"), ship)
        station_of(scene, ship).surprised = False


def close_battle(scene: Play) -> None:
    """Fires and wrecks do not outlast the battle: see each to its end."""
    for ship in map(scene.entry, scene.world.stations):
        if ship.present:
            fire.burn_out(scene, ship)
            if not vessel_of(scene, ship).hull:
                hull.founder(scene, ship)
    scene.campaign.rulings = [ruling for ruling in scene.campaign.rulings if ruling.kind != attacks.DEED]


def stand_down(scene: Play) -> None:
    scene.world.stations.clear()
    scene.world.joined = False
