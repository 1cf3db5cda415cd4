"""The log: who asked for what, the dice that fell and all that was said, kept for good."""

import zlib
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple, Self

from pydantic import TypeAdapter

from rules.core.events import Event
from rules.core.request import Argument
from storage.database import Connection, Write, fetch, fetch_one

_BATCH = 50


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
        record = zlib.compress(_RECORD.dump_json(step.record))
        return cls(step.number, step.at.timestamp(), step.actor, step.kind, step.undone, record)

    def open(self) -> Revision:
        at, record = datetime.fromtimestamp(self.at, UTC), _RECORD.validate_json(zlib.decompress(self.record))
        return Revision(self.number, at, self.actor, self.kind, record, bool(self.undone))


COLUMNS = ", ".join(Packed._fields)


def append(campaign: int, revision: Revision, interaction: int | None) -> Write:
    return (
        f"INSERT INTO revisions (campaign, interaction, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (campaign, interaction, *Packed.of(revision)),
    )


async def get(connection: Connection, campaign: int, number: int) -> Revision | None:
    sql = f"SELECT {COLUMNS} FROM revisions WHERE campaign = ? AND number = ?"
    row = await fetch_one(connection, sql, campaign, number)
    return Packed(*row).open() if row else None


async def backwards(connection: Connection, campaign: int, start: int) -> AsyncGenerator[Revision, None]:
    """Walk the log from revision `start` to the first."""
    sql = f"SELECT {COLUMNS} FROM revisions WHERE campaign = ? AND number <= ? ORDER BY number DESC LIMIT ?"
    while rows := await fetch(connection, sql, campaign, start, _BATCH):
        for row in rows:
            yield Packed(*row).open()
        start = rows[-1][0] - 1


async def mark_undone(connection: Connection, campaign: int, number: int) -> None:
    await connection.execute(
        "UPDATE revisions SET undone = 1 WHERE campaign = ? AND number = ?", (campaign, number)
    )
