"""Battle on a range line, as `rules.rounds` sees it."""

from collections.abc import Sequence

from rules.classic import catapults, chart, lulls, opening, options, orders, sequence
from rules.classic.line import gap, in_band
from rules.classic.numbers import NUMBERS
from rules.classic.speed import combat_speed
from rules.classic.state import Play, World, vessel_of
from rules.core.charts import Chart
from rules.core.events import Viewer
from rules.core.model import ShipId
from rules.core.orders import Option, Order, Orders, Placement
from rules.core.roster import Entry
from rules.core.tactics import Tactics
from rules.words import Phrase, say


class RangeLine(Tactics[World]):
    courses = ("close 60", "withdraw", "withdraw 60", "range 200")
    weapons = catapults.SHOT
    actions = orders.ACTIONS
    tasks = orders.TASKS

    def deploy(self, scene: Play, ships: Sequence[Entry], *, sighted: bool, distance: int | None) -> None:
        opening.deploy(scene, ships, sighted=sighted, distance=distance)

    def place(self, scene: Play, ship: Entry, placement: Placement) -> None:
        opening.place(scene, ship, placement)

    def close_battle(self, scene: Play) -> None:
        sequence.close_battle(scene)

    def stand_down(self, scene: Play) -> None:
        sequence.stand_down(scene)

    def read(self, scene: Play, ship: Entry, order: Order) -> Order:
        return orders.read(scene, ship, order)

    def check_beside(self, scene: Play, ship: Entry, order: Order, others: Sequence[Order]) -> None:
        orders.check_beside(scene, ship, order, others)

    def describe(self, scene: Play, ship: Entry, order: Order) -> Phrase:
        return orders.describe(scene, order)

    def helm_options(self, scene: Play, ship: Entry) -> Sequence[Option]:
        return options.helm_options(scene, ship)

    def crew_options(self, scene: Play, ship: Entry, bonuses: dict[str, int]) -> Sequence[Option]:
        return options.crew_options(scene, ship, bonuses)

    def open_round(self, scene: Play) -> Sequence[ShipId]:
        """Ships declare in the roster's order: initiative is rolled only when all have."""
        return [ship.id for ship in scene.combatants()]

    def take_turn(self, scene: Play, ship: Entry, orders: Orders) -> None:
        sequence.declare(scene, ship, orders)

    def close_round(self, scene: Play) -> None:
        sequence.play(scene)

    def clear_tracks(self, scene: Play) -> None:
        for station in scene.world.stations.values():
            station.came_from = station.first_round = None

    def in_range(self, scene: Play, ship: Entry, other: Entry) -> bool:
        """A ram or a monster's jaws reach as far as a round's move."""
        kind, yards = vessel_of(scene, ship).kind, gap(scene, ship, other)
        if (kind.has_ram or ship.creature) and yards <= combat_speed(scene, ship):
            return True
        return bool(kind.catapults) and in_band(yards)

    def touching(self, scene: Play, ship: Entry, other: Entry) -> bool:
        return not gap(scene, ship, other)

    def approaching(self, scene: Play) -> bool:
        return lulls.is_lull(scene)

    def whereabouts(self, scene: Play, ship: Entry, origin: Entry | None) -> Phrase:
        return chart.whereabouts(scene, ship, origin)

    def chart(self, scene: Play, viewer: Viewer, preview: tuple[Entry, Order] | None = None) -> Chart:
        return chart.draw(scene, viewer, preview)

    def boarding_card(self, scene: Play, attacker: Entry, defender: Entry) -> Sequence[Phrase]:
        return (say("classic-boarders", ship=attacker.name, penalty=NUMBERS.boarding.penalty),)
