"""The outbox. A post is stored with the revision that made it, and goes once Discord has it."""

import zlib
from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import TypeAdapter

from rules.core.views import Ping, View
from storage.database import Connection, Write, fetch, fetch_one


@dataclass(frozen=True, slots=True)
class Post:
    view: View
    pings: tuple[Ping, ...] = ()
    secret: bool = False  # for the GMs' channel, and never for another


_POST = TypeAdapter(Post)


@dataclass(frozen=True, slots=True)
class Waiting:
    id: int
    campaign: int
    guild: int
    channel: int
    secret: bool
    attempts: int
    sent: int
    obstacle: str | None
    body: bytes

    def open(self) -> Post:
        return _POST.validate_json(zlib.decompress(self.body))


def add(campaign: int, channel: int, post: Post, now: datetime) -> Write:
    return (
        "INSERT INTO posts (campaign, channel, secret, due_at, body) VALUES (?, ?, ?, ?, ?)",
        (campaign, channel, post.secret, now.timestamp(), zlib.compress(_POST.dump_json(post), 1)),
    )


async def waiting(connection: Connection, campaign: int) -> list[Waiting]:
    sql = (
        "SELECT posts.id, campaign, guild, channel, secret, attempts, sent, obstacle, body "
        "FROM posts JOIN campaigns ON campaigns.id = campaign WHERE campaign = ? ORDER BY posts.id"
    )
    return [Waiting(*row) for row in await fetch(connection, sql, campaign)]


async def due(connection: Connection, now: datetime) -> list[int]:
    """The campaigns that have a post to send."""
    rows = await fetch(connection, "SELECT DISTINCT campaign FROM posts WHERE due_at <= ?", now.timestamp())
    return [row[0] for row in rows]


async def next_due(connection: Connection) -> datetime | None:
    row = await fetch_one(connection, "SELECT due_at FROM posts ORDER BY due_at LIMIT 1")
    return datetime.fromtimestamp(row[0], UTC) if row else None


async def note_sent(connection: Connection, post: Waiting, messages: int) -> None:
    await connection.execute("UPDATE posts SET sent = ? WHERE id = ?", (messages, post.id))


async def remove(connection: Connection, post: Waiting) -> None:
    await connection.execute("DELETE FROM posts WHERE id = ?", (post.id,))


async def put_off(connection: Connection, post: Waiting, until: datetime, obstacle: str | None) -> None:
    """Hold back a post that failed, and with it the later ones for its channel, to keep their order."""
    await connection.execute(
        "UPDATE posts SET due_at = ?, attempts = attempts + (id = ?), obstacle = coalesce(?, obstacle) "
        "WHERE campaign = ? AND channel = ?",
        (until.timestamp(), post.id, obstacle, post.campaign, post.channel),
    )


async def hasten(connection: Connection, to: datetime, guild: int | None = None) -> None:
    """Bring forward the next try of every post, or of one server's."""
    await connection.execute(
        "UPDATE posts SET due_at = ?1 WHERE due_at > ?1 "
        "AND (?2 IS NULL OR ?2 = (SELECT guild FROM campaigns WHERE id = campaign))",
        (to.timestamp(), guild),
    )
