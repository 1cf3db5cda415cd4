"""The parts of a game that it may do without: weather, morale, voyages, port and encounters."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, Literal, TypeVar

from rules.core.campaign import W
from rules.core.roster import Entry
from rules.core.scene import Scene
from rules.core.table import Table
from rules.words import Phrase, Refusal, say

F = TypeVar("F")


def require(scene: Scene[Any], facet: F | None, what: str) -> F:
    """Return a part of the game, or refuse because it has none. `what` is a text key."""
    if facet is None:
        raise Refusal("ruleset-lacks", ruleset=scene.rules.name, what=say(what))
    return facet


class Weather(ABC, Generic[W]):
    tables: Sequence[str]  # the first is the default
    strengths: Sequence[str]

    @abstractmethod
    def roll(self, scene: Scene[W], table: str) -> None:
        """Roll on one of `tables`, apply it and tell of it."""

    @abstractmethod
    def set(self, scene: Scene[W], wind_from: float | None, strength: str | None) -> None:
        """Set the wind at the GM's word. The caller tells of it."""

    @abstractmethod
    def summary(self, scene: Scene[W]) -> Phrase:
        """The weather in one line, for the board."""

    def effects(self, scene: Scene[W]) -> Sequence[Phrase]:
        """What it does to ships, a line each."""
        return ()


@dataclass(frozen=True, slots=True)
class Temper:
    """A crew's morale: the test and every modifier, a line each, and the odds of failing it."""

    lines: tuple[Phrase, ...]
    odds: Fraction


class Morale(ABC, Generic[W]):
    events: Sequence[str] = ()  # what `/morale event` takes

    @abstractmethod
    def temper(self, scene: Scene[W], ship: Entry) -> Temper: ...

    def exempt(self, scene: Scene[W], ship: Entry) -> bool:
        """Whether she is past testing."""
        return False

    @abstractmethod
    def test(self, scene: Scene[W], ship: Entry, why: Phrase) -> bool:
        """Roll, tell of it, and return whether the crew holds. `rules.rounds` deals with one that breaks."""

    def rout(self, scene: Scene[W], ship: Entry) -> Literal["strike", "flee"]:
        """What a GM ship does when her crew breaks in battle."""
        return "flee" if ship.creature else "strike"

    def note(self, scene: Scene[W], ship: Entry, what: str) -> None:
        """Take account of one of `events`, or of what the shared rules report, and tell of any change.

        They report `prize`, `shore-leave`, `divided`, `boarded`, `no-food`, `no-water` and `no-rum`.
        Call `rounds.occasion` for those that call for a test, and ignore those that mean nothing here.
        """


@dataclass(frozen=True, slots=True)
class Leg:
    """A day's run. `strayed` is how many degrees to starboard of her reckoning the party really sailed."""

    miles: int
    bearing: float
    working: Phrase  # public: "Speed 5 −1 eastward = 4 hexes"
    strayed: float = 0


class Seafaring(ABC, Generic[W]):
    stores: Sequence[str] = ("food", "water")  # those that run down in this game

    def check_departure(self, scene: Scene[W], ships: Sequence[Entry]) -> None:
        """Refuse to sail in `campaign.voyage.waters`, with the figures. A GM may overrule it."""

    @abstractmethod
    def sail_day(self, scene: Scene[W], ships: Sequence[Entry], bearing: float) -> Leg:
        """Roll the day's weather and work out the run of the slowest ship. Halt for what needs a person."""

    def pass_day(self, scene: Scene[W], ship: Entry) -> None:
        """Age a party ship by one day, at sea or in port: wear, fouling, discontent."""

    @abstractmethod
    def hold(self, scene: Scene[W], ship: Entry) -> int:
        """How much cargo she takes."""

    def sale_bonus(self, scene: Scene[W], ship: Entry) -> int:
        """The percentage by which her cargo sells above its value."""
        return 0


@dataclass(frozen=True, slots=True)
class Quote:
    """One way to get a piece of work done. `amount` is the ruleset's own: the points to be mended, say."""

    work: str
    by: Literal["crew", "yard"]
    price: int
    days: int
    what: Phrase  # the result and the price's working: "12 HP at 50s each"
    amount: int = 0


class Port(ABC, Generic[W]):
    works: Sequence[str]  # `repair` among them

    @abstractmethod
    def quotes(
        self, scene: Scene[W], ship: Entry, work: str, *, most: int | None, overruled: bool
    ) -> Sequence[Quote]:
        """Price one of `works`, by crew and by yard, or refuse with the figures if it cannot be done.

        `most` caps a repair. `campaign.voyage.port` is None at sea, where a yard's quote is shown but not
        sold. `overruled` is the GM lifting a limit of the rules, such as how much a crew may mend.
        """

    @abstractmethod
    def carry_out(self, scene: Scene[W], ship: Entry, quote: Quote) -> None:
        """Change the ship. The caller takes the money, moves the calendar and tells of it."""


class Encounters(ABC, Generic[W]):
    tables: Mapping[str, Table]

    @abstractmethod
    def usual_table(self, scene: Scene[W]) -> str:
        """The table to roll on when none is named. It may roll for that."""

    @abstractmethod
    def meets(self, scene: Scene[W]) -> bool:
        """Roll whether a day at sea has an encounter, and tell the GMs the roll as an aside."""

    @abstractmethod
    def reaction(self, scene: Scene[W], modifier: int) -> Phrase:
        """Roll a reaction, and return the roll with its meaning."""

    def ship_type(self, scene: Scene[W], named: str) -> str | None:
        """Turn a type named in a built-in row into one of this game's, or None to leave it as words."""
        return named

    def apply_effect(self, scene: Scene[W], effect: str, ship: Entry) -> None:
        """Apply a row's effect to a party ship and tell of it. Its button is `<ruleset>-effect-<effect>`."""
