"""Sail and oar in feet, with hulls that flood and burn. Open Game Content; see NOTICE."""

from rules.core.ruleset import Ruleset
from rules.tactical import flooding, storm
from rules.tactical.morale import Nerve
from rules.tactical.port import Yards
from rules.tactical.shipyard import Yard
from rules.tactical.state import World
from rules.tactical.tactics import Battles
from rules.tactical.voyage import Meetings, Passages
from rules.tactical.weather import Skies

__all__ = ["RULESET"]

RULESET = Ruleset(
    id="tactical",
    world=World,
    shipyard=Yard(),
    tactics=Battles(),
    weather=Skies(),
    morale=Nerve(),
    seafaring=Passages(),
    port=Yards(),
    encounters=Meetings(),
    moves=flooding.moves | storm.moves,
)
