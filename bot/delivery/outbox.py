"""Post what has been committed, in order. What fails stays in the outbox and is tried again."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.delivery.access import AccessChecker, Obstacle
from bot.delivery.boards import Boards
from bot.delivery.departures import Departures
from bot.delivery.errors import UNDELIVERED
from bot.delivery.people import People
from bot.delivery.responder import Responder
from bot.delivery.routing import Router
from bot.delivery.sender import Sender
from bot.scheduling.timer import AFTER_A_FAULT, Timer
from bot.service.context import Context
from bot.ui.messages import Composer
from storage import posts
from storage.posts import Waiting

log = logging.getLogger(__name__)

_AT_ONCE = 4
_OUTAGE = (timedelta(seconds=2), timedelta(minutes=15))  # the first wait, which doubles, and the longest
_BLOCKED = (timedelta(minutes=1), timedelta(hours=12))
_SETTLING = timedelta(seconds=2)  # one edit of a server's roles arrives as many events


class Delivery:
    def __init__(
        self, client: discord.Client, context: Context, wake_at: Callable[[datetime | None], None]
    ) -> None:
        database = context.database
        self.timer = Timer(self._sweep)
        self.access = AccessChecker(client)
        self.people = People(client)
        self.commands: dict[str, int] = {}  # the id of each, by its full name, once Discord has given them
        self.boards = Boards(client, context, self.composer)
        self._departures = Departures(context, self.people)
        self._wake_at = wake_at
        self._catalog = context.catalog
        self._database = database
        self._workers = context.workers
        self._sender = Sender(client, database, self.access, self.composer, self.boards)
        self._router = Router(client, database, self._sender, self.access, self.composer)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._held: dict[int, int] = {}  # campaigns with posts that a channel keeps out, and their servers

    def composer(self, guild: int | None) -> Composer:
        find_names = partial(self.people.names, guild)
        return Composer(self._catalog, self.commands, find_names, self._workers.run_drawing)

    def responder(
        self, interaction: discord.Interaction, *, public: bool = False, in_place: bool = False
    ) -> Responder:
        self.people.saw(interaction)
        return Responder(interaction, self.composer(interaction.guild_id), public=public, in_place=in_place)

    def holds(self, campaign: int) -> bool:
        return campaign in self._held

    async def flush(self, campaign: int, responder: Responder | None = None) -> bool:
        """Send a campaign's posts, through the reply to a command if need be. Then see to who has left.

        Return False if the outbox itself is at fault. It is then tried again later.
        """
        async with self._locks.setdefault(campaign, asyncio.Lock()):
            try:
                await self._flush(campaign, responder)
            except sqlite3.Error as error:
                log.error("The outbox of campaign %s is stuck: %s", campaign, error)
                self.timer.schedule(discord.utils.utcnow() + AFTER_A_FAULT)
                return False
        for reply in await self._departures.record(campaign):
            self._wake_at(reply.wake_at)
            self.timer.run_now()
        await self.boards.refresh(campaign)
        return True

    async def reconsider(self, guild: int) -> None:
        """A server's permissions or channels have changed, so what was kept out may now go in."""
        self.access.forget(guild)
        if guild in self._held.values():
            await self._hasten(discord.utils.utcnow() + _SETTLING, guild)

    async def catch_up(self) -> None:
        """Try everything afresh: anything may have changed while the bot was away."""
        self.timer.run_now()
        if await posts.next_due(self._database.reader):
            await self._hasten(discord.utils.utcnow())

    async def _hasten(self, to: datetime, guild: int | None = None) -> None:
        with suppress(sqlite3.OperationalError):  # they keep their old times, then
            async with self._database.transaction() as connection:
                await posts.hasten(connection, to, guild)
        self.timer.schedule(to)

    async def _sweep(self) -> datetime | None:
        queue = iter(await posts.due(self._database.reader, discord.utils.utcnow()))

        async def work() -> bool:
            return all([await self.flush(campaign) for campaign in queue if not self.timer.stopped])

        sound = all(await asyncio.gather(*(work() for _ in range(_AT_ONCE))))
        # A post that could be neither struck off nor put off is still due, and would run again at once.
        return (
            await posts.next_due(self._database.reader) if sound else discord.utils.utcnow() + AFTER_A_FAULT
        )

    async def _flush(self, campaign: int, responder: Responder | None) -> None:
        """Once a post fails, the later ones for its channel wait behind it."""
        self._held.pop(campaign, None)
        blocked = set()
        for post in await posts.waiting(self._database.reader, campaign):
            if post.channel not in blocked and not await self._deliver(post, responder):
                blocked.add(post.channel)

    async def _deliver(self, post: Waiting, responder: Responder | None) -> bool:
        await self._workers.priority.give_way()
        try:
            obstacle = await self._router.send(post, responder)
        except sqlite3.Error:
            raise
        except Exception as error:
            expected = isinstance(error, UNDELIVERED)
            log.warning("Could not post in channel %s: %s", post.channel, error, exc_info=not expected)
            await self._put_off(post, None)
            return False
        if obstacle is None:
            await self._sender.remove(post)
            return True
        self._held[post.campaign] = post.guild
        await self._put_off(post, obstacle)
        await self._router.report(post, obstacle, responder)
        return False

    async def _put_off(self, post: Waiting, obstacle: Obstacle | None) -> None:
        first, longest = _BLOCKED if obstacle else _OUTAGE
        retry = discord.utils.utcnow() + min(first * 2 ** min(post.attempts, 20), longest)
        async with self._database.transaction() as connection:
            await posts.put_off(connection, post, retry, obstacle)
        self.timer.schedule(retry)
