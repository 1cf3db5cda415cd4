"""Wake for the next deadline or reminder. The database is the only list of them."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from datetime import datetime, timedelta

import discord

from bot.delivery.outbox import Delivery
from bot.scheduling.timer import AFTER_A_FAULT, Timer
from bot.service import Service, requests
from storage import campaigns
from storage.database import Database
from storage.faults import fault_of

log = logging.getLogger(__name__)

_RETRY = timedelta(minutes=30)
_AT_ONCE = 8  # campaigns, so that a long run holds up no other deadline
_GRACE = 5  # seconds for the runs under way to end, when stopping


class Clock(Timer):
    def __init__(self, database: Database, service: Service, delivery: Delivery) -> None:
        super().__init__(self._sweep)
        self._database = database
        self._service = service
        self._delivery = delivery
        self._waking: dict[int, asyncio.Task[None]] = {}
        self._stalled = False  # the database is at fault, which would be the same for every campaign

    async def stop(self) -> None:
        await super().stop()
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*self._waking.values()), _GRACE)

    async def _sweep(self) -> datetime | None:
        self._stalled = False
        for campaign in await campaigns.due(self._database.reader, discord.utils.utcnow()):
            if len(self._waking) >= _AT_ONCE:
                await asyncio.wait(self._waking.values(), return_when=asyncio.FIRST_COMPLETED)
            if campaign not in self._waking and not (self.stopped or self._stalled):
                self._waking[campaign] = asyncio.create_task(self._wake(campaign))
        wake_at = await campaigns.next_wake(self._database.reader, besides=list(self._waking))
        return None if self._stalled else wake_at

    async def _wake(self, campaign: int) -> None:
        try:
            wake_at = await self._expire(campaign)
        except sqlite3.Error as error:
            log.error("The database failed the clock, which will try again: %s", error)
            wake_at, self._stalled = discord.utils.utcnow() + AFTER_A_FAULT, True
        finally:
            del self._waking[campaign]
        self.schedule(wake_at)

    async def _expire(self, campaign: int) -> datetime | None:
        """Return when the campaign is next due. One campaign's fault must not hold up the others."""
        try:
            reply = await requests.expire(self._service.context, campaign)
        except Exception as error:
            if fault_of(error) not in (None, "damaged"):
                raise
            log.exception("Campaign %s could not be woken, and will be tried again", campaign)
            retry = discord.utils.utcnow() + _RETRY
            async with self._database.transaction() as connection:
                await campaigns.put_off(connection, campaign, retry)
            return retry
        if reply.posted:
            self._delivery.timer.run_now()
        return reply.wake_at
