"""Under load, acknowledgements go first. Discord allows them three seconds, and all else can wait."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_BUSY = 8  # acknowledgements under way at once
_LONGEST_WAIT = 1  # seconds from the start of a burst, in case it never ends


class AckPriority:
    def __init__(self) -> None:
        self._unacknowledged = 0
        self._over = asyncio.Event()
        self._over.set()
        self._patient_until = 0.0

    @contextmanager
    def acknowledging(self) -> Iterator[None]:
        self._unacknowledged += 1
        if self._unacknowledged >= _BUSY and self._over.is_set():
            self._over.clear()
            self._patient_until = asyncio.get_running_loop().time() + _LONGEST_WAIT
        try:
            yield
        finally:
            self._unacknowledged -= 1
            if not self._unacknowledged:
                self._over.set()

    async def give_way(self) -> None:
        """Call this before work that takes the processor."""
        if not self._over.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout_at(self._patient_until):
                    await self._over.wait()
