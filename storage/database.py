"""Open the database, and run one transaction at a time."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeAlias

import aiosqlite

from storage.schema import migrate

Write: TypeAlias = tuple[str, Sequence[object]]  # a statement and its parameters

BUSY_SECONDS = 5.0  # how long to wait for another program's lock
_CHUNK = 64  # rows, when iterating a cursor

# Without secure_delete a deleted campaign would live on in free pages, its earlier states included.
_WRITING = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"


class Connection(aiosqlite.Connection):
    """A trip to the connection's thread costs more than most statements do, so writes can share one.

    aiosqlite has no public way to do that, and pyproject.toml holds it to a tested minor version.
    """

    def __init__(self, file: Path | str, *, uri: bool = False) -> None:
        connect = partial(sqlite3.connect, file, uri=uri, isolation_level=None, timeout=BUSY_SECONDS)
        super().__init__(connect, _CHUNK)
        self.queued: list[Write] = []

    async def __aenter__(self) -> Self:
        await self
        return self

    def queue(self, *writes: Write) -> None:
        """Run these ahead of whatever is awaited next, which raises their errors."""
        self.queued += writes

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        writes, self.queued = self.queued, []

        def run() -> Any:
            for sql, parameters in writes:
                self._conn.execute(sql, parameters)
            return fn(*args, **kwargs)

        return await super()._execute(run)  # type: ignore[no-untyped-call]


class Database:
    """One connection writes, behind a lock. Another reads what is committed, without queueing."""

    def __init__(self, writer: Connection, reader: Connection) -> None:
        self.reader = reader
        self._writer = writer
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Database:
        await asyncio.to_thread(migrate, path)
        writer, reader = Connection(path), Connection(path)
        # Each connection has a thread, which would keep the process alive if it were left open.
        async with AsyncExitStack() as on_failure:
            await on_failure.enter_async_context(writer)
            await writer.executescript(_WRITING)
            await on_failure.enter_async_context(reader)
            await reader.executescript("PRAGMA query_only = ON;")
            on_failure.pop_all()
        return cls(writer, reader)

    async def close(self) -> None:
        async with self._lock:
            await self.reader.close()
            await self._writer.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Commit on success, and roll back on anything else.

        The lock spans the whole transaction. Without it, tasks sharing the connection would read the
        same state and overwrite one another while each reported success.
        """
        async with self._lock:
            try:
                self._writer.queue(("BEGIN IMMEDIATE", ()))
                yield self._writer
                await self._writer.commit()
            except BaseException:
                self._writer.queued.clear()
                await self._writer.rollback()
                raise


async def fetch(connection: Connection, sql: str, *parameters: object) -> Sequence[Any]:
    return list(await connection.execute_fetchall(sql, parameters))


async def fetch_one(connection: Connection, sql: str, *parameters: object) -> Any | None:
    return next(iter(await connection.execute_fetchall(sql, parameters)), None)
