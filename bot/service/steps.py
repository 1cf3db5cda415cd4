"""One step: worked out under its campaign's lock, then committed whole in a short transaction."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self

from bot.service import audiences
from bot.service.context import Caller, Reply
from rules.core.request import Request
from rules.core.state.campaign import Campaign
from rules.engine import Outcome
from rules.words import Refusal
from storage import campaigns, pictures, posts, revisions
from storage.campaigns import ChannelTaken, Stored
from storage.database import Connection, Database, Write
from storage.revisions import Packed, Record, Revision


@dataclass(frozen=True, slots=True)
class Before:
    """What is worth knowing of a campaign before a move edits it in place."""

    stored: Stored
    channels: list[int]
    ended: bool
    window: int | None
    battle_channel: int | None

    @classmethod
    def of(cls, stored: Stored, campaign: Campaign[Any]) -> Self:
        window, battle = campaign.window, campaign.battle
        return cls(
            stored,
            list(campaign.channels.all),
            campaign.ended,
            window.id if window else None,
            battle.channel if battle else None,
        )


@dataclass(frozen=True, slots=True)
class Change:
    """A step, ready to be written."""

    campaign: int
    outcome: Outcome
    writes: list[Write]
    claims_channels: bool
    posted: bool

    async def commit(self, database: Database) -> Reply:
        async with database.transaction() as connection:
            return await self.write(connection)

    async def write(self, connection: Connection) -> Reply:
        """Return what the caller's reply needs to know of the step."""
        campaign = self.outcome.campaign
        for sql, parameters in self.writes:
            await connection.execute(sql, parameters)
        if self.claims_channels:
            try:
                await campaigns.claim_channels(connection, self.campaign, campaign.channels.all)
            except ChannelTaken as taken:
                raise Refusal("channel-taken", channel=str(taken)) from None
        return Reply(campaign=self.campaign, posted=self.posted, wake_at=campaign.wake_at)


@dataclass(frozen=True, slots=True)
class Step:
    before: Before
    caller: Caller
    request: Request
    outcome: Outcome
    dice: list[tuple[int, int]]
    now: datetime
    undoable: bool = False
    pops: int = 0  # how many steps it takes off the undo stack
    undoes: tuple[int, ...] = ()  # which of them the log marks as taken back

    def pack(self) -> Change:
        """Make the revision, the new state, the undo stack and the posts. After a long run this is slow."""
        before, outcome, campaign = self.before.stored, self.outcome, self.outcome.campaign
        after = replace(before, state=campaigns.pack(campaign), depth=before.depth - self.pops)
        writes = [campaigns.pop(before.id, self.pops)] if self.pops else []
        writes += (revisions.mark_undone(before.id, number) for number in self.undoes)
        logged = pushed = None
        if outcome.events or self.dice:
            after = replace(after, revision=before.revision + 1)
            logged = Packed.of(self._revision(after.revision))
        if self.undoable and outcome.events and after.state != before.state:
            after = replace(after, depth=before.depth + 1)
            pushed = (self._owner(), before.state)
        if after != before or self.caller.actor.user is None:
            writes.append(campaigns.save(after, campaign, logged, self.caller.interaction, pushed))
        upload, shown = self.request.upload, outcome.post and outcome.post.illustration
        if upload and upload.picture and (shown or upload.picture.digest in campaign.pictures):
            writes.append(pictures.add(before.id, upload.picture.digest, upload.data))
            writes.append(pictures.prune(before.id, campaign.pictures))
        outgoing = audiences.outgoing(outcome, self._channel(), after.revision)
        writes += (posts.add(before.id, channel, post, self.now) for channel, post in outgoing)
        claims = campaign.channels.all != self.before.channels or (self.before.ended and not campaign.ended)
        return Change(before.id, outcome, writes, claims, bool(outgoing))

    def _revision(self, number: int) -> Revision:
        record = Record(self.request.arguments, self.dice, self.outcome.events)
        return Revision(number, self.now, self.caller.actor.user, self.request.kind, record)

    @property
    def _changed_window(self) -> bool:
        window = self.outcome.campaign.window
        return (window.id if window else None) != self.before.window

    def _owner(self) -> int | None:
        """A player may undo a step of their own that rolled no dice and closed no window. The clock is 0."""
        return None if self.dice or self._changed_window else self.caller.actor.user or 0

    def _channel(self) -> int:
        """Where public events go: a battle keeps to its own channel, and the rest goes where it is asked."""
        campaign, here = self.outcome.campaign, self.caller.actor.channel
        battle_channel = campaign.battle.channel if campaign.battle else self.before.battle_channel
        of_battle = self._changed_window or self.request.kind.startswith("combat.")
        wanted = (battle_channel, here) if of_battle else (here, battle_channel)
        return next(
            (c for c in wanted if c is not None and c in campaign.channels.play), campaign.channels.play[0]
        )
