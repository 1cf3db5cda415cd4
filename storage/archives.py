"""Whole campaigns at once: find a server's, copy a log out or in, and erase one."""

from collections.abc import Iterable

from storage.campaigns import Stored
from storage.database import Connection, Database, fetch
from storage.revisions import COLUMNS, Packed

_BATCH = 1000


async def in_guild(connection: Connection, guild: int) -> list[Stored]:
    """Every campaign of a server, with a channel or without, the newest first."""
    sql = "SELECT id, guild, revision, depth, state FROM campaigns WHERE guild = ? ORDER BY id DESC"
    return [Stored(*row) for row in await fetch(connection, sql, guild)]


async def read_log(connection: Connection, stored: Stored) -> list[Packed]:
    """Read the log as far as `stored`, in batches, so that other readers get their turn."""
    wanted = "campaign = ? AND number BETWEEN ? AND ?"
    sql = f"SELECT {COLUMNS} FROM revisions WHERE {wanted} ORDER BY number LIMIT ?"
    log: list[Packed] = []
    start = 0
    while rows := await fetch(connection, sql, stored.id, start, stored.revision, _BATCH):
        log += map(Packed._make, rows)
        start = log[-1].number + 1
    return log


async def write_log(connection: Connection, campaign: int, log: Iterable[Packed]) -> None:
    sql = f"INSERT INTO revisions (campaign, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    await connection.executemany(sql, ((campaign, *step) for step in log))


async def erase(database: Database, stored: Stored) -> bool:
    """Erase a campaign, unless it has moved on since it was read. Its bytes leave the files too."""
    async with database.transaction() as connection:
        sql = "DELETE FROM campaigns WHERE id = ? AND revision = ?"
        erased = (await connection.execute(sql, (stored.id, stored.revision))).rowcount > 0
        await connection.commit()
        # The pages are zeroed by `secure_delete`, but the write-ahead log has older copies of them.
        await fetch(connection, "PRAGMA wal_checkpoint(TRUNCATE)")
    return erased
