"""What each crew action does, once it is known to be possible."""

from collections.abc import Callable

from rules import rounds
from rules.broadside import courses, damage, gunnery, helm, hexes, lookout, stats, verbs
from rules.broadside.hands import Job
from rules.broadside.numbers import BATTLE
from rules.broadside.state import Sea, station_of
from rules.broadside.turn import Turn
from rules.core.moves import Moves
from rules.core.orders import Order
from rules.core.roster import Entry
from rules.core.window import Ruling
from rules.words import say

moves = Moves()

_OTHER = "broadside-other"


def perform(turn: Turn, job: Job, target: Entry | None) -> None:
    order = job[0]
    turn.done.append(order)
    if target is None:
        _UNAIMED[order.verb](turn, order)
    elif order.verb == verbs.RAM:
        gunnery.ram(turn, target)
    elif order.verb == verbs.BOARD:
        rounds.begin_boarding(turn.scene, turn.ship, target)
    else:
        gunnery.fire(turn, job, target)


def _crowd_sail(turn: Turn, order: Order) -> None:
    scene, ship, result = turn.scene, turn.ship, turn.test(order.verb, order)
    blocker = helm.sail(turn, courses.AHEAD)[1] if result.passed else None
    outcome = "blocked" if blocker else "gained" if result.passed else "failed"
    scene.tell(
        say(f"broadside-full-sail-{outcome}", ship=ship.name, test=result.working), ship, weight="routine"
    )


def better_side(turn: Turn) -> str:
    """The way to come about: the one that brings the guns to bear, or else gives her more speed."""
    scene, station = turn.scene, turn.station
    speeds = stats.speeds(turn.sheet, scene.world.wind)

    def worth(side: str) -> tuple[bool, int]:
        pose = station.at, turned(station.heading, side)
        bears = turn.quarry and lookout.reaches(
            scene, verbs.BROADSIDE, pose, station_of(scene, turn.quarry).at
        )
        return bool(bears), speeds[pose[1]]

    return max(verbs.PARTS[verbs.COME_ABOUT], key=worth)


def turned(heading: int, side: str) -> int:
    return (heading + (1 if side == verbs.STARBOARD else -1)) % 6


def _come_about(turn: Turn, order: Order) -> None:
    ship, station, result = turn.ship, turn.station, turn.test(order.verb, order)
    if result.passed:
        station.heading = turned(station.heading, order.part or better_side(turn))
    key = "broadside-came-about" if result.passed else "broadside-missed-stays"
    phrase = say(key, ship=ship.name, heading=hexes.HEADINGS[station.heading], test=result.working)
    turn.scene.tell(phrase, ship, weight="routine")


def _repair(turn: Turn, order: Order) -> None:
    scene, ship, sheet, result = turn.scene, turn.ship, turn.sheet, turn.test(order.verb, order)
    if not result.passed:
        scene.tell(
            say("broadside-repair-failed", ship=ship.name, test=result.working), ship, weight="routine"
        )
    elif turn.station.misfired and order.part != verbs.HP:
        turn.station.misfired.clear()
        scene.tell(say("broadside-misfires-cleared", ship=ship.name, test=result.working), ship)
    else:
        roll = scene.dice.roll(BATTLE.repair)
        sheet.hp = min(sheet.hp + roll.total, stats.repair_limit(sheet))
        scene.tell(say("broadside-repaired", ship=ship.name, test=result.working, roll=roll), ship)
        damage.report_hp(scene, ship)


def _work_anchor(turn: Turn, order: Order) -> None:
    turn.station.anchored = order.verb == verbs.DROP_ANCHOR
    turn.scene.tell(say("broadside-anchor", ship=turn.ship.name, down=turn.station.anchored), turn.ship)


def _ask_gm(turn: Turn, order: Order) -> None:
    """What is tried is the side's own business until the GM has told how it went."""
    scene, ship = turn.scene, turn.ship
    member = scene.campaign.members.get(order.by or 0)
    attempt = say("broadside-other-tried", who=member.name if member else ship.name, note=order.note or "")
    scene.tell_side(attempt, ship)
    scene.ask_gm(_OTHER, attempt, ("judged",), ship, secret=ship.side != scene.campaign.table.side)


@moves.verdict(_OTHER)
def settle_other(scene: Sea, ruling: Ruling, _: str) -> None:
    """The GM tells the outcome in their own words, so the log only marks that they have."""
    scene.tell_side(say("broadside-other-settled"), scene.entry(ruling.ship or 0), weight="aside")


_UNAIMED: dict[str, Callable[[Turn, Order], None]] = {
    verbs.FULL_SAIL: _crowd_sail,
    verbs.COME_ABOUT: _come_about,
    verbs.REPAIR: _repair,
    verbs.DROP_ANCHOR: _work_anchor,
    verbs.WEIGH_ANCHOR: _work_anchor,
    verbs.OTHER: _ask_gm,
}
