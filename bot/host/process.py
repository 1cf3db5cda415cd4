"""`weathergage run`: one process, from its login to a clean stop."""

import asyncio
import signal
from contextlib import suppress

import aiohttp
import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.client import Weathergage, create_bot
from bot.delivery.access import NEEDED
from bot.host.config import Settings
from bot.host.console import Console, start_logging
from bot.host.gateway import stay_connected
from bot.host.tuning import tune_interpreter
from rules.words import Refusal, say
from storage import schema
from storage.faults import explained
from storage.lock import sole_use

# In seconds. Discord resets a token after 1,000 logins in a day, and these allow 720 at the worst.
_FIRST_PAUSE, _LONGEST_PAUSE, _STEADY = 1, 120, 900
_UNAUTHORIZED = 401
_AUTHENTICATION_FAILED = 4004
_UNREACHABLE = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)


def serve(settings: Settings, token: str, console: Console) -> None:
    """Run until told to stop. The database comes first, so that its faults cost no login."""
    with sole_use(settings.database):
        schema.migrate(settings.database)
        start_logging(settings.log_level, token)
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        if settings.discord_api:
            _redirect(settings.discord_api)
        tune_interpreter()
        with explained(settings.database):
            asyncio.run(_run_until_stopped(settings, token, console))
    console.tell(say("serve-stopped"))


def _redirect(api: str) -> None:
    """discord.py keeps both addresses on classes. Replies to interactions go by the same routes."""
    Route.BASE = api
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(api.replace("http", "ws", 1)).origin()


async def _run_until_stopped(settings: Settings, token: str, console: Console) -> None:
    """discord.py rides out a short outage. Where it gives up or stays away, a new bot takes over."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
            loop.add_signal_handler(number, stop.set)
    pause = _FIRST_PAUSE
    while not stop.is_set():
        began = loop.time()
        if cause := await _run_one_bot(settings, token, console, stop):
            pause = _FIRST_PAUSE if loop.time() - began > _STEADY else pause
            console.complain(say("serve-outage", cause=cause, seconds=pause))
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), pause)
            pause = min(2 * pause, _LONGEST_PAUSE)


async def _run_one_bot(settings: Settings, token: str, console: Console, stop: asyncio.Event) -> str | None:
    """Return the cause of an outage, or None if told to stop."""
    bot = create_bot(settings.database, catalog=console.catalog)
    bot.home_guild, bot.retention_days = settings.guild, settings.retention_days
    async with bot:
        connection = asyncio.create_task(_connect(bot, settings, token, console))
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopping.cancel()
            connection.cancel()  # the shards go on, so that whoever asks meanwhile is told
            await asyncio.wait([connection])
        return None if connection.cancelled() else connection.result()


async def _connect(bot: Weathergage, settings: Settings, token: str, console: Console) -> str:
    try:
        await bot.login(token)
        invite = discord.utils.oauth_url(bot.application_id or 0, permissions=NEEDED)
        console.tell(say("serve-started", name=str(bot.user), database=str(settings.database), invite=invite))
        if settings.discord_api:
            # After a lost session discord.py goes to its default gateway, and not to the one it was given.
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL((await bot.http.get_bot_gateway())[1])
    except (discord.LoginFailure, *_UNREACHABLE) as error:
        return _explain(error)
    try:
        await stay_connected(bot)
    except Exception as error:  # discord.py lets its own signals escape, such as ReconnectWebSocket
        return _explain(error)


def _explain(error: Exception) -> str:
    """Put an outage in a line. Raise for what trying again would not mend."""
    closed_on_us = isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED
    if (
        closed_on_us
        or isinstance(error, discord.LoginFailure)
        or getattr(error, "status", 0) == _UNAUTHORIZED
    ):
        raise Refusal("serve-bad-token") from error
    if isinstance(error, app_commands.CommandSyncFailure):
        raise Refusal("serve-commands-refused", cause=str(error)) from error
    return " ".join(f"{type(error).__name__} {error}".split())[:200]
