"""Turn a view into the messages that show it."""

import io
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord

from bot.text import Catalog
from bot.text.render import Mentions
from bot.ui.cards import clip, pages, texts_of
from bot.ui.charts import draw
from bot.ui.charts.names import with_key
from bot.ui.controls import controls
from rules.core.views import Card, Ping, View
from rules.words import Joined, Person, Value

_PNG = b"\x89PNG"
_MENTION = re.compile(r"<@(\d+)>")
CONTENT_LIMIT = 2000
_ALT = 1024


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    alt: str | None = None


@dataclass(slots=True)
class Message:
    embeds: list[discord.Embed] = field(default_factory=list)
    content: str | None = None
    pinged: tuple[int, ...] = ()
    attachments: list[Attachment] = field(default_factory=list)
    controls: discord.ui.View | None = None

    def show(self, picture: Attachment) -> None:
        self.attachments.append(picture)
        if self.embeds:
            self.embeds[-1].set_image(url=f"attachment://{picture.name}")

    def files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(each.data), each.name, description=each.alt) for each in self.attachments
        ]

    def to_send(self) -> dict[str, Any]:
        """The arguments of a `send`. Only those named in a ping can be notified."""
        users = [discord.Object(user) for user in self.pinged]
        mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
        parts = {"content": self.content, "embeds": self.embeds, "files": self.files(), "view": self.controls}
        return {name: part for name, part in parts.items() if part} | {"allowed_mentions": mentions}

    def to_edit(self) -> dict[str, Any]:
        """The arguments of an edit that leaves nothing of the old message."""
        return {
            "content": self.content,
            "embeds": self.embeds,
            "attachments": self.files(),
            "view": self.controls,
        }


@dataclass(frozen=True, slots=True)
class Composer:
    """Lays views out for one server."""

    catalog: Catalog
    commands: Mapping[str, int]
    find_names: Callable[[set[int]], Awaitable[Mapping[int, str]]]
    run_drawing: Callable[[Callable[[], bytes]], Awaitable[bytes]]  # off the event loop

    def markdown(self, value: Value) -> str:
        """For a message's content, where a mention always shows as a name."""
        return self.catalog.markdown(value, Mentions(self.commands))

    async def pages(self, cards: Sequence[Card]) -> list[list[discord.Embed]]:
        """In an embed, a phone shows the mention of someone whom it has not cached as a bare number."""
        laid_out = pages(cards, self.markdown)
        texts = (text for embeds in laid_out for embed in embeds for text in texts_of(embed))
        if users := {int(user) for text in texts for user in _MENTION.findall(text)}:
            mentions = Mentions(self.commands, await self.find_names(users))
            return pages(cards, lambda value: self.catalog.markdown(value, mentions))
        return laid_out

    async def compose(self, view: View, campaign: int | None, pings: tuple[Ping, ...] = ()) -> list[Message]:
        """Lay a view out. Its chart, controls and pings go on the last message."""
        view = with_key(view, self.catalog)
        messages = [Message(embeds) for embeds in await self.pages(view.cards)] or [Message()]
        last, catalog = messages[-1], self.catalog
        last.controls = controls(view, campaign, catalog)
        last.attachments = [Attachment(file.name, file.written(catalog.plain)) for file in view.downloads]
        if view.chart:
            picture = await self.run_drawing(partial(draw, view.chart, catalog))
            name = "chart.png" if picture.startswith(_PNG) else "chart.jpg"
            last.show(Attachment(name, picture, clip(catalog.plain(view.chart.alt), _ALT)))
        elif view.illustration:
            last.show(Attachment("picture.jpg", view.illustration.data))
        if pings:
            lines = (self.markdown(Joined((*map(Person, ping.users), ping.why), " ")) for ping in pings)
            last.content = clip("\n".join(lines), CONTENT_LIMIT)
            last.pinged = tuple(user for ping in pings for user in ping.users)
        return messages
