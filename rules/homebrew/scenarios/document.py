"""Read a scenario out of a YAML, TOML or JSON document, and write one as YAML."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

from pydantic import BaseModel, ValidationError

from rules.core import reading
from rules.core.limits import LIMITS
from rules.core.state.scenario import MOST_SHIPS, CastShip, Scenario
from rules.homebrew import maps, writing
from rules.homebrew.faults import Faults
from rules.homebrew.readers import drawing
from rules.homebrew.records import explain, read_value
from rules.rounds.terrain.maps import BERTHS
from rules.words import Phrase, Refusal, say

M = TypeVar("M", bound=BaseModel)
Reader: TypeAlias = Callable[[Any, Faults], object]

_OWN_KEYS = {"objective", "opening", "won", "lost"}
_MOST_KEYS = 60  # in one table of it


def found_in(document: Any) -> list[dict[str, Any]]:
    """Ship types come under `ships` too, but with none of a scenario's own keys beside them."""
    return [
        table
        for table in (document if isinstance(document, list) else [document])
        if isinstance(table, dict)
        and any(reading.fold(key) in _OWN_KEYS and not isinstance(v, dict) for key, v in table.items())
        and any(reading.fold(key) in ("ships", "objective") for key in table)
    ]


def read(table: Any, faults: Faults) -> Scenario | None:
    if (scenario := _read_table(table, Scenario, _SCENARIO, faults)) is None:
        return None
    names = [reading.fold(cast.name) for cast in scenario.ships]
    for place, cast in enumerate(scenario.ships):
        if names[place] in names[:place]:
            faults.add(say("homebrew-scenario-name-twice", ship=cast.name))
    for digit in BERTHS[len(names) :]:
        if any(digit in row for row in scenario.map):
            faults.add(say("homebrew-scenario-digit-unused", digit=digit, count=len(names)))
    return scenario


def _read_table(table: Any, model: type[M], readers: Mapping[str, Reader], faults: Faults) -> M | None:
    """A key with no value is as good as left out."""
    values, before = dict[str, object](), len(faults.found)
    for key, value in _pairs(table):
        with _under(key, faults) as inner:
            if (field := reading.pick(key, model.model_fields, "what-key")) in values:
                raise Refusal("homebrew-key-twice", name=field)
            values[field] = (
                readers[field](value, inner)
                if field in readers
                else read_value(_text(value), model.model_fields[field].annotation)
            )
    if len(faults.found) > before:
        return None
    try:
        return model.model_validate(values)
    except ValidationError as error:
        for fault in error.errors():
            with _under(str(fault["loc"][0]), faults) as inner:
                inner.add(explain(fault))
        return None


@contextmanager
def _under(key: str, faults: Faults) -> Iterator[Faults]:
    """Gather the faults of one key's value, and record them under its name."""
    inner = Faults(notes=faults.notes)
    with inner.at():
        yield inner
    for cause in inner.found:
        faults.add(say("homebrew-scenario-under", key=reading.echo(key), cause=cause))


def _pairs(table: Any) -> list[tuple[str, Any]]:
    if not isinstance(table, dict) or len(table) > _MOST_KEYS:
        raise Refusal("homebrew-scenario-needs-keys", limit=_MOST_KEYS)
    return [(key, value) for key, value in table.items() if value not in (None, "", [], {})]


def _text(value: Any) -> str:
    if isinstance(value, list | dict):
        raise Refusal("homebrew-scenario-needs-text")
    return writing.cell(value)


def _texts(value: Any) -> list[str]:
    return list(map(_text, value if isinstance(value, list) else [value]))


def _name(value: Any, _: Faults) -> str:
    return reading.name(_text(value))


def _names(value: Any, _: Faults) -> list[str]:
    return list(map(reading.name, _texts(value)))


def _prose(value: Any, _: Faults) -> str:
    if len(text := "\n\n".join(_texts(value)).strip()) > LIMITS.narration:
        raise Refusal("text-too-long", length=len(text), limit=LIMITS.narration)
    return prose.markdown if (prose := reading.prose(text)) else ""


def _fields(value: Any, _: Faults) -> dict[str, str]:
    return {reading.name(key): reading.line(", ".join(_texts(each))) for key, each in _pairs(value)}


def _map(value: Any, faults: Faults) -> maps.Map:
    lines = drawing.cells_of("\n".join(_texts(value)))
    return maps.read_rows(lines, faults, BERTHS) if lines else ()


def _ships(value: Any, faults: Faults) -> list[CastShip | None]:
    if not isinstance(value, list) or not 2 <= len(value) <= MOST_SHIPS:
        raise Refusal("homebrew-scenario-needs-ships", limit=MOST_SHIPS)
    ships = []
    for number, table in enumerate(value, 1):
        with _under(str(number), faults) as inner:
            ships.append(_read_table(table, CastShip, _SHIP, inner))
    return ships


_SHIP: dict[str, Reader] = {"name": _name, "side": _name, "captain": _name, "fields": _fields}
_SCENARIO: dict[str, Reader] = {
    "title": _name,
    "opening": _prose,
    "won": _prose,
    "lost": _prose,
    "targets": _names,
    "map": _map,
    "ships": _ships,
}


def write(scenario: Scenario, words: Mapping[str, Phrase], spell: Callable[[Phrase], str]) -> bytes:
    """`words` are those that a built-in one keeps in the catalog."""
    from rules.homebrew.readers import plain_yaml

    table = scenario.model_dump(mode="json", exclude_defaults=True)
    table |= {part: spell(phrase) for part, phrase in words.items()}
    if scenario.map:
        table["map"] = "".join(f"{row}\n" for row in scenario.map)
    return plain_yaml.dump({field: table[field] for field in Scenario.model_fields if field in table})
