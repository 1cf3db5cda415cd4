"""The reply to one interaction."""

import discord

from bot.service import Reply
from bot.ui.messages import compose
from rules.core.views import Card, View
from rules.words import say


class Answer:
    """Discord fixes a reply's privacy when it is acknowledged, before we know what it will say."""

    def __init__(
        self, interaction: discord.Interaction, *, public: bool = False, in_place: bool = False
    ) -> None:
        self.interaction = interaction
        self._public = public
        self._in_place = in_place
        self._unfilled = True

    async def acknowledge(self) -> None:
        if self.interaction.response.is_done():
            return
        if self._in_place:
            await self.interaction.response.defer()
        else:
            await self.interaction.response.defer(ephemeral=not self._public, thinking=True)

    async def show(self, reply: Reply) -> None:
        if reply.public:
            await self._send(reply.public, reply.campaign, private=False)
        if reply.private or not reply.public:
            await self._send(reply.private or _line("done"), reply.campaign, private=True)

    async def warn(self, reply: Reply) -> None:
        """Say what went wrong, and leave the panel that it came from as it is."""
        self._unfilled = self._unfilled and not self._in_place
        await self.show(reply)

    async def _send(self, view: View, campaign: int | None, *, private: bool) -> None:
        if self._unfilled and private == self._public:
            # A follow-up would take the placeholder's place, and with it the wrong privacy.
            await self._send(_line("answered-privately" if private else "done"), None, private=not private)
        for message in await compose(view, campaign):
            if self._unfilled:
                await self.interaction.edit_original_response(**message.to_edit())
            else:
                await self.interaction.followup.send(**message.to_send(), ephemeral=private)
            self._unfilled = False


def _line(key: str) -> View:
    return View((Card(lines=(say(key),)),))
