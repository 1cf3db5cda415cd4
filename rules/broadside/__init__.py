"""Age-of-sail fights on hexes, and the life between them. docs/broadside.md has the rules."""

from rules.broadside import actions, derelicts, specialists
from rules.broadside.encounters import Meetings
from rules.broadside.morale import Nerve
from rules.broadside.port import Dockyard
from rules.broadside.seafaring import DARK_CARIBBEAN, Passages
from rules.broadside.shipyard import Yard
from rules.broadside.state import World
from rules.broadside.tactics import HexTactics
from rules.broadside.weather import Winds
from rules.core.ruleset import Ruleset

__all__ = ["RULESET"]

RULESET = Ruleset(
    id="broadside",
    world=World,
    shipyard=Yard(),
    tactics=HexTactics(),
    weather=Winds(),
    morale=Nerve(),
    seafaring=Passages(),
    port=Dockyard(),
    encounters=Meetings(),
    moves=actions.moves | derelicts.moves | specialists.moves,
    switches={DARK_CARIBBEAN: True},
)
