"""Play a round with the installed package, not the checkout: `python -I tests/manual/installed.py`."""

import asyncio
from pathlib import Path

import bot.demo


async def main():
    async with bot.demo.set_table() as table:
        await table.seats["Captain"].slash(table.channel, "combat ready")
        post = table.channel.last_message
        assert post.embeds[-1].title.startswith("Round 3")
        assert post.attachments[0].size > 0


if __name__ == "__main__":
    assert not Path(bot.demo.__file__).is_relative_to(Path(__file__).resolve().parents[2] / "bot")
    asyncio.run(main())
    print("The installed package plays a round.")
