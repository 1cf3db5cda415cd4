"""The measures of the real process, against the stand-in for Discord on loopback. Memory is read on Linux."""

import asyncio
import gc
import re
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from storage import campaigns
from tests.benchmarks.harbour import PLAYERS, battle
from tests.benchmarks.measure import Result
from tests.faults import payloads
from tests.faults.process import running
from tests.faults.stand_in import TOKEN, standing_in, until
from tests.support.game import CHANNEL

CAMPAIGNS, DEADLINES, ORDERS = 10_000, 1_000, 200
ORDERED_IN = [CHANNEL + number for number in range(DEADLINES + 1, DEADLINES + 1 + ORDERS)]
STARTING = timedelta(seconds=20)


async def prepare(path):
    """Store the campaigns, each in mid-battle. Return the moment at which the first thousand fall due."""
    async with battle(path) as harbour:
        await harbour.order()
        campaign = (await harbour.stored()).open()
        campaign.pending_pings.clear()
        campaign.window.deadline = due = datetime.now(UTC) + STARTING
        await harbour.crowd(CAMPAIGNS)
        async with harbour.database.transaction() as connection:
            await connection.execute("UPDATE campaigns SET guild = ?, wake_at = NULL", (payloads.GUILD,))
            sql = "UPDATE campaigns SET state = ?, wake_at = ? WHERE id <= ?"
            await connection.execute(sql, (campaigns.pack(campaign), due.timestamp(), DEADLINES))
            campaign.window.deadline += timedelta(days=1)
            sql = "UPDATE campaigns SET state = ? WHERE id > ?"
            await connection.execute(sql, (campaigns.pack(campaign), DEADLINES))
    return due


def megabytes(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


async def burst(stand_in):
    """Send the orders at once. Return the seconds until the last of them is acknowledged."""
    arrivals = []

    async def note(route):
        if route == "acknowledge":
            arrivals.append(time.perf_counter())

    stand_in.delay, start = note, time.perf_counter()
    sent = []
    for number, channel in enumerate(ORDERED_IN):
        player = PLAYERS[number % len(PLAYERS)]
        command, options = (
            ("combat helm", {"course": "engage"})
            if player == PLAYERS[0]
            else ("combat act", {"action": "small-arms"})
        )
        sent.append(await stand_in.send(command, by=player, where=channel, **options))
    await until(lambda: all(command.replies for command in sent), 300)
    assert not any(command.refused for command in sent)
    return max(arrivals) - start


async def empty_bot():
    async with standing_in() as stand_in:
        child = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "tests.benchmarks.empty_bot", str(stand_in.port), TOKEN
        )
        try:
            await until(lambda: stand_in.identifies)
            await asyncio.sleep(3)
            return megabytes(child)
        finally:
            child.kill()
            await child.wait()


async def live(folder):
    due = await prepare(folder / "weathergage.db")
    with patch.object(payloads, "CHANNELS", (CHANNEL, *ORDERED_IN)):
        async with (
            standing_in() as stand_in,
            running(stand_in, folder, WEATHERGAGE_DATABASE="weathergage.db") as bot,
        ):
            await bot.online()
            gc.collect()  # or the stand-in would stop for 100 ms to do so in the burst, and the bot be blamed
            assert datetime.now(UTC) < due, "the bot was too slow to start"
            await asyncio.sleep((due - datetime.now(UTC)).total_seconds() + 0.5)
            slowest = await burst(stand_in)
            await until(lambda: len(stand_in.posts) == DEADLINES, 600)
            print(
                f"The {DEADLINES:,} rounds were posted within {(datetime.now(UTC) - due).seconds} s.",
                file=sys.stderr,
            )
            memory = megabytes(bot.child)
    measure = (
        f"The slowest acknowledgement of {ORDERS} orders amid {DEADLINES:,} deadlines, beside Discord's 3 s"
    )
    yield Result(measure, slowest * 1000, 3000, "ms", 0.1)
    measure = f"Memory after that, with {CAMPAIGNS:,} campaigns, beside an empty discord.py bot"
    yield Result(measure, memory, await empty_bot(), "MB", 2.5)
