"""Interaction, to service, to reply. This is the one error boundary."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.answer import Answer
from bot.clock import Clock
from bot.delivery import Delivery
from bot.service import Caller, Reply, Service
from bot.ui.controls import form
from bot.ui.tickets import Ticket
from rules.core.request import Actor, Request
from rules.core.views import Card, View
from rules.words import Phrase, Refusal, say

log = logging.getLogger(__name__)

GM_ROLE = "weathergage gm"

Source = Request | Callable[[], Awaitable[Request]]


class Dispatch:
    def __init__(self, service: Service, delivery: Delivery, clock: Clock) -> None:
        self._service = service
        self._delivery = delivery
        self._clock = clock

    async def perform(self, interaction: discord.Interaction, request: Source) -> Reply | None:
        """Answer a command privately. A request that takes time to build, as with an upload, is a callable.

        Return the reply, or None if the request was not carried out.
        """
        return await self._handle(Answer(interaction), request)

    async def perform_anywhere(
        self, interaction: discord.Interaction, request: Request, *, public: bool
    ) -> None:
        """Answer a command that needs no campaign, in the open if need be."""
        await self._handle(Answer(interaction, public=public), request)

    async def press(self, interaction: discord.Interaction, written: str, answer: str | None = None) -> None:
        """Answer a button, a menu or, with its `answer`, a form. A private panel changes in place."""
        try:
            ticket = Ticket.read(written)
        except Refusal as refusal:
            await self.refuse(interaction, refusal)
            return
        request = ticket.request
        if ticket.asks and answer is None:
            await interaction.response.send_modal(form(ticket, ticket.asks))
            return
        if ticket.asks and answer is not None:
            request = request.adding(**{ticket.asks.argument: answer})
        in_place = interaction.message is not None and interaction.message.flags.ephemeral
        await self._handle(Answer(interaction, in_place=in_place), request, ticket.campaign)

    async def refuse(self, interaction: discord.Interaction, refusal: Refusal) -> None:
        """Turn down what never became a request."""
        answer = Answer(interaction)
        await answer.acknowledge()
        await answer.warn(_notice(refusal.phrase))

    async def suggest(self, interaction: discord.Interaction, topic: str, typed: str) -> list[str]:
        try:
            return await self._service.suggest(_caller(interaction), topic, typed)
        except Exception:
            log.exception("Autocomplete of %s failed", topic)
            return []

    async def _handle(self, answer: Answer, source: Source, campaign: int | None = None) -> Reply | None:
        caller = replace(_caller(answer.interaction), campaign=campaign)
        try:
            await answer.acknowledge()
            reply = await self._carry_out(answer, caller, source)
        except discord.HTTPException as error:
            log.warning("Discord would not take an answer: %s", error)
            return None
        if reply:
            await self._follow_through(answer, reply)
        return reply

    async def _carry_out(self, answer: Answer, caller: Caller, source: Source) -> Reply | None:
        try:
            request = source if isinstance(source, Request) else await source()
            return await self._service.perform(caller, request)
        except Refusal as refusal:
            await answer.warn(await self._service.explain(caller, refusal))
        except Exception:
            log.exception(
                "A request failed in channel %s: %s", caller.actor.channel, getattr(source, "kind", "upload")
            )
            await answer.warn(_notice(say("bug")))
        return None

    async def _follow_through(self, answer: Answer, reply: Reply) -> None:
        """The step is committed, so its posts and its deadline stand whatever becomes of the reply."""
        self._clock.wind(reply.wake_at)
        try:
            await answer.show(reply)
        except Exception:
            log.exception("Could not show a reply in campaign %s", reply.campaign)
            await answer.warn(_notice(say("bug-after-saving")))
        finally:
            if reply.posted and reply.campaign:
                await self._delivery.flush(reply.campaign)


def _notice(phrase: Phrase) -> Reply:
    return Reply(View((Card(lines=(phrase,), tone="warning"),)))


def _caller(interaction: discord.Interaction) -> Caller:
    user, guild = interaction.user, interaction.guild
    manager = interaction.permissions.manage_guild
    gm_roles = [role for role in guild.roles if role.name.casefold() == GM_ROLE] if guild else []
    return Caller(
        Actor(user.id, user.display_name, interaction.channel_id, manager),
        interaction.guild_id,
        interaction.id,
        may_start=manager or not gm_roles or any(role in getattr(user, "roles", ()) for role in gm_roles),
    )
