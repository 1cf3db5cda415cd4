"""The real `weathergage run`, as a child process that can reach the stand-in and nothing else."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tests.faults.fenced import BREACH
from tests.faults.stand_in import TOKEN, until

ROOT = Path(__file__).parents[2]


class Process:
    def __init__(self, child, stand_in):
        self.child, self.stand_in = child, stand_in
        self.output = ""
        self._identifies = stand_in.identifies
        self._reading = asyncio.create_task(self._read())

    async def online(self):
        await until(lambda: self.stand_in.identifies > self._identifies or self._reading.done())
        assert not self._reading.done(), self.output

    async def ended(self):
        """Wait for the exit code."""
        async with asyncio.timeout(60):
            await asyncio.shield(self._reading)
            return await self.child.wait()

    async def _read(self):
        async for line in self.child.stdout:
            self.output += line.decode()


@asynccontextmanager
async def running(stand_in, folder, **settings):
    """Start the bot in a folder, with none of our own settings. Kill it afterwards if it still runs."""
    inherited = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    ours = {"PYTHONPATH": str(ROOT), "DISCORD_TOKEN": TOKEN, "WEATHERGAGE_DISCORD_API": stand_in.api}
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.faults.fenced", str(stand_in.port), "run"),
        cwd=folder,
        env=inherited | ours | settings,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    process = Process(child, stand_in)
    try:
        yield process
    finally:
        if child.returncode is None:
            with suppress(ProcessLookupError):
                child.kill()
        assert await process.ended() != BREACH, process.output
    assert TOKEN not in process.output
