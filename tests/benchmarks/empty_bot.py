"""The baseline for memory: discord.py with no commands, connected to the stand-in on a port."""

import sys

from tests.faults.fenced import HOST, fence

if __name__ == "__main__":
    port, token = int(sys.argv[1]), sys.argv[2]
    fence(port)

    import discord
    from discord.ext import commands

    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    bot = commands.AutoShardedBot(command_prefix=(), intents=discord.Intents(guilds=True))
    bot.run(token, log_handler=None)
