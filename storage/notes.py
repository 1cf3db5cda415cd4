"""What the bot remembers about itself, such as the commands that it last sent to Discord."""

from storage.database import Connection, fetch_one


async def recall(connection: Connection, key: str) -> str | None:
    row = await fetch_one(connection, "SELECT value FROM notes WHERE key = ?", key)
    return row[0] if row else None


async def remember(connection: Connection, key: str, value: str) -> None:
    await connection.execute("REPLACE INTO notes VALUES (?, ?)", (key, value))
