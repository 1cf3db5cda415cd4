"""Write docs/commands.md from the command tree: `python -m tests.manual.reference`."""

import asyncio
from pathlib import Path

from discord import app_commands

from bot.client import create_bot

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
INTRODUCTION = """\
# Commands

`?` marks an option that can be left out. Names of ships, types, fields, actions, tables and places
autocomplete, and match without regard to case or accents; a start that only one name has is enough.
Replies are private. What the table should know is posted in the channel.

This page is made from the command tree by `python -m tests.manual.reference`.
"""


def row(command):
    options = "<br>".join(
        f"`{option.display_name}{'' if option.required else '?'}` {option.description}"
        + (f" ({', '.join(choice.name for choice in option.choices)})" if option.choices else "")
        for option in command.parameters
    )
    return f"| `/{command.qualified_name}` | {command.description} | {options} |"


def section(title, description, commands):
    return "\n".join(
        [
            f"## {title}\n\n{description}\n\n| Command | Does | Options |\n|---|---|---|",
            *map(row, commands),
            "",
        ]
    )


def page(tree):
    top = sorted(tree.get_commands(), key=lambda command: command.name)
    groups = [command for command in top if isinstance(command, app_commands.Group)]
    sections = [section(f"/{group.name}", group.description, group.commands) for group in groups]
    alone = section(
        "Anywhere", "These need no campaign.", [command for command in top if command not in groups]
    )
    return "\n".join([INTRODUCTION, *sections, alone])


async def main():
    bot = create_bot(Path("unused"))
    await bot.load_cogs()
    PAGE.write_text(page(bot.tree), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
