"""The game's side of the seam for battles. The rules themselves are in the modules that it calls."""

from collections.abc import Sequence

from rules.broadside import battle, chart, derelicts, layout, lookout, options, orders, stats, verbs
from rules.broadside.numbers import BATTLE
from rules.broadside.state import Sea, World, sheet_of
from rules.core.charts import Chart
from rules.core.events import Viewer
from rules.core.model import ShipId
from rules.core.orders import Option, Order, Orders, Placement
from rules.core.roster import Entry
from rules.core.tactics import Tactics
from rules.words import Phrase, say


class HexTactics(Tactics[World]):
    courses = ("2 port 1", "starboard 3", "1 port 1 port 1", "3")
    weapons = verbs.WEAPONS
    actions = verbs.ACTIONS
    parts = tuple(part for parts in verbs.PARTS.values() for part in parts)

    def deploy(self, scene: Sea, ships: Sequence[Entry], *, sighted: bool, distance: int | None) -> None:
        layout.deploy(scene, ships, sighted=sighted, distance=distance)

    def place(self, scene: Sea, ship: Entry, placement: Placement) -> None:
        layout.place(scene, ship, placement)

    def close_battle(self, scene: Sea) -> None:
        derelicts.sink_those_due(scene, battle_over=True)

    def stand_down(self, scene: Sea) -> None:
        scene.world.stations.clear()

    def read(self, scene: Sea, ship: Entry, order: Order) -> Order:
        return orders.read(scene, ship, order)

    def check_beside(self, scene: Sea, ship: Entry, order: Order, others: Sequence[Order]) -> None:
        orders.check(scene, ship, order, others)

    def describe(self, scene: Sea, ship: Entry, order: Order) -> Phrase:
        return orders.describe(scene, order)

    def helm_options(self, scene: Sea, ship: Entry) -> Sequence[Option]:
        return options.for_helm(scene, ship)

    def crew_options(self, scene: Sea, ship: Entry, bonuses: dict[str, int]) -> Sequence[Option]:
        return options.for_crew(scene, ship, bonuses)

    def open_round(self, scene: Sea) -> Sequence[ShipId]:
        return battle.roll_initiative(scene)

    def take_turn(self, scene: Sea, ship: Entry, orders: Orders) -> None:
        battle.take_turn(scene, ship, orders)

    def close_round(self, scene: Sea) -> None:
        battle.close_round(scene)

    def clear_tracks(self, scene: Sea) -> None:
        for station in scene.world.stations.values():
            station.track.clear()

    def in_range(self, scene: Sea, ship: Entry, other: Entry) -> bool:
        reaches = [
            stats.weapon_range(scene.world.wind, weapon) for weapon in stats.weapons(sheet_of(scene, ship))
        ]
        return lookout.gap(scene, ship, other) <= max(reaches, default=0)

    def touching(self, scene: Sea, ship: Entry, other: Entry) -> bool:
        return lookout.gap(scene, ship, other) == 1

    def whereabouts(self, scene: Sea, ship: Entry, origin: Entry | None) -> Phrase:
        return chart.whereabouts(scene, ship, origin)

    def chart(self, scene: Sea, viewer: Viewer, preview: tuple[Entry, Order] | None = None) -> Chart:
        return chart.draw(scene, viewer, preview)

    def boarding_card(self, scene: Sea, attacker: Entry, defender: Entry) -> Sequence[Phrase]:
        return (say("broadside-boarding-card", scale=BATTLE.person_scale),)
