"""What a ship is: launching her, showing her and hurting her from outside."""

from collections.abc import Sequence

from rules.broadside import checks, damage, fields, sheets, stats
from rules.broadside.kinds import TYPES, ShipType
from rules.broadside.state import Sea, Sheet, World, sheet_of
from rules.core.roster import Entry
from rules.core.shipyard import Shipyard, Source
from rules.core.views import Section
from rules.words import Phrase, Refusal, Roll, Value, say


class Yard(Shipyard[World, ShipType]):
    type_model = ShipType
    types = TYPES
    fields = fields.NAMES
    bonuses = checks.BONUSES

    def launch(self, scene: Sea, ship: Entry, kind: ShipType) -> None:
        ship.creature = kind.monster
        scene.world.sheets[ship.id] = Sheet(kind=kind, hp=kind.hp, crew=kind.max_crew)

    def scrap(self, scene: Sea, ship: Entry) -> None:
        del scene.world.sheets[ship.id]
        scene.world.stations.pop(ship.id, None)

    def health(self, scene: Sea, ship: Entry) -> float:
        sheet = sheet_of(scene, ship)
        return 0 if stats.is_adrift(sheet) else sheet.hp / sheet.kind.hp

    def gauges(self, scene: Sea, ship: Entry) -> Phrase:
        sheet = sheet_of(scene, ship)
        return say("broadside-gauges", hp=sheet.hp, most=sheet.kind.hp)

    def signs(self, scene: Sea, ship: Entry) -> Sequence[Phrase]:
        sheet, station = sheet_of(scene, ship), scene.world.stations.get(ship.id)
        signs = [
            say("broadside-sign-misfire", weapon=weapon) for weapon in (station.misfired if station else ())
        ]
        if stats.is_adrift(sheet):
            signs = [say("broadside-sign-deserted" if sheet.hp else "broadside-sign-derelict")]
        if station and station.sinks_in_round is not None:
            signs.append(say("broadside-sign-sinking", round=station.sinks_in_round))
        return signs

    def sheet(self, scene: Sea, ship: Entry) -> Sequence[Section]:
        return sheets.describe(scene, ship)

    def set_field(self, scene: Sea, ship: Entry, field: str, text: str) -> Value:
        return fields.change(scene, ship, field, text)

    def damage(self, scene: Sea, ship: Entry, amount: Roll, source: Source, part: str | None) -> None:
        if part is not None:
            raise Refusal("broadside-no-parts")
        damage.take_outside_damage(scene, ship, amount, source)

    def hands(self, scene: Sea, ship: Entry) -> int:
        return sheet_of(scene, ship).crew

    def lose_hands(self, scene: Sea, ship: Entry, lost: int) -> None:
        sheet = sheet_of(scene, ship)
        sheet.crew = max(0, sheet.crew - lost)
