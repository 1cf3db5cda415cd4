"""The bot itself: its parts put together, and its commands kept in step with Discord."""

import logging
import pkgutil
import random
from importlib import import_module
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot.clock import Clock
from bot.delivery.outbox import Delivery
from bot.housekeeping import Housekeeping
from bot.interactions import command_sync, components
from bot.interactions.dispatch import Dispatch
from bot.interactions.rate_limit import RateLimit
from bot.service import Service
from bot.service.context import RETENTION_DAYS
from bot.text import Catalog
from rules.words import Refusal
from storage import archives
from storage.database import Database

log = logging.getLogger(__name__)


class Weathergage(commands.AutoShardedBot):
    database: Database
    service: Service
    delivery: Delivery
    clock: Clock
    housekeeping: Housekeeping
    dispatcher: Dispatch

    def __init__(self, path: Path, rng: random.Random, catalog: Catalog) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.catalog = catalog
        self.home_guild: int | None = None  # commands go to this server alone, where they appear at once
        self.rate_limit: RateLimit | None = RateLimit()  # replace it, or set None, before the bot starts
        self.retention_days: int | None = RETENTION_DAYS  # likewise; None keeps campaigns for ever
        self._path = path
        self._rng = rng
        self._open = False
        self.tree.error(self._on_command_error)
        self.add_listener(components.submit, "on_interaction")

    async def setup_hook(self) -> None:
        await self.release()
        self.database = await Database.open(self._path)
        await archives.sweep(self.database)
        self.service = Service(
            self.database, self._rng, lambda: discord.utils.utcnow(), self.catalog, self.retention_days
        )
        self.delivery = Delivery(self, self.service.context, lambda at: self.clock.schedule(at))
        self.clock = Clock(self.database, self.service, self.delivery)
        self.housekeeping = Housekeeping(self, self.database, self.retention_days)
        self.dispatcher = Dispatch(self.service, self.delivery, self.clock, self.rate_limit)
        self._open = True
        self.add_dynamic_items(components.ButtonItem, components.SelectItem)
        await self.load_cogs()
        await self._sync_commands()

    async def load_cogs(self) -> None:
        for name in (f"cogs.{cog.name}" for cog in pkgutil.iter_modules(import_module("cogs").__path__)):
            if name not in self.extensions:
                await self.load_extension(name)

    async def _sync_commands(self) -> None:
        self.delivery.commands = await command_sync.sync_if_changed(self.tree, self.database, self.home_guild)

    async def on_ready(self) -> None:
        """Catch up on whatever fell due, or went unposted, while the bot was away."""
        if self._open:
            self.clock.run_now()
            self.housekeeping.run_now()
            await self.delivery.catch_up()

    async def on_resumed(self) -> None:
        self.clock.run_now()
        self.delivery.timer.run_now()

    async def on_guild_remove(self, _: discord.Guild) -> None:
        self.housekeeping.run_now()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.housekeeping.run_now()
        await self._reconsider(guild.id)
        if guild.id == self.home_guild:  # Discord drops a server's own commands when the bot leaves it
            await command_sync.forget(self.database)
            await self._sync_commands()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._reconsider(guild.id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self._reconsider(channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await self._reconsider(role.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        await self._reconsider(member.guild.id)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        await self._reconsider(update.guild_id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self._reconsider(thread.guild.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._reconsider(role.guild.id)

    async def _reconsider(self, guild: int) -> None:
        if self._open:
            await self.delivery.reconsider(guild)

    async def release(self) -> None:
        """Let what is under way finish, stop the timers and close the database."""
        if self._open:
            self._open = False
            log.info("Stopping, once what is under way has finished")
            try:
                await self.dispatcher.stop()
                await self.clock.stop()
                await self.housekeeping.stop()
                await self.delivery.timer.stop()
            finally:
                await self.database.close()

    async def close(self) -> None:
        try:
            await self.release()  # first, since what is under way still has to answer
        finally:
            await super().close()

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """For what fails before dispatch has it."""
        outdated = isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch)
        log.error("A command failed before dispatch", exc_info=error)
        await self.dispatcher.refuse(interaction, Refusal("request-unknown" if outdated else "bug"))
        if outdated and self._open:  # as after a restore or a downgrade: the next start sends ours again
            await command_sync.forget(self.database)


def create_bot(
    database: Path, *, rng: random.Random | None = None, catalog: Catalog | None = None
) -> Weathergage:
    """Make a bot that keeps its campaigns in one SQLite file. Await its `close` when you are done with it."""
    return Weathergage(Path(database), rng or random.SystemRandom(), catalog or Catalog())
