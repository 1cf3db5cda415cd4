"""What a ship is, as the shared commands ask it."""

from collections.abc import Sequence
from typing import get_args

from rules.core.charts import Chart
from rules.core.roster import Entry
from rules.core.shipyard import Shipyard, Source
from rules.core.views import Section
from rules.tactical import attacks, casualties, charts, fields, grapnels, sheet, speed
from rules.tactical.design import Design, Skill
from rules.tactical.numbers import TYPES
from rules.tactical.state import Ship, World
from rules.tactical.vessel import Sea, Vessel
from rules.words import Phrase, Roll, Value

_ADRIFT = 0.4  # the health of a sound hull with no sail or oar left


class Yard(Shipyard[World, Design]):
    type_model = Design
    types = TYPES
    fields = tuple(fields.SETTERS)
    bonuses = get_args(Skill)

    def launch(self, scene: Sea, ship: Entry, kind: Design) -> None:
        scene.world.ships[ship.id] = Ship.new(kind)

    def scrap(self, scene: Sea, ship: Entry) -> None:
        del scene.world.ships[ship.id]
        scene.world.fray.ways.pop(ship.id, None)
        grapnels.free(scene, ship.id)

    def health(self, scene: Sea, ship: Entry) -> float:
        """The worst of her crew, her freeboard and her means of moving."""
        state = scene.world.ships[ship.id]
        if speed.is_disabled(state):
            return 0
        best = state.design.best_speed
        moving = _ADRIFT + (1 - _ADRIFT) * speed.drive(state) / best if best else 1
        return min(1, state.crew / state.design.crew, 1 - state.water / state.capacity, moving)

    def gauges(self, scene: Sea, ship: Entry) -> Phrase:
        return sheet.gauges(scene.world.ships[ship.id])

    def signs(self, scene: Sea, ship: Entry) -> Sequence[Phrase]:
        return sheet.signs(Vessel(scene, ship))

    def sheet(self, scene: Sea, ship: Entry) -> Sequence[Section]:
        return sheet.sheet(Vessel(scene, ship))

    def plan(self, scene: Sea, ship: Entry) -> Chart:
        return charts.deck_plan(Vessel(scene, ship))

    def set_field(self, scene: Sea, ship: Entry, field: str, text: str) -> Value:
        return fields.set_field(Vessel(scene, ship), field, text)

    def damage(self, scene: Sea, ship: Entry, amount: Roll, source: Source, part: str | None) -> None:
        attacks.attack(Vessel(scene, ship), amount, source, part)

    def hands(self, scene: Sea, ship: Entry) -> int:
        return max(scene.world.ships[ship.id].crew, len(scene.aboard(ship)))

    def lose_hands(self, scene: Sea, ship: Entry, lost: int) -> None:
        vessel = Vessel(scene, ship)
        casualties.set_crew(vessel, max(0, vessel.ship.crew - lost))
