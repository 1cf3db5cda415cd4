"""The seam: all that a game must supply. Nothing outside a game's folder asks which game is running.

A game's text has these keys, after its id and a hyphen: `name`, `blurb` (one line, for choosing),
`help` (a phone screen on how to play it), `coins` and `cargo` (each with $amount), `type-<id>` for
each ship type, and `bonus-<name>` and `switch-<name>`, each a few words of explanation.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from rules.core.campaign import W
from rules.core.facets import Encounters, Morale, Port, Seafaring, Weather
from rules.core.moves import Moves
from rules.core.shipyard import Shipyard
from rules.core.tactics import Tactics
from rules.words import Phrase, say, verbatim


@dataclass(frozen=True, slots=True, eq=False)
class Ruleset(Generic[W]):
    """A game. Ships and battle are enough to play; a command for a part that it lacks says so."""

    id: str
    world: type[W]  # must be constructible with no arguments
    shipyard: Shipyard[W, Any]
    tactics: Tactics[W]
    weather: Weather[W] | None = None
    morale: Morale[W] | None = None
    seafaring: Seafaring[W] | None = None
    port: Port[W] | None = None
    encounters: Encounters[W] | None = None
    moves: Moves = field(default_factory=Moves)  # its own commands, verdicts and autocomplete topics
    switches: Mapping[str, bool] = field(default_factory=dict)  # its own settings, with their defaults
    # By state version: edits a stored world, as JSON, into the shape of the next version.
    upgrades: Mapping[int, Callable[[dict[str, Any]], None]] = field(default_factory=dict)

    @property
    def name(self) -> Phrase:
        return say(f"{self.id}-name")

    def type_name(self, type_id: str) -> Phrase:
        return say(f"{self.id}-type-{type_id}") if type_id in self.shipyard.types else verbatim(type_id)
