"""Pictures, described for one viewer. The rules say what is where; the bot draws it.

Bearings are degrees clockwise from north. Points are (east, north) in the chart's own unit.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from rules.words import Phrase

Point: TypeAlias = tuple[float, float]
Unit: TypeAlias = Literal["hex", "foot", "yard", "mile"]
TerrainKind: TypeAlias = Literal["land", "shallows", "reef", "whirlpool"]


class Blob(NamedTuple):
    """All that is within `radius` of a segment. Every piece of terrain is some of these together."""

    start: Point
    end: Point
    radius: float


@dataclass(frozen=True, slots=True)
class Area:
    kind: TerrainKind
    blobs: tuple[Blob, ...]
    hidden: bool = False  # only those in the secret ever get such an area


@dataclass(frozen=True, slots=True)
class Arc:
    """A field of fire: `spread` degrees either side of `bearing`, which counts from the bow."""

    bearing: float
    spread: float
    reach: float
    minimum: float = 0


@dataclass(frozen=True, slots=True)
class Token:
    """A ship or monster. `side` numbers the sides from 0, the party; it picks shape and colour."""

    name: str
    at: Point
    side: int
    heading: float | None = None  # a monster has none
    size: Point | None = None  # (length, beam), to draw a hull to scale
    arcs: tuple[Arc, ...] = ()
    track: tuple[Point, ...] = ()  # her last move or run, ending where she lies
    preview: tuple[Point, ...] = ()  # a move previewed, starting where she lies
    preview_heading: float | None = None
    state: Literal["fit", "disabled", "sunk"] = "fit"
    hidden: bool = False  # only those in the secret ever get such a token
    fort: bool = False
    creature: bool = False


@dataclass(frozen=True, slots=True)
class Mark:
    """A place. A chart's marks come in the order in which they deserve a label; some have none."""

    name: str
    at: Point
    hidden: bool = False  # only those in the secret ever get such a mark


@dataclass(frozen=True, slots=True)
class Backdrop:
    """A stored picture that lies under a chart."""

    digest: str
    corner: Point  # the top left one
    size: Point
    whole: bool = False  # show all of it, wherever the action is
    square: float | None = None  # the side of its lettered squares, if it is to have them
    data: Annotated[bytes, Field(exclude=True)] = b""  # fetched just before drawing, and never stored here


@dataclass(frozen=True, slots=True)
class Shot:
    """A hit, from where the attacker lay to where her target did."""

    origin: Point
    target: Point


@dataclass(frozen=True, slots=True)
class Wind:
    label: Phrase
    blows_from: float | None = None


@dataclass(frozen=True, slots=True)
class SeaChart:
    """The sea from above. On a `hex` grid the hexes are flat-topped, one unit apart, one at (0, 0)."""

    alt: Phrase
    grid: Literal["hex", "open"]
    unit: Unit
    tokens: tuple[Token, ...]
    marks: tuple[Mark, ...] = ()
    wind: Wind | None = None
    shots: tuple[Shot, ...] = ()
    areas: tuple[Area, ...] = ()
    route: tuple[Point, ...] = ()  # the way still to be sailed
    backdrop: Backdrop | None = None


@dataclass(frozen=True, slots=True)
class LineChart:
    """A range line. Only the first coordinate of a point counts, and an arc is a band of range."""

    alt: Phrase
    line_unit: Unit
    tokens: tuple[Token, ...]
    wind: Wind | None = None
    shots: tuple[Shot, ...] = ()
    areas: tuple[Area, ...] = ()


Feature: TypeAlias = Literal["damaged", "unsound", "hole", "leak", "fire", "mast", "broken-mast", "weapon"]


@dataclass(frozen=True, slots=True)
class Square:
    """A square with something to show. Row 0 is the bow and column 0 the port side."""

    row: int
    column: int
    features: tuple[Feature, ...]


@dataclass(frozen=True, slots=True)
class DeckChart:
    """One ship's deck in squares. Rows are numbered from 1 and columns lettered from A."""

    alt: Phrase
    name: str
    rows: int
    columns: int
    squares: tuple[Square, ...]
    water: float  # the share of what she can hold, 0 to 1
    water_label: Phrase


Chart: TypeAlias = SeaChart | LineChart | DeckChart
