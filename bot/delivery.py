"""Post what has been committed, in order. What fails stays in the outbox and is tried again."""

import asyncio
import logging
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

import discord

from bot.alarm import Alarm
from bot.ui.messages import compose
from storage import posts
from storage.database import Database
from storage.posts import Waiting

log = logging.getLogger(__name__)

_AT_ONCE = 4
_FIRST_RETRY = timedelta(seconds=30)
_LONGEST_RETRY = timedelta(hours=12)


class Delivery:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self.alarm = Alarm(self._sweep)
        self._client = client
        self._database = database
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def flush(self, campaign: int) -> None:
        """Send a campaign's posts. Once one fails, the later ones for its channel wait behind it."""
        async with self._locks.setdefault(campaign, asyncio.Lock()):
            blocked = set()
            for post in await posts.waiting(self._database.reader, campaign):
                if post.channel not in blocked and not await self._deliver(post):
                    blocked.add(post.channel)

    async def _sweep(self) -> datetime | None:
        queue = iter(await posts.due(self._database.reader, discord.utils.utcnow()))

        async def work() -> None:
            for campaign in queue:
                await self.flush(campaign)

        await asyncio.gather(*(work() for _ in range(_AT_ONCE)))
        return await posts.next_due(self._database.reader)

    async def _deliver(self, post: Waiting) -> bool:
        try:
            await self._send(post)
        except Exception as error:
            expected = isinstance(error, discord.HTTPException | OSError)
            log.warning("Could not post in channel %s: %s", post.channel, error, exc_info=not expected)
            retry = discord.utils.utcnow() + min(_FIRST_RETRY * 2 ** min(post.attempts, 20), _LONGEST_RETRY)
            async with self._database.transaction() as connection:
                await posts.put_off(connection, post, retry)
            self.alarm.wind(retry)
            return False
        async with self._database.transaction() as connection:
            await posts.remove(connection, post)
        return True

    async def _send(self, post: Waiting) -> None:
        body = post.open()
        messages = await compose(body.view, post.campaign, body.pings)
        # Not from the cache, which an archived thread has left.
        channel = self._client.get_partial_messageable(post.channel)
        for number, message in enumerate(messages[post.sent :], post.sent + 1):
            await channel.send(**message.to_send(), nonce=f"wg-{post.id}-{number}")
            if number < len(messages):
                async with self._database.transaction() as connection:
                    await posts.note_sent(connection, post, number)
