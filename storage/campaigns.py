"""Each campaign's present state, its channels and its undo stack."""

import zlib
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from rules import engine
from rules.core.state.campaign import Campaign
from storage.database import Connection, Write, fetch, fetch_one
from storage.revisions import Packed

UNDO_STEPS = 100  # the size of the ring in `snapshots`; changing it takes a migration

_COLUMNS = "campaigns.id, guild, revision, depth, state"
_BY_CHANNEL = "channels JOIN campaigns ON campaigns.id = campaign WHERE channels.id = ?"


class DamagedCampaign(Exception):
    """A stored state cannot be read."""


class ChannelTaken(Exception):
    """Another campaign is being played there."""


@dataclass(frozen=True, slots=True)
class Stored:
    """A campaign's row. `state` is still packed, so that pushing it on the undo stack costs nothing."""

    id: int
    guild: int
    revision: int
    depth: int
    state: bytes

    def open(self) -> Campaign[Any]:
        return unpack(self.state, self.id)

    def try_open(self) -> Campaign[Any] | None:
        return try_unpack(self.state)


@dataclass(frozen=True, slots=True)
class Snapshot:
    revision: int
    kind: str
    owner: int | None
    state: bytes


def pack(campaign: Campaign[Any]) -> bytes:
    return zlib.compress(engine.dump(campaign), 1)


def unpack(state: bytes, campaign: int) -> Campaign[Any]:
    try:
        return engine.load(zlib.decompress(state))
    except (ValueError, TypeError, zlib.error) as error:
        raise DamagedCampaign(f"campaign {campaign}: {error}") from error


def try_unpack(state: bytes) -> Campaign[Any] | None:
    try:
        return unpack(state, 0)
    except DamagedCampaign:
        return None


async def in_channel(connection: Connection, channel: int) -> Stored | None:
    sql = f"SELECT {_COLUMNS} FROM {_BY_CHANNEL}"
    row = await fetch_one(connection, sql, channel)
    return Stored(*row) if row else None


async def for_interaction(
    connection: Connection, channel: int, interaction: int | None
) -> tuple[Stored | None, bool]:
    """Fetch a channel's campaign and whether an interaction has been applied already, in one trip."""
    sql = f"SELECT {_COLUMNS}, EXISTS (SELECT 1 FROM revisions WHERE interaction = ?) FROM {_BY_CHANNEL}"
    row = await fetch_one(connection, sql, interaction, channel)
    return (Stored(*row[:-1]), bool(row[-1])) if row else (None, False)


async def by_id(connection: Connection, campaign: int) -> Stored | None:
    """One that is half imported or half erased does not count."""
    row = await fetch_one(connection, f"SELECT {_COLUMNS} FROM campaigns WHERE id = ? AND guild", campaign)
    return Stored(*row) if row else None


async def create(connection: Connection, guild: int, state: bytes) -> Stored:
    sql = "INSERT INTO campaigns (guild, revision, depth, ended, state) VALUES (?, 0, 0, 0, ?)"
    cursor = await connection.execute(sql, (guild, state))
    return Stored(cursor.lastrowid or 0, guild, 0, 0, state)


def save(
    stored: Stored,
    campaign: Campaign[Any],
    logged: Packed | None,
    interaction: int | None,
    pushed: tuple[int | None, bytes] | None,  # its owner, and the state before it
) -> Write:
    """Write a row whose `state` is `campaign`, packed, and add to its log and its undo stack."""
    wake_at = (at := campaign.wake_at) and at.timestamp()
    row = (stored.id, stored.revision, stored.depth, campaign.ended, wake_at, stored.state)
    log = (logged.at, logged.actor, interaction, logged.kind, logged.record) if logged else (None,) * 5
    undo = (stored.depth % UNDO_STEPS, *pushed) if pushed else (None,) * 3
    return ("INSERT INTO step VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, *log, *undo))


def assign(campaign: int, guild: int) -> Write:
    return ("UPDATE campaigns SET guild = ? WHERE id = ?", (guild, campaign))


async def set_aside(connection: Connection, campaign: int) -> None:
    """Free a campaign's channels without touching its state, which a later release may yet read."""
    await connection.execute("UPDATE campaigns SET ended = 1, wake_at = NULL WHERE id = ?", (campaign,))
    await connection.execute("DELETE FROM channels WHERE campaign = ?", (campaign,))


async def is_taken(connection: Connection, channel: int) -> bool:
    return bool(await fetch_one(connection, f"SELECT 1 FROM {_BY_CHANNEL} AND NOT ended", channel))


async def claim_channels(connection: Connection, campaign: int, channels: list[int]) -> None:
    """Make these the campaign's channels. One that has ended gives way."""
    await connection.execute("DELETE FROM channels WHERE campaign = ?", (campaign,))
    for channel in channels:
        if await is_taken(connection, channel):
            raise ChannelTaken(channel)
        await connection.execute("REPLACE INTO channels VALUES (?, ?)", (channel, campaign))


async def undo_stack(connection: Connection, stored: Stored) -> list[Snapshot]:
    """The newest first."""
    steps = "snapshots AS s JOIN revisions AS r ON r.campaign = s.campaign AND number = revision"
    sql = f"SELECT revision, kind, owner, state FROM {steps} WHERE s.campaign = ? ORDER BY revision DESC"
    return [Snapshot(*row) for row in await fetch(connection, sql, stored.id)]


def pop(campaign: int, count: int) -> Write:
    top = "SELECT slot FROM snapshots WHERE campaign = ?1 ORDER BY revision DESC LIMIT ?2"
    return (f"DELETE FROM snapshots WHERE campaign = ?1 AND slot IN ({top})", (campaign, count))


async def due(connection: Connection, now: datetime) -> list[int]:
    rows = await fetch(
        connection, "SELECT id FROM campaigns WHERE wake_at <= ? ORDER BY wake_at", now.timestamp()
    )
    return [row[0] for row in rows]


async def next_wake(connection: Connection, besides: Collection[int]) -> datetime | None:
    others = f"id NOT IN ({', '.join('?' * len(besides))})"
    sql = f"SELECT wake_at FROM campaigns WHERE wake_at IS NOT NULL AND {others} ORDER BY wake_at LIMIT 1"
    row = await fetch_one(connection, sql, *besides)
    return datetime.fromtimestamp(row[0], UTC) if row else None


async def put_off(connection: Connection, campaign: int, until: datetime | None) -> None:
    await connection.execute(
        "UPDATE campaigns SET wake_at = ? WHERE id = ?", (until and until.timestamp(), campaign)
    )
