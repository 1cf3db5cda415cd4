"""What a vessel is, as the shared rules see it."""

from collections.abc import Sequence

from rules.classic import catapults, hull, sheet
from rules.classic.fields import SETTERS
from rules.classic.kinds import TYPES, VesselType
from rules.classic.state import Play, Vessel, World, vessel_of
from rules.core.roster import Entry
from rules.core.shipyard import Shipyard, Source
from rules.core.views import Section
from rules.words import Phrase, Refusal, Roll, Value, say


class Vessels(Shipyard[World, VesselType]):
    type_model = VesselType
    types = TYPES
    fields = tuple(SETTERS)
    bonuses = (catapults.BONUS,)

    def launch(self, scene: Play, ship: Entry, kind: VesselType) -> None:
        ship.creature = kind.creature
        scene.world.vessels[ship.id] = Vessel(
            kind=kind,
            hull=kind.new_hull,
            max_hull=kind.new_hull,
            crew=kind.complement,
            navigator=kind.seaworthy and not kind.boat,
        )

    def scrap(self, scene: Play, ship: Entry) -> None:
        del scene.world.vessels[ship.id]
        scene.world.stations.pop(ship.id, None)

    def health(self, scene: Play, ship: Entry) -> float:
        vessel = vessel_of(scene, ship)
        return vessel.hull / vessel.max_hull

    def gauges(self, scene: Play, ship: Entry) -> Phrase:
        return sheet.gauges(scene, ship)

    def signs(self, scene: Play, ship: Entry) -> Sequence[Phrase]:
        return tuple(sheet.signs(scene, ship))

    def sheet(self, scene: Play, ship: Entry) -> Sequence[Section]:
        return sheet.sections(scene, ship)

    def set_field(self, scene: Play, ship: Entry, field: str, text: str) -> Value:
        return SETTERS[field](scene, ship, text)

    def damage(self, scene: Play, ship: Entry, amount: Roll, source: Source, part: str | None) -> None:
        if part is not None:
            raise Refusal("classic-no-parts")
        vessel = vessel_of(scene, ship)
        points, working = hull.scale_damage(vessel, amount, source)
        scene.tell(say("classic-damaged", ship=ship.name, points=points, working=working), ship)
        hull.wound(scene, ship, points)
        if points and vessel.hull:
            scene.confide(say("classic-stands-at", ship=ship.name, gauge=hull.gauge(vessel)), ship)
        hull.bury(scene, ship)
        scene.world.joined |= ship.id in scene.world.stations

    def hands(self, scene: Play, ship: Entry) -> int:
        return max(vessel_of(scene, ship).crew, len(scene.aboard(ship)))

    def lose_hands(self, scene: Play, ship: Entry, lost: int) -> None:
        vessel = vessel_of(scene, ship)
        vessel.crew = max(0, vessel.crew - lost)
