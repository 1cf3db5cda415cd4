import sqlite3

import pytest

from storage.database import Database, fetch

NOTE = "INSERT INTO notes VALUES (?, '')"


@pytest.fixture
async def database(tmp_path):
    opened = await Database.open(tmp_path / "weathergage.db")
    yield opened
    await opened.close()


async def keys(connection):
    return [key for (key,) in await fetch(connection, "SELECT key FROM notes")]


async def test_queued_writes_are_seen_inside_their_transaction_and_outside_only_after_it(database):
    async with database.transaction() as connection:
        connection.queue((NOTE, ["first"]))
        assert (await keys(connection), await keys(database.reader)) == (["first"], [])
        connection.queue((NOTE, ["second"]))
    assert await keys(database.reader) == ["first", "second"]


async def test_a_queued_write_that_fails_takes_the_whole_transaction_with_it(database):
    with pytest.raises(sqlite3.IntegrityError):
        async with database.transaction() as connection:
            connection.queue((NOTE, ["twice"]), (NOTE, ["twice"]), (NOTE, ["later"]))
    async with database.transaction() as connection:
        assert await keys(connection) == []


async def test_writes_queued_before_a_refusal_never_run(database):
    async def refuse():
        async with database.transaction() as connection:
            connection.queue((NOTE, ["dropped"]))
            raise LookupError

    with pytest.raises(LookupError):
        await refuse()
    async with database.transaction() as connection:
        assert await keys(connection) == []
