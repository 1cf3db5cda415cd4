"""Keep the rules' work off the event loop, so that no campaign's long job delays another's order."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

from bot.scheduling.priority import AckPriority
from rules.words import Refusal

P = ParamSpec("P")
T = TypeVar("T")

LONG_JOBS = 2
WAITING_JOBS = 10
_THREADS = 32
_OPEN_CAMPAIGNS = 16
_HEAD_START = 0.02  # seconds; most steps take a few thousandths


class Workers:
    def __init__(self) -> None:
        self.priority = AckPriority()
        self._threads = ThreadPoolExecutor(_THREADS, "rules")
        self._waiter = ThreadPoolExecutor(1, "waiter")
        self._turn = asyncio.Lock()
        self._latest: threading.Event | None = None  # set when the last call to start has ended
        # A campaign is large once opened, so a burst of orders waits its turn with each still packed.
        self.open_campaigns = asyncio.Semaphore(_OPEN_CAMPAIGNS)
        self._bulk = asyncio.Lock()
        self._drawing = asyncio.Lock()
        self._seats = asyncio.Semaphore(LONG_JOBS)
        self._jobs: set[tuple[str, int]] = set()

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a function in a thread.

        Every busy thread slows the event loop, so calls take turns. But nobody can tell beforehand that a
        step will be long, so one that outlasts its head start goes on beside the next.
        """
        loop = asyncio.get_running_loop()
        bound = partial(copy_context().run, partial(work, *args, **kwargs))
        queued_at = loop.time()
        async with self._turn:
            if self._latest and not self._latest.is_set():
                # A timer on the loop would move a simulated clock on, so a thread does the waiting.
                await loop.run_in_executor(self._waiter, self._latest.wait, _HEAD_START)
            await self.priority.give_way(queued_at)
            self._latest = done = threading.Event()
            call = loop.run_in_executor(self._threads, bound)
            call.add_done_callback(lambda _: done.set())
        return await call

    async def run_bulk(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """For reading logs, which anyone may ask for many times at once. Such calls go one at a time."""
        async with self._bulk:
            return await self.run(work, *args, **kwargs)

    async def run_drawing(self, draw: Callable[[], T]) -> T:
        """Pictures are drawn beside the rules' work, and one at a time, since each takes megabytes."""
        loop = asyncio.get_running_loop()
        queued_at = loop.time()
        async with self._drawing:
            await self.priority.give_way(queued_at)
            return await loop.run_in_executor(self._threads, draw)

    @asynccontextmanager
    async def long_job(self, work: str, subject: int) -> AsyncIterator[None]:
        """Ration what always takes seconds. Refuse the same job twice over, or any if the queue is full."""
        job = (work, subject)
        if job in self._jobs:
            raise Refusal("heavy-in-hand", work=work)
        if len(self._jobs) >= LONG_JOBS + WAITING_JOBS:
            raise Refusal("heavy-busy")
        self._jobs.add(job)
        try:
            async with self._seats:
                yield
        finally:
            self._jobs.remove(job)
