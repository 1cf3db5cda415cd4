"""Take the manual's pictures from the real bot: `python -m tests.manual.pictures`."""

import asyncio
import tempfile
from pathlib import Path

from PIL import Image

from bot.demo import set_table
from tests.manual.camera import photograph
from tests.scenarios.week import play_week
from tests.support.discord_table import open_table

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
OF_THE_WEEK = ("sail", "encounter", "round-3", "divide", "repair")


async def of_the_demo(folder):
    """A round's post, with the captain's panel beside it."""
    async with set_table() as table:
        captain, paths = table.seats["Captain"], (folder / "post.png", folder / "panel.png")
        post = [message for message in table.channel.history() if not message.flags.ephemeral][-1]
        panel = (await captain.click(post, label="Orders")).response
        await captain.click(panel, custom_id=panel.components[0]["components"][0]["custom_id"])
        for message, path in zip((post, panel), paths, strict=True):
            await photograph(table.env, table.channel, captain, message, path)
    left, right = map(Image.open, paths)
    both = Image.new(
        "RGB",
        (left.width + right.width, max(left.height, right.height)),
        left.convert("RGB").getpixel((0, 0)),
    )
    both.paste(left)
    both.paste(right, (left.width, 0))
    both.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURES / "round.png", optimize=True)


async def of_the_week(folder):
    async with open_table(folder / "week.db") as table:
        table.env.backend.bot_user.name = "Weathergage"

        async def after(stage, said):
            if stage in OF_THE_WEEK:
                await photograph(
                    table.env, table.channel, table.anne, said.posts[-1], PICTURES / f"week-{stage}.png"
                )

        await play_week(table, after)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        await of_the_demo(Path(folder))
        await of_the_week(Path(folder))


if __name__ == "__main__":
    asyncio.run(main())
