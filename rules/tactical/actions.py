"""Carry out the crew's orders: some before the ship moves, the rest in initiative order after."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from rules import rounds
from rules.core.model import UserId
from rules.core.orders import AUTO, HOLD, INTENTS, Order
from rules.tactical import fire, grapnels, gunnery, hands, mending, orders
from rules.tactical.aim import Aim, read_aim
from rules.tactical.design import Skill
from rules.tactical.goals import CONTACTS, STOP, fit_foes, means_to_board, target_of
from rules.tactical.gunnery import BURNING, Shot
from rules.tactical.numbers import PLANNER, WEAPONS, WINDS
from rules.tactical.speed import drive, is_disabled
from rules.tactical.state import Engine
from rules.tactical.vessel import Vessel, term
from rules.words import Modifier, Refusal, say

_EARLY = (*orders.TRIMS, "free-hands")
_HOSTILE = (*(intent for intent in INTENTS if intent != "flee"), *CONTACTS)


def prepare(vessel: Vessel) -> None:
    """Trim the ship and share out the hands, since her speed hangs on both."""
    helm, crew = vessel.way.helm, vessel.way.orders
    for order in sorted(crew, key=lambda order: order.kind == "assign"):
        if order.kind == "assign":
            _assign(vessel, order)
        elif order.verb in _EARLY:
            _trim(vessel, order.verb)
    _spare_the_canvas(vessel, helm)
    asked: Counter[str] = Counter()
    for order in crew:
        if order.kind == "fire":
            asked[order.verb] += WEAPONS[orders.weapon_of(order.verb)].crew
    asked &= Counter({kind: hands.needed(vessel.ship, kind) for kind in asked})
    reach = gunnery.longest_reach(vessel.ship)
    in_action = any(vessel.range_to(foe) <= reach for foe in fit_foes(vessel)[:1])
    hands.muster(vessel, asked, in_action=in_action)


def _assign(vessel: Vessel, order: Order) -> None:
    ship, count = vessel.ship, order.hands or 0
    if order.verb == "mend":
        mending.order_mending(ship, read_aim(order.part), count, orders.minutes_of(order))
    elif order.verb == "new-sail":
        mending.order_sails(ship, count)
    if order.verb not in hands.JOBS or not (count or order.part):
        ship.ordered[order.verb] = count
    else:
        ship.ordered.pop(order.verb, None)


def _trim(vessel: Vessel, verb: str) -> None:
    ship = vessel.ship
    before = ship.furled, ship.oars_shipped
    if verb == "free-hands":
        ship.ordered.clear()
        for job in ship.jobs:
            job.ordered = job.task == "new-sail"
    elif verb in ("furl", "set-sail"):
        ship.furled, vessel.way.trimmed = verb == "furl", True
    else:
        ship.oars_shipped = verb == "ship-oars"
    if (ship.furled, ship.oars_shipped) != before:
        vessel.tell(f"tactical-does-{verb}")


def _spare_the_canvas(vessel: Vessel, helm: Order) -> None:
    """Furl before the next tear can finish a sail, if she has oars or nowhere to go."""
    ship = vessel.ship
    if vessel.way.trimmed or not ship.sails:
        return
    at_risk = any(
        sail.tears + bool(WINDS[vessel.scene.world.wind].damage) >= PLANNER.tears
        for sail in ship.sails.values()
    )
    can_do_without = helm.verb in (HOLD, STOP) or drive(ship, sails=False, oars=not ship.oars_shipped) > 0
    if (furl := at_risk and can_do_without) != ship.furled:
        ship.furled, verb = furl, "furl" if furl else "set-sail"
        vessel.tell(f"tactical-does-{verb}")
        vessel.explain("canvas", verb, say(f"tactical-do-{verb}"), say(f"tactical-why-{verb}"))


def act(vessel: Vessel) -> None:
    """Her crew's part of the round."""
    turn = _Turn(vessel)
    for engine in gunnery.manned(vessel.ship):
        if engine.loading:
            engine.loading -= 1
        else:
            turn.loaded.append(engine)
    for order in vessel.way.orders:
        if turn.can_fight() and order.kind != "assign" and order.verb not in _EARLY:
            turn.obey(order)
    if turn.can_fight():
        turn.fire_at_will()
    if turn.can_fight() and not vessel.has_players:
        turn.mind_the_grapnels()
    if vessel.ship.fires:
        fire.fight_fire(vessel, turn.firefighters + turn.volunteers("reflex"))


@dataclass(slots=True)
class _Turn:
    vessel: Vessel
    loaded: list[Engine] = field(default_factory=list)
    idle: list[UserId] = field(default_factory=list)  # characters left to the autopilot
    firefighters: list[Modifier] = field(default_factory=list)
    model: Order | None = None  # the last shot ordered, which the other engines follow
    holds_fire: bool = False

    def can_fight(self) -> bool:
        entry = self.vessel.entry
        return (
            entry.fate == "afloat"
            and not is_disabled(self.vessel.ship)
            and not self.vessel.scene.in_melee(entry)
        )

    def obey(self, order: Order) -> None:
        try:
            self._carry_out(order)
        except Refusal as refusal:
            # In a run, a shot that waits for its engine is no news.
            if order.by_hand and (order.fallback or refusal.key != "tactical-not-loaded"):
                lasting = not order.fallback and refusal.key in (
                    "tactical-no-such-part",
                    "tactical-no-gunners",
                )
                rounds.order_failed(
                    self.vessel.scene, self.vessel.entry, order, refusal.phrase, lasting=lasting
                )
            if order.fallback:
                self.obey(order.fallback)

    def _carry_out(self, order: Order) -> None:
        vessel, verb = self.vessel, order.verb
        if verb not in (AUTO, HOLD, "mend"):
            self._leave_job(order.member)
        if order.kind == "fire":
            self._shoot(order)
        elif order.kind == "assign":
            _assign(vessel, order)
            hands.muster(vessel, {}, in_action=True)
        elif verb in orders.CHORES:
            self._lend_a_hand(order)
        elif verb in ("grapple", "board"):
            (grapnels.grapple if verb == "grapple" else grapnels.board)(
                vessel, self._target(order), order.member
            )
        elif verb == "cut":
            grapnels.cut(vessel)
        elif verb in _EARLY:
            _trim(vessel, verb)
        elif verb == "other":
            self._improvise(order)
        elif verb == AUTO and order.member:
            self.idle.append(order.member)
        self.holds_fire |= verb == "hold-fire"

    def _leave_job(self, user: UserId | None) -> None:
        for job in self.vessel.ship.jobs:
            if job.member == user:
                job.member = None

    def _target(self, order: Order) -> Vessel:
        target = target_of(self.vessel, order)
        if target is None or (order.source != "gm" and target.entry.side == self.vessel.entry.side):
            raise Refusal("tactical-no-foe")
        return target

    def _shoot(self, order: Order) -> None:
        vessel, kind, target = self.vessel, orders.weapon_of(order.verb), self._target(order)
        if target.entry.fate != "afloat" and order.source != "gm":
            raise Refusal("tactical-has-struck", target=target.name)
        self.model = order
        gunnery.check_range(vessel, kind, target)
        shot = Shot.aimed(vessel, kind, target, read_aim(order.part, (BURNING,)), order.member)
        engine = next((engine for engine in self.loaded if engine.kind == kind), None)
        if engine is None and vessel.ship.tasks.get(kind):
            wait = min(engine.loading for engine in vessel.ship.engines if engine.kind == kind)
            raise Refusal("tactical-not-loaded", weapon=term(kind), count=max(1, wait))
        if engine is None:
            raise Refusal("tactical-no-gunners", weapon=term(kind), crew=WEAPONS[kind].crew)
        self._loose(shot, engine)

    def _loose(self, shot: Shot, engine: Engine) -> None:
        self.loaded = [other for other in self.loaded if other is not engine]
        gunnery.shoot(shot, engine)

    def _lend_a_hand(self, order: Order) -> None:
        vessel, ship = self.vessel, self.vessel.ship
        orders.check_work(vessel, order)
        if order.verb == "mend":
            mending.lend_a_hand(ship, read_aim(order.part), orders.minutes_of(order), order.member)
            return
        if ship.on_duty > 0:
            ship.tasks[order.verb] = ship.tasks.get(order.verb, 0) + 1
        if order.verb == "fight-fire":
            self.firefighters.append(vessel.bonus("reflex", order.member))

    def _improvise(self, order: Order) -> None:
        vessel = self.vessel
        member = vessel.scene.campaign.members.get(order.by or 0)
        vessel.tell("tactical-improvises", who=member.name if member else vessel.name, note=order.note or "")
        vessel.scene.halt(say("halt-ruling"), vessel.entry)

    def volunteers(self, skill: Skill) -> list[Modifier]:
        """The bonuses of idle characters who would do better than an unnamed hand."""
        return [self.vessel.bonus(skill, user) for user in self._abler(skill)]

    def _abler(self, skill: Skill) -> list[UserId]:
        def bonus(user: UserId | None) -> int:
            return self.vessel.bonus(skill, user).amount

        return sorted((user for user in self.idle if bonus(user) > bonus(None)), key=bonus, reverse=True)

    def fire_at_will(self) -> None:
        """Unordered engines follow the last shot ordered, or the helm. They never start a fight unbidden."""
        vessel, way = self.vessel, self.vessel.way
        if self.holds_fire or not (self.model or way.fighting_since or way.helm.verb in _HOSTILE):
            return
        for engine in list(self.loaded):
            if self.can_fight() and (shot := self._free_shot(engine)):
                if shot.gunner:
                    self.idle.remove(shot.gunner)
                    order = Order(kind="fire", verb=shot.kind, target=shot.target.id, member=shot.gunner)
                    vessel.scene.account(
                        vessel.entry, order, orders.describe(vessel, order), say("tactical-why-gunner")
                    )
                self._loose(shot, engine)

    def _free_shot(self, engine: Engine) -> Shot | None:
        vessel, lead = self.vessel, self.model or self.vessel.way.helm
        foes = [foe for foe in fit_foes(vessel) if not vessel.scene.in_melee(foe.entry)]
        foes.sort(key=lambda foe: foe.id != lead.target)
        target = next((foe for foe in foes if gunnery.bears(vessel, engine.kind, foe)), None)
        if target is None:
            return None
        gunner = next(iter(self._abler(gunnery.skill_for(engine.kind))), None)
        if self.model and self.model.target in (None, target.id):
            with suppress(Refusal):
                return Shot.aimed(vessel, engine.kind, target, read_aim(self.model.part, (BURNING,)), gunner)
        return Shot.aimed(
            vessel, engine.kind, target, Aim(words=(BURNING,) * vessel.ship.burning_shot), gunner
        )

    def mind_the_grapnels(self) -> None:
        """A GM ship boards if that is her aim, and otherwise cuts any line that a foe has thrown."""
        vessel = self.vessel
        helm = vessel.way.helm
        if any(order.verb in ("grapple", "board", "cut") for order in vessel.way.orders):
            return
        target = target_of(vessel, helm)
        if target and means_to_board(vessel, helm, target):
            with suppress(Refusal):
                grapnels.board(vessel, target, None)
        elif any(caught == vessel.id for _, caught in vessel.scene.world.fray.lines) and grapnels.held_with(
            vessel
        ):
            grapnels.cut(vessel)
