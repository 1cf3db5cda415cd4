"""Old-school hull points: quick battles on a range line, and voyages at the mercy of the wind."""

from rules.classic import attacks, gales, hull
from rules.classic.morale import Nerve
from rules.classic.port import Dock
from rules.classic.seafaring import Passage
from rules.classic.shipyard import Vessels
from rules.classic.state import World
from rules.classic.tactics import RangeLine
from rules.classic.weather import Winds
from rules.core.ruleset import Ruleset
from rules.tables.old_school import OldSchoolEncounters

__all__ = ["RULESET"]

RULESET = Ruleset(
    id="classic",
    world=World,
    shipyard=Vessels(),
    tactics=RangeLine(),
    weather=Winds(),
    morale=Nerve(),
    seafaring=Passage(),
    port=Dock(),
    encounters=OldSchoolEncounters[World](),
    moves=attacks.moves | gales.moves | hull.moves,
    switches={"surprise": True, "battle-wind": True, "upstream": False},
)
