"""Find the tables and lists in a parsed document. A row is numbered by its place in its list."""

from dataclasses import replace
from typing import Any

from rules.core.reading import echo
from rules.homebrew import limits
from rules.homebrew.faults import Faults
from rules.homebrew.grid import Grid, Line, key, table_column
from rules.homebrew.readers.nesting import depth, too_nested
from rules.homebrew.spans import is_roll
from rules.words import Refusal

_DIE = ("die", "dice", "formula")
_ROWS = ("rows", "entries", "results", "encounters", "table")
_GROUPS = ("tables", "ships", "ship", "types", "shiptypes")


def read(data: Any, faults: Faults) -> list[Grid]:
    if depth(data) > limits.NESTING:
        raise too_nested()
    return _grids(data, "", faults)


def _grids(data: Any, name: str, faults: Faults) -> list[Grid]:
    """Find the tables and ship lists in a document, however they are wrapped."""
    if not isinstance(data, list | dict) or not data:
        return []
    limits.check_rows(len(data))
    if isinstance(data, dict):
        return _grids_of_object(data, name, faults)
    if all(isinstance(item, dict) and _rows_key(item) for item in data):
        return [grid for item in data for grid in _grids(item, name, faults)]
    return [_grid([_record(item, number) for number, item in enumerate(data, 1)], name)]


def _grids_of_object(data: dict[str, Any], name: str, faults: Faults) -> list[Grid]:
    about = {key(label): value for label, value in data.items() if isinstance(value, str | int)}
    die = next((_die(about[word]) for word in _DIE if about.get(word)), "")
    title = str(about.get("name", name))
    if rows := _rows_key(data):
        beside = {label: value for label, value in data.items() if label != rows and key(label) in _GROUPS}
        own = [replace(g, name=g.name or title, die=g.die or die) for g in _grids(data[rows], "", faults)]
        faults.ignored += [
            label for label in data if label not in (rows, *beside) and _holds_rows(data[label])
        ]
        return [*own, *_grids(beside, "", faults)]
    if any(map(is_roll, data)):
        rolled = {label: value for label, value in data.items() if key(label) not in ("name", *_DIE)}
        grid = _grid([_record(value, label) for label, value in rolled.items()], name)
        return [Grid(grid.header, grid.lines, title, die=die)]
    if _is_flat(data):
        return [_grid([data], name)]
    inner: dict[str, Any] = {label: value for label, value in data.items() if isinstance(value, dict | list)}
    ships = {label: value for label, value in inner.items() if _is_flat(value) and key(label) not in _GROUPS}
    named = [
        value if "name" in map(key, value) else {"name": label, **value} for label, value in ships.items()
    ]
    rest = ((label, value) for label, value in inner.items() if label not in ships)
    grids = [
        grid
        for label, value in rest
        for grid in _grids(value, "" if key(label) in _GROUPS else label, faults)
    ]
    return [_grid(named, name), *grids] if named else grids


def _holds_rows(value: Any) -> bool:
    return isinstance(value, list | dict) and bool(value)


def _die(value: str | int) -> str:
    """A number alone is the die's sides."""
    return f"d{value}" if str(value).isdecimal() else str(value)


def _rows_key(data: dict[str, Any]) -> str | None:
    return next(
        (label for label in data if key(label) in _ROWS and isinstance(data[label], list | dict)), None
    )


def _is_flat(data: Any) -> bool:
    """Whether this is one ship type, or one row: values under names that are neither rolls nor groups.

    One with several numbers in it is no set of tables, whatever lists or objects it has too.
    """
    if not isinstance(data, dict) or _rows_key(data) or any(map(is_roll, data)):
        return False
    nested = [label for label, value in data.items() if isinstance(value, dict | list)]
    numbers = sum(type(value) is int for value in data.values()) > 1
    return not nested or (numbers and not any(key(label) in _GROUPS for label in nested))


def _record(item: Any, place: int | str) -> dict[str, Any]:
    """A row may be an object, a pair of roll and result, or a result alone."""
    if isinstance(item, dict):
        return item if isinstance(place, int) else {"roll": place, **item}
    if isinstance(item, list) and len(item) == 2:
        return {"roll": item[0], "result": item[1]}
    return {"roll": place, "result": item}


def _grid(records: list[dict[str, Any]], name: str) -> Grid:
    columns = {key(label): label for record in reversed(records) for label in record}
    if len(columns) > limits.COLUMNS:
        raise Refusal("homebrew-too-many-columns", limit=limits.COLUMNS)
    lines = []
    for number, record in enumerate(records, 1):
        cells = {key(label): _text(value, label) for label, value in record.items()}
        lines.append(Line(number, [cells.get(column, "") for column in columns]))
    return Grid(Line(0, list(columns.values())), lines, name)


def _text(value: Any, label: str) -> str:
    if isinstance(value, list):
        between = " to " if len(value) == 2 and table_column(label) == "roll" else ", "
        return between.join(_text(item, label) for item in value)
    if isinstance(value, dict) and not value:
        return ""
    if isinstance(value, dict):
        if "type" not in value or set(value) - {"type", "count"}:
            raise Refusal("homebrew-not-plain", name=echo(label))
        return f"{_text(value.get('count', 1), label)} {_text(value['type'], label)}"
    return "" if value is None else str(value)
