"""The log: who asked for what, the dice that fell and all that was said, kept for good."""

import zlib
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from pydantic import TypeAdapter

from rules.core.events import Event
from rules.core.request import Argument
from storage.database import Connection, Write, fetch, fetch_one

_COLUMNS = "number, at, actor, kind, undone, record"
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


def append(campaign: int, revision: Revision, interaction: int | None) -> Write:
    return (
        f"INSERT INTO revisions (campaign, interaction, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            campaign,
            interaction,
            revision.number,
            revision.at.timestamp(),
            revision.actor,
            revision.kind,
            revision.undone,
            zlib.compress(_RECORD.dump_json(revision.record)),
        ),
    )


async def get(connection: Connection, campaign: int, number: int) -> Revision | None:
    sql = f"SELECT {_COLUMNS} FROM revisions WHERE campaign = ? AND number = ?"
    row = await fetch_one(connection, sql, campaign, number)
    return _read(row) if row else None


async def backwards(connection: Connection, campaign: int, start: int) -> AsyncGenerator[Revision, None]:
    """Walk the log from revision `start` to the first."""
    sql = f"SELECT {_COLUMNS} FROM revisions WHERE campaign = ? AND number <= ? ORDER BY number DESC LIMIT ?"
    while rows := await fetch(connection, sql, campaign, start, _BATCH):
        for row in rows:
            yield _read(row)
        start = rows[-1][0] - 1


async def mark_undone(connection: Connection, campaign: int, number: int) -> None:
    await connection.execute(
        "UPDATE revisions SET undone = 1 WHERE campaign = ? AND number = ?", (campaign, number)
    )


def _read(row: Any) -> Revision:
    number, at, actor, kind, undone, record = row
    moment = datetime.fromtimestamp(at, UTC)
    return Revision(number, moment, actor, kind, _RECORD.validate_json(zlib.decompress(record)), bool(undone))
