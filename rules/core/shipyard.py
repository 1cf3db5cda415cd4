"""The part of a game that knows what a ship is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, Literal, TypeAlias, TypeVar

from pydantic import BaseModel

from rules.core.campaign import W
from rules.core.charts import Chart
from rules.core.roster import Entry
from rules.core.scene import Scene
from rules.core.views import Section
from rules.words import Phrase, Roll, Value

T = TypeVar("T", bound=BaseModel)

Source: TypeAlias = Literal["ship", "person", "spell", "monster", "fire"]


class Shipyard(ABC, Generic[W, T]):
    # A ship type. Keep it flat (numbers, switches and text, validated from strings, bounded, with a
    # default where one makes sense): its fields are the columns of a homebrew file.
    type_model: type[T]
    types: Mapping[str, T]
    fields: Sequence[str] = ()  # what `/ship set` can change, beside the roster's own
    bonuses: Sequence[str] = ()  # what `/crew sheet` holds

    @abstractmethod
    def launch(self, scene: Scene[W], ship: Entry, kind: T) -> None:
        """Put a new ship in the world. Copy what she needs of her type, which may later change or go."""

    @abstractmethod
    def scrap(self, scene: Scene[W], ship: Entry) -> None:
        """Take her out of the world, and out of a battle under way."""

    @abstractmethod
    def health(self, scene: Scene[W], ship: Entry) -> float:
        """How much fight is left in her, from 1 to 0. At 0 she is disabled."""

    @abstractmethod
    def gauges(self, scene: Scene[W], ship: Entry) -> Phrase:
        """Her chief numbers in a few words, for those who may know them: "HP 21/30"."""

    def signs(self, scene: Scene[W], ship: Entry) -> Sequence[Phrase]:
        """What anyone can see of her state, a word or two each: "at anchor", "on fire"."""
        return ()

    @abstractmethod
    def sheet(self, scene: Scene[W], ship: Entry) -> Sequence[Section]:
        """All her numbers, as `current/max`, with every modifier in force."""

    def plan(self, scene: Scene[W], ship: Entry) -> Chart | None:
        """A picture to go with her sheet."""
        return None

    @abstractmethod
    def set_field(self, scene: Scene[W], ship: Entry, field: str, text: str) -> Value:
        """Set one of `fields` from what the GM typed, and return the value as read."""

    @abstractmethod
    def damage(self, scene: Scene[W], ship: Entry, amount: Roll, source: Source, part: str | None) -> None:
        """Pass outside damage through the rules and tell of it, in a battle or out of one."""

    @abstractmethod
    def hands(self, scene: Scene[W], ship: Entry) -> int:
        """Everyone aboard, player characters included."""

    @abstractmethod
    def lose_hands(self, scene: Scene[W], ship: Entry, lost: int) -> None:
        """Take away at most as many as she has. The caller tells of it."""
