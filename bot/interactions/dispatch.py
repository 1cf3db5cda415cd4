"""Interaction, to service, to reply. This is the one error boundary."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.clock import Clock
from bot.delivery.errors import UNDELIVERED
from bot.delivery.outbox import Delivery
from bot.delivery.responder import Responder, notice
from bot.interactions.rate_limit import RateLimit
from bot.service import Caller, Reply, Service, recovery
from bot.ui.controls import ANSWER, form, whole_form
from bot.ui.custom_ids import CustomId
from rules.core import reading
from rules.core.request import Actor, Request
from rules.words import Phrase, Refusal, say
from storage.campaigns import DamagedCampaign
from storage.faults import fault_of

log = logging.getLogger(__name__)

GM_ROLE = "weathergage gm"
_LOST = ("gone", "locked")
_GRACE = 20  # seconds for the requests under way to end, when stopping

Source = Request | Callable[[], Awaitable[Request]]


class Dispatch:
    def __init__(
        self, service: Service, delivery: Delivery, clock: Clock, rate_limit: RateLimit | None = None
    ) -> None:
        self.rate_limit = rate_limit
        self._service = service
        self._catalog = service.context.catalog
        self._delivery = delivery
        self._clock = clock
        self._priority = service.context.workers.priority
        self._under_way: set[asyncio.Future[None]] = set()
        self._stopping = False

    async def perform(self, interaction: discord.Interaction, request: Source) -> Reply | None:
        """Answer a command privately. A request that takes time to build, as with an upload, is a callable.

        Return the reply, or None if the request was not carried out.
        """
        return await self._handle(self._delivery.responder(interaction), request)

    async def perform_anywhere(
        self, interaction: discord.Interaction, request: Request, *, public: bool
    ) -> None:
        """Answer a command that needs no campaign, in the open if need be."""
        await self._handle(self._delivery.responder(interaction, public=public), request)

    async def perform_component(
        self, interaction: discord.Interaction, written: str, answers: dict[str, str] | None = None
    ) -> None:
        """Answer a button, a menu or, with its `answers`, a form. A private panel changes in place."""
        try:
            custom_id = CustomId.read(written)
        except Refusal as refusal:
            await self.refuse(interaction, refusal)
            return
        request = custom_id.request
        if answers is None and (custom_id.asks or custom_id.opens_form):
            await self.open_form(interaction, custom_id)
            return
        if answers is not None:
            given = {custom_id.asks.argument: answers[ANSWER]} if custom_id.asks else answers
            request = request.adding(**given)
        in_place = interaction.message is not None and interaction.message.flags.ephemeral
        await self._handle(
            self._delivery.responder(interaction, in_place=in_place), request, custom_id.campaign
        )

    async def open_form(self, interaction: discord.Interaction, custom_id: CustomId) -> None:
        """A form must be the first answer to an interaction, so nothing is acknowledged beforehand."""
        responder = self._delivery.responder(interaction)
        caller = replace(_caller(interaction), campaign=custom_id.campaign)
        try:
            if modal := await self._make_form(responder, caller, custom_id):
                await interaction.response.send_modal(modal)
        except UNDELIVERED as error:
            log.warning("Discord may not have taken a form: %s", error)
        except Exception as error:
            await responder.warn(notice(_diagnose(error, caller, custom_id.request)))

    async def _make_form(
        self, responder: Responder, caller: Caller, custom_id: CustomId
    ) -> discord.ui.Modal | None:
        if custom_id.asks:
            return form(custom_id, custom_id.asks, self._catalog)
        reply = await self._carry_out(responder, caller, custom_id.request)
        if reply and reply.private and (shown := reply.private.form):
            return whole_form(CustomId(shown.request, custom_id.campaign), shown, self._catalog)
        if reply:  # a damaged campaign answers with its way out
            await responder.warn(reply)
        return None

    async def refuse(self, interaction: discord.Interaction, refusal: Refusal) -> None:
        """Turn down what never became a request."""
        await self._delivery.responder(interaction).warn(notice(refusal.phrase))

    async def suggest(self, interaction: discord.Interaction, topic: str, typed: str) -> list[str]:
        try:
            return await self._service.suggest(_caller(interaction), topic, typed)
        except DamagedCampaign:
            return []
        except Exception:
            log.exception("Autocomplete of %s failed", topic)
            return []

    async def stop(self) -> None:
        """Turn new requests away, and let those under way finish."""
        self._stopping = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=_GRACE)

    async def _handle(
        self, responder: Responder, source: Source, campaign: int | None = None
    ) -> Reply | None:
        try:
            self._admit(responder.interaction.user.id)
        except Refusal as refusal:
            await self.refuse(responder.interaction, refusal)
            return None
        self._under_way.add(finished := asyncio.get_running_loop().create_future())
        try:
            return await self._serve(
                responder, replace(_caller(responder.interaction), campaign=campaign), source
            )
        finally:
            self._under_way.remove(finished)
            finished.set_result(None)

    def _admit(self, user: int) -> None:
        if self._stopping:
            raise Refusal("stopping")
        if self.rate_limit:
            self.rate_limit.admit(user, discord.utils.utcnow())

    async def _serve(self, responder: Responder, caller: Caller, source: Source) -> Reply | None:
        try:
            with self._priority.acknowledging():
                await responder.acknowledge()
        except UNDELIVERED as error:
            # Discord tells them that the command failed, so it must not be carried out.
            log.warning("Discord would not take an acknowledgement: %s", error)
            return None
        await self._priority.give_way()
        try:
            reply = await self._carry_out(responder, caller, source)
        except Exception as error:
            await responder.warn(notice(_diagnose(error, caller, source)))
            return None
        if reply:
            await self._deliver(responder, reply)
        return reply

    async def _carry_out(self, responder: Responder, caller: Caller, source: Source) -> Reply | None:
        try:
            return await self._ask(caller, source if isinstance(source, Request) else await source())
        except Refusal as refusal:
            await responder.warn(await self._service.explain(caller, refusal))
            return None

    async def _ask(self, caller: Caller, request: Request) -> Reply:
        """Ask the service. A campaign that has lost its channels has its own way out."""
        context = self._service.context

        async def is_lost(channel: int) -> bool:
            return (await self._delivery.access.check(caller.guild or 0, channel)).obstacle in _LOST

        try:
            return await self._service.perform(caller, request)
        except Refusal as refusal:
            homeless = refusal.key == "no-campaign" and request.kind == "campaign.link"
            if homeless and (reply := await recovery.rehome(context, caller, request, is_lost)):
                return reply
            raise

    async def _deliver(self, responder: Responder, reply: Reply) -> None:
        """The step is committed, so its posts and its deadline stand whatever becomes of the reply."""
        self._clock.schedule(reply.wake_at)
        try:
            await responder.show(reply)
        except Exception as error:
            trace = not isinstance(error, UNDELIVERED)
            log.error("Could not show a reply in campaign %s: %s", reply.campaign, error, exc_info=trace)
            await responder.warn(notice(say("bug-after-saving")))
        if reply.campaign and (reply.posted or self._delivery.holds(reply.campaign)):
            await self._delivery.flush(reply.campaign, responder)
        elif reply.posted:  # in several campaigns
            self._delivery.timer.run_now()
        elif reply.campaign:
            await self._delivery.boards.refresh(reply.campaign)


def _diagnose(error: Exception, caller: Caller, source: Source) -> Phrase:
    """Log a failed request, and return what to tell its sender."""
    kind, channel = getattr(source, "kind", "upload"), caller.actor.channel
    if fault := fault_of(error):
        log.error("The database failed %s in channel %s: %s", kind, channel, error)
        return say(f"storage-{fault}")
    log.error("A request failed in channel %s: %s", channel, kind, exc_info=error)
    return say("bug")


def _caller(interaction: discord.Interaction) -> Caller:
    user, guild = interaction.user, interaction.client.get_guild(interaction.guild_id or 0)
    # A person's own install goes with them into servers where the bot could never post.
    elsewhere = interaction.is_user_integration() and not interaction.is_guild_integration()
    manager = interaction.permissions.manage_guild
    gm_roles = [role for role in guild.roles if role.name.casefold() == GM_ROLE] if guild else []
    return Caller(
        Actor(user.id, reading.nickname(user.display_name), interaction.channel_id, manager),
        None if elsewhere else interaction.guild_id,
        interaction.id,
        may_start=manager or not gm_roles or any(role in getattr(user, "roles", ()) for role in gm_roles),
        invited=guild is not None and not guild.unavailable,  # a server can take the commands without the bot
    )
