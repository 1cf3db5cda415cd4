"""Open the database, and run one transaction at a time."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

import aiosqlite

from storage.faults import fault_of
from storage.files import address
from storage.schema import STEP_PROCEDURE, migrate

Connection: TypeAlias = aiosqlite.Connection
Write: TypeAlias = tuple[str, Sequence[object]]  # a statement and its parameters

BUSY_SECONDS = 5.0  # how long to wait for another program's lock
_MOMENT = 0.2  # seconds; enough for our own readers to finish

# Without secure_delete a deleted campaign would live on in free pages, its earlier states included.
_SAFELY = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
# In KiB. A step touches a dozen pages, and the operating system caches the file as well.
_SMALL_CACHE = "PRAGMA cache_size = -256;"
# The step's procedure has a journal of its own. Were that a file, it would copy a large campaign to /tmp.
_WRITING = f"{_SAFELY} {_SMALL_CACHE} PRAGMA temp_store = MEMORY; {STEP_PROCEDURE}"
_READING = f"{_SMALL_CACHE} PRAGMA query_only = ON;"


class Database:
    """One connection writes, behind a lock. The others read what is committed, without waiting for it."""

    def __init__(self, path: Path, writer: Connection, reader: Connection, bulk_reader: Connection) -> None:
        self.reader = reader
        self.bulk_reader = bulk_reader  # for logs, so that no order queues behind one
        self.commits = 0  # while it stands still, what has been read is still true
        self._uri = address(path)
        self._writer = writer
        self._write_lock = asyncio.Lock()
        self._campaign_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._locked_out = False

    @classmethod
    async def open(cls, path: Path) -> Database:
        await asyncio.to_thread(migrate, path)
        connections = []
        # Each connection has a thread, which would keep the process alive if it were left open.
        async with AsyncExitStack() as on_failure:
            for setup in (_WRITING, _READING, _READING):
                opening = aiosqlite.connect(path, isolation_level="IMMEDIATE", timeout=BUSY_SECONDS)
                connections.append(await on_failure.enter_async_context(opening))
                await connections[-1].executescript(setup)
            on_failure.pop_all()
        return cls(path, *connections)

    async def close(self) -> None:
        async with self._write_lock:
            for connection in (self.bulk_reader, self.reader, self._writer):
                await connection.close()

    def campaign_lock(self, campaign: int) -> asyncio.Lock:
        """Hold this from reading a campaign until its change is committed. Take it outside a transaction."""
        return self._campaign_locks.setdefault(campaign, asyncio.Lock())

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Commit on success, and roll back on anything else. Every campaign waits for it, so keep it short.

        The lock spans the whole transaction, since tasks that shared the connection would commit and roll
        back each other's writes.
        """
        async with self._write_lock:
            try:
                yield self._writer
                wrote = self._writer.in_transaction
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if fault_of(error) == "locked":
                    await self._note_lock(held=True)
                raise
            finally:
                self.commits += 1
            if wrote and self._locked_out:
                await self._note_lock(held=False)

    @asynccontextmanager
    async def exclusively(self) -> AsyncIterator[Connection]:
        """A connection for what cannot be done in a transaction. It hardly waits for another program.

        It is not the writer, on which VACUUM would copy the whole file into memory.
        """
        async with self._write_lock, aiosqlite.connect(self._uri, uri=True, timeout=_MOMENT) as connection:
            await connection.executescript(_SAFELY)
            yield connection

    async def _note_lock(self, *, held: bool) -> None:
        """Once a write has waited in vain, none waits until one gets through. Their waits would add up."""
        self._locked_out = held
        await fetch(self._writer, f"PRAGMA busy_timeout = {0 if held else BUSY_SECONDS * 1000:.0f}")


async def fetch(connection: Connection, sql: str, *parameters: object) -> Sequence[Any]:
    return list(await connection.execute_fetchall(sql, parameters))


async def fetch_one(connection: Connection, sql: str, *parameters: object) -> Any | None:
    return next(iter(await connection.execute_fetchall(sql, parameters)), None)
