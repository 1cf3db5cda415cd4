"""Wake for the next deadline or reminder. The database is the only list of them."""

import logging
from datetime import datetime, timedelta

import discord

from bot.alarm import Alarm
from bot.delivery import Delivery
from bot.service import Service
from storage import campaigns
from storage.database import Database

log = logging.getLogger(__name__)

_RETRY = timedelta(minutes=30)


class Clock(Alarm):
    def __init__(self, database: Database, service: Service, delivery: Delivery) -> None:
        super().__init__(self._sweep)
        self._database = database
        self._service = service
        self._delivery = delivery

    async def _sweep(self) -> datetime | None:
        for campaign in await campaigns.due(self._database.reader, discord.utils.utcnow()):
            await self._wake(campaign)
        return await campaigns.next_wake(self._database.reader)

    async def _wake(self, campaign: int) -> None:
        """One campaign's fault must not hold up the others."""
        try:
            reply = await self._service.expire(campaign)
        except Exception:
            log.exception("Campaign %s could not be woken, and will be tried again", campaign)
            async with self._database.transaction() as connection:
                await campaigns.put_off(connection, campaign, discord.utils.utcnow() + _RETRY)
        else:
            if reply.posted:
                self._delivery.alarm.ring()
