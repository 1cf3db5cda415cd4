"""The battle, as the shared procedure calls for it."""

from collections.abc import Sequence

from rules.core.charts import Chart
from rules.core.events import Viewer
from rules.core.model import ShipId
from rules.core.orders import Option, Order, Orders, Placement
from rules.core.roster import Entry
from rules.core.tactics import Tactics
from rules.tactical import charts, grapnels, hands, lulls, options, orders, sighting, turns
from rules.tactical.aim import PARTS, PLACES
from rules.tactical.numbers import WEAPONS
from rules.tactical.state import Fray, World
from rules.tactical.vessel import Sea, Vessel
from rules.words import Phrase


class Battles(Tactics[World]):
    courses = ("20 port 10", "starboard 20", "30 ram", "20", "back 10", "stop", "sideswipe")
    weapons = tuple(WEAPONS)
    actions = orders.ACTIONS
    tasks = hands.TASKS
    parts = (
        *PARTS,
        *(f"{part} {place}" for part in ("deck", "hull") for place in PLACES),
        *(f"{part} burning" for part in ("deck", "sail")),
        "deck B4",
    )

    def deploy(self, scene: Sea, ships: Sequence[Entry], *, sighted: bool, distance: int | None) -> None:
        sighting.deploy(scene, ships, sighted=sighted, distance=distance)

    def place(self, scene: Sea, ship: Entry, placement: Placement) -> None:
        sighting.place(Vessel(scene, ship), placement)

    def stand_down(self, scene: Sea) -> None:
        for number in scene.world.fray.ways:
            ship = scene.world.ships[number]
            ship.tasks, ship.ordered, ship.jobs = {}, {}, []
            ship.furled = ship.oars_shipped = False
            for engine in ship.engines:
                engine.loading = 0
        scene.world.fray = Fray()

    def read(self, scene: Sea, ship: Entry, order: Order) -> Order:
        return orders.read(Vessel(scene, ship), order)

    def check_beside(self, scene: Sea, ship: Entry, order: Order, others: Sequence[Order]) -> None:
        orders.check_beside(Vessel(scene, ship), order, others)

    def describe(self, scene: Sea, ship: Entry, order: Order) -> Phrase:
        return orders.describe(Vessel(scene, ship), order)

    def helm_options(self, scene: Sea, ship: Entry) -> Sequence[Option]:
        return options.helm_options(Vessel(scene, ship))

    def crew_options(self, scene: Sea, ship: Entry, bonuses: dict[str, int]) -> Sequence[Option]:
        return options.crew_options(Vessel(scene, ship), bonuses)

    def open_round(self, scene: Sea) -> Sequence[ShipId]:
        return turns.open_round(scene)

    def take_turn(self, scene: Sea, ship: Entry, orders: Orders) -> None:
        turns.take_turn(Vessel(scene, ship), orders)

    def close_round(self, scene: Sea) -> None:
        turns.close_round(scene)

    def clear_tracks(self, scene: Sea) -> None:
        for way in scene.world.fray.ways.values():
            way.track, way.explained = [way.at], {}

    def in_range(self, scene: Sea, ship: Entry, other: Entry) -> bool:
        return lulls.in_range(Vessel(scene, ship), Vessel(scene, other))

    def touching(self, scene: Sea, ship: Entry, other: Entry) -> bool:
        return grapnels.touching(Vessel(scene, ship), Vessel(scene, other))

    def approaching(self, scene: Sea) -> bool:
        return lulls.is_lull(scene)

    def whereabouts(self, scene: Sea, ship: Entry, origin: Entry | None) -> Phrase:
        return charts.whereabouts(Vessel(scene, ship), Vessel(scene, origin) if origin else None)

    def chart(self, scene: Sea, viewer: Viewer, preview: tuple[Entry, Order] | None = None) -> Chart:
        return charts.sea_chart(scene, viewer, (Vessel(scene, preview[0]), preview[1]) if preview else None)

    def boarding_card(self, scene: Sea, attacker: Entry, defender: Entry) -> Sequence[Phrase]:
        return grapnels.card(Vessel(scene, attacker), Vessel(scene, defender))
