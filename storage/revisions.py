"""The log: who asked for what, the dice that fell and all that was said, kept for good."""

import zlib
from collections.abc import AsyncGenerator, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple, Self

from pydantic import TypeAdapter

from rules.core.events import Event
from rules.core.request import Argument
from storage.database import Connection, Write, fetch, fetch_one

_BATCH = 50
_WORKING = (b'"weight":"working"},', b'"weight":"working"}')  # how the line of such an event ends


@dataclass(frozen=True, slots=True)
class Record:
    arguments: dict[str, Argument]
    dice: list[tuple[int, int]]  # sides and face
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Revision:
    number: int
    at: datetime
    actor: int | None
    kind: str
    record: Record
    undone: bool = False


_RECORD = TypeAdapter(Record)
_EVENT = TypeAdapter(Event)


class Packed(NamedTuple):
    """A revision as its row holds it. A long log fits in memory this way, and is opened step by step."""

    number: int
    at: float
    actor: int | None
    kind: str
    undone: int
    record: bytes

    @classmethod
    def of(cls, step: Revision) -> Self:
        head = _RECORD.dump_json(replace(step.record, events=()))
        record = pack_record(head, map(_EVENT.dump_json, step.record.events))
        return cls(step.number, step.at.timestamp(), step.actor, step.kind, step.undone, record)

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(self.at, UTC)

    def open(self) -> Revision:
        head, *lines = zlib.decompress(self.record).split(b"\n")
        record = _RECORD.validate_json(b"".join([head, *lines[-1:]]))
        if lines:
            record = replace(record, events=tuple(_parse(lines[:-1])))
        return Revision(self.number, self.time, self.actor, self.kind, record, bool(self.undone))

    def events_backwards(self, *, working: bool = True) -> Iterator[Event]:
        """Parse no more than is asked for, unless the record was stored as one line."""
        head, *lines = zlib.decompress(self.record).split(b"\n")
        if not lines:
            return reversed(_RECORD.validate_json(head).events)
        return _parse(line for line in reversed(lines[:-1]) if working or not line.endswith(_WORKING))


def pack_record(without_events: bytes, events: Iterable[bytes]) -> bytes:
    """Give each event a line of the JSON, to be parsed alone: no other thread runs during one parse."""
    return zlib.compress(b"\n".join([without_events.removesuffix(b"]}"), b",\n".join(events), b"]}"]))


def _parse(lines: Iterable[bytes]) -> Iterator[Event]:
    return (_EVENT.validate_json(line.removesuffix(b",")) for line in lines if line)


COLUMNS = ", ".join(Packed._fields)


async def get(connection: Connection, campaign: int, number: int) -> Packed | None:
    sql = f"SELECT {COLUMNS} FROM revisions WHERE campaign = ? AND number = ?"
    row = await fetch_one(connection, sql, campaign, number)
    return Packed(*row) if row else None


async def backwards(connection: Connection, campaign: int, start: int) -> AsyncGenerator[Packed, None]:
    """Walk the log from revision `start` to the first."""
    sql = f"SELECT {COLUMNS} FROM revisions WHERE campaign = ? AND number <= ? ORDER BY number DESC LIMIT ?"
    while rows := await fetch(connection, sql, campaign, start, _BATCH):
        for row in rows:
            yield Packed(*row)
        start = rows[-1][0] - 1


def mark_undone(campaign: int, number: int) -> Write:
    return ("UPDATE revisions SET undone = 1 WHERE campaign = ? AND number = ?", (campaign, number))
