"""The outbox. A post is stored with the revision that made it, and goes once Discord has it."""

import zlib
from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import TypeAdapter

from rules.core.views import Ping, View
from storage.database import Connection, fetch, fetch_one


@dataclass(frozen=True, slots=True)
class Post:
    view: View
    pings: tuple[Ping, ...] = ()


_POST = TypeAdapter(Post)


@dataclass(frozen=True, slots=True)
class Waiting:
    id: int
    campaign: int
    channel: int
    attempts: int
    sent: int
    body: bytes

    def open(self) -> Post:
        return _POST.validate_json(zlib.decompress(self.body))


async def add(connection: Connection, campaign: int, channel: int, post: Post, now: datetime) -> None:
    await connection.execute(
        "INSERT INTO posts (campaign, channel, due_at, body) VALUES (?, ?, ?, ?)",
        (campaign, channel, now.timestamp(), zlib.compress(_POST.dump_json(post), 1)),
    )


async def waiting(connection: Connection, campaign: int) -> list[Waiting]:
    sql = "SELECT id, campaign, channel, attempts, sent, body FROM posts WHERE campaign = ? ORDER BY id"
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


async def put_off(connection: Connection, post: Waiting, until: datetime) -> None:
    """Hold back a post that failed, and with it the later ones for its channel, to keep their order."""
    await connection.execute(
        "UPDATE posts SET due_at = ?, attempts = attempts + (id = ?) WHERE campaign = ? AND channel = ?",
        (until.timestamp(), post.id, post.campaign, post.channel),
    )
