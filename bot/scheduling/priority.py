"""Under load, acknowledgements go first. Discord allows them three seconds, and all else can wait."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_BUSY = 8  # acknowledgements under way at once
_LONGEST_WAIT = 0.5  # seconds, so that a burst that never ends only slows the rest


class AckPriority:
    def __init__(self) -> None:
        self._unacknowledged = 0
        self._over = asyncio.Event()
        self._over.set()

    @contextmanager
    def acknowledging(self) -> Iterator[None]:
        self._unacknowledged += 1
        if self._unacknowledged >= _BUSY:
            self._over.clear()
        try:
            yield
        finally:
            self._unacknowledged -= 1
            if not self._unacknowledged:
                self._over.set()

    async def give_way(self, queued_at: float | None = None) -> None:
        """Call this before work that takes the processor. Time in a queue counts, so waits do not add up."""
        if not self._over.is_set():
            since = asyncio.get_running_loop().time() if queued_at is None else queued_at
            with suppress(TimeoutError):
                async with asyncio.timeout_at(since + _LONGEST_WAIT):
                    await self._over.wait()
