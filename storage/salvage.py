"""Put away a campaign that cannot be read."""

from storage.database import Connection


async def set_aside(connection: Connection, campaign: int) -> None:
    """Free a campaign's channels without touching its state, which a later release may yet read."""
    await connection.execute("UPDATE campaigns SET ended = 1, wake_at = NULL WHERE id = ?", (campaign,))
    await connection.execute("DELETE FROM channels WHERE campaign = ?", (campaign,))
