"""Queries for a campaign that cannot be read, or has no channel left to be found by."""

from storage.database import Connection, fetch


async def running_in(connection: Connection, guild: int) -> list[int]:
    """A server's campaigns that have not ended, newest first."""
    sql = "SELECT id FROM campaigns WHERE guild = ? AND NOT ended ORDER BY id DESC"
    return [row[0] for row in await fetch(connection, sql, guild)]


async def set_aside(connection: Connection, campaign: int) -> None:
    """Free a campaign's channels without touching its state, which a later release may yet read."""
    await connection.execute("UPDATE campaigns SET ended = 1, wake_at = NULL WHERE id = ?", (campaign,))
    await connection.execute("DELETE FROM channels WHERE campaign = ?", (campaign,))
