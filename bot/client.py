"""The bot itself: its parts put together, and its commands kept in step with Discord."""

import hashlib
import json
import logging
import pkgutil
import random
from importlib import import_module
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot import presses
from bot.clock import Clock
from bot.delivery import Delivery
from bot.dispatch import Dispatch
from bot.service import Service
from rules.words import Refusal
from storage import notes
from storage.database import Database

log = logging.getLogger(__name__)


class Weathergage(commands.AutoShardedBot):
    database: Database
    service: Service
    delivery: Delivery
    clock: Clock
    dispatcher: Dispatch

    def __init__(self, path: Path, rng: random.Random) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.home_guild: int | None = None  # commands go to this server alone, where they appear at once
        self._path = path
        self._rng = rng
        self._open = False
        self.tree.error(self._on_command_error)
        self.add_listener(presses.submit, "on_interaction")

    async def setup_hook(self) -> None:
        await self.release()
        self.database = await Database.open(self._path)
        self.service = Service(self.database, self._rng, lambda: discord.utils.utcnow())
        self.delivery = Delivery(self, self.database)
        self.clock = Clock(self.database, self.service, self.delivery)
        self.dispatcher = Dispatch(self.service, self.delivery, self.clock)
        self._open = True
        self.add_dynamic_items(presses.Press, presses.Pick)
        await self.load_cogs()
        await self._sync_commands()

    async def load_cogs(self) -> None:
        for name in (f"cogs.{cog.name}" for cog in pkgutil.iter_modules(import_module("cogs").__path__)):
            if name not in self.extensions:
                await self.load_extension(name)

    async def on_ready(self) -> None:
        """Catch up on whatever fell due, or went unposted, while the bot was away."""
        self.clock.ring()
        self.delivery.alarm.ring()

    async def on_resumed(self) -> None:
        await self.on_ready()

    async def release(self) -> None:
        """Stop the timers and close the database."""
        if self._open:
            self._open = False
            await self.clock.stop()
            await self.delivery.alarm.stop()
            await self.database.close()

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            await self.release()

    async def _sync_commands(self) -> None:
        """Discord allows few syncs a day, so send the commands only when they have changed."""
        guild = discord.Object(self.home_guild) if self.home_guild else None
        if guild:
            self.tree.copy_global_to(guild=guild)
        payload = json.dumps(
            [command.to_dict(self.tree) for command in self.tree.get_commands()], sort_keys=True
        )
        key, digest = (
            f"commands:{self.application_id}:{self.home_guild or 'global'}",
            hashlib.sha256(payload.encode()).hexdigest(),
        )
        if await notes.recall(self.database.reader, key) != digest:
            await self.tree.sync(guild=guild)
            async with self.database.transaction() as connection:
                await notes.remember(connection, key, digest)
            log.info("Sent the commands to Discord")

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """For what fails before dispatch has it."""
        outdated = isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch)
        log.error("A command failed before dispatch", exc_info=error)
        await self.dispatcher.refuse(interaction, Refusal("request-unknown" if outdated else "bug"))


def create_bot(database: Path, *, rng: random.Random | None = None) -> Weathergage:
    """Make a bot that keeps its campaigns in one SQLite file. Await its `close` when you are done with it."""
    return Weathergage(Path(database), rng or random.SystemRandom())
