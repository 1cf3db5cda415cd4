"""The shape of an encounter table, built in or homebrew."""

from pydantic import Field

from rules.core.model import Frozen
from rules.core.roster import Stance


class Squadron(Frozen):
    """Ships that a row brings. `count` is a formula, or the name of one of the row's `dice`."""

    type: str
    count: str = "1"
    stance: Stance | None = None
    fields: dict[str, str] = Field(default_factory=dict)  # as `/ship set` takes them
    rolled: dict[str, str] = Field(default_factory=dict)  # fields rolled for each ship: crew = "1d2*10"


class Row(Frozen):
    """A built-in row has a text `key`, filled with its `dice`. A homebrew row has `text`, dice and all."""

    low: int
    high: int
    key: str | None = None
    text: str | None = None
    dice: dict[str, str] = Field(default_factory=dict)
    ships: tuple[Squadron, ...] = ()
    then: str | None = None  # another table to roll on
    effect: str | None = None  # offered to the GM; see `Encounters.apply_effect`
    reaction: bool = False  # roll one in secret
    reroll: bool = False


class Table(Frozen):
    die: str
    rows: tuple[Row, ...]
