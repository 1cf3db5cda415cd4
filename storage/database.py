"""Open the database, and run one transaction at a time."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, TypeAlias

import aiosqlite

from storage.schema import migrate

Connection: TypeAlias = aiosqlite.Connection
Write: TypeAlias = tuple[str, Sequence[object]]  # a statement and its parameters

BUSY_SECONDS = 5.0  # how long to wait for another program's lock

# Without secure_delete a deleted campaign would live on in free pages, its earlier states included.
_WRITING = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"


class Database:
    """One connection writes, behind a lock. Another reads what is committed, without queueing."""

    def __init__(self, writer: Connection, reader: Connection) -> None:
        self.reader = reader
        self._writer = writer
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Database:
        await asyncio.to_thread(migrate, path)
        # Each connection has a thread, which would keep the process alive if it were left open.
        async with AsyncExitStack() as on_failure:
            writer = await on_failure.enter_async_context(_connect(path))
            await writer.executescript(_WRITING)
            reader = await on_failure.enter_async_context(_connect(path))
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
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise


def _connect(path: Path) -> Connection:
    return aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)


async def write(connection: Connection, *writes: Write) -> None:
    """Run statements in one trip to the connection's thread, which costs more than most statements do.

    aiosqlite has no public way to do that, so pyproject.toml holds it to a tested minor version.
    """

    def run() -> None:
        for sql, parameters in writes:
            connection._conn.execute(sql, parameters)

    if writes:
        await connection._execute(run)  # type: ignore[no-untyped-call]


async def fetch(connection: Connection, sql: str, *parameters: object) -> Sequence[Any]:
    return list(await connection.execute_fetchall(sql, parameters))


async def fetch_one(connection: Connection, sql: str, *parameters: object) -> Any | None:
    return next(iter(await connection.execute_fetchall(sql, parameters)), None)
