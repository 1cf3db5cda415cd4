"""Ration the work that takes seconds: forecasts, exports and imports."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from bot.service.context import Context
from rules.words import Refusal
from storage.database import Database

# Rounds and charts draw on the same pool of threads, and every busy thread slows the event loop.
AT_ONCE = 2
WAITING = 10


@dataclass(slots=True)
class _Bench:
    seats: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(AT_ONCE))
    jobs: set[tuple[str, int]] = field(default_factory=set)


_BENCHES: WeakKeyDictionary[Database, _Bench] = WeakKeyDictionary()


@asynccontextmanager
async def turn(context: Context, work: str, subject: int) -> AsyncIterator[None]:
    """Wait for a seat. Refuse if this work on this subject is in hand already, or the queue is full."""
    bench, job = _BENCHES.setdefault(context.database, _Bench()), (work, subject)
    if job in bench.jobs:
        raise Refusal("heavy-in-hand", work=work)
    if len(bench.jobs) >= AT_ONCE + WAITING:
        raise Refusal("heavy-busy")
    bench.jobs.add(job)
    try:
        async with bench.seats:
            yield
    finally:
        bench.jobs.remove(job)
