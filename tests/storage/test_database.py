import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from rules import Actor, new_campaign
from storage import campaigns
from storage.database import Database, fetch

OPEN_FILES = Path("/proc/self/fd")
NOTE = "INSERT INTO notes VALUES (?, '')"


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr("storage.database.BUSY_SECONDS", 0.007)
    opened = await Database.open(tmp_path / "weathergage.db")
    yield opened
    await opened.close()


async def keys(connection):
    return [key for (key,) in await fetch(connection, "SELECT key FROM notes")]


async def note(database, *notes):
    async with database.transaction() as connection:
        for key in notes:
            await connection.execute(NOTE, [key])


async def test_a_write_is_seen_inside_its_transaction_and_outside_only_after_it(database):
    async with database.transaction() as connection:
        await connection.execute(NOTE, ["first"])
        assert (await keys(connection), await keys(database.reader)) == (["first"], [])
    assert await keys(database.reader) == ["first"]


async def test_a_write_that_fails_takes_the_whole_transaction_with_it(database):
    with pytest.raises(sqlite3.IntegrityError):
        await note(database, "once", "twice", "twice")
    await note(database, "later")
    assert await keys(database.reader) == ["later"]


async def test_only_the_first_write_waits_for_another_programs_lock(database, tmp_path):
    async def patience():
        async with database.transaction() as connection:
            return (await fetch(connection, "PRAGMA busy_timeout"))[0][0]

    with closing(sqlite3.connect(tmp_path / "weathergage.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert await patience() == 7
        for _ in range(2):
            with pytest.raises(sqlite3.OperationalError):
                await note(database, "refused")
            assert await patience() == 0
    await note(database, "let in")
    assert await patience() == 7


def temporary_files():
    return [link for link in OPEN_FILES.iterdir() if "etilqs" in str(link.resolve())]  # SQLite's prefix


@pytest.mark.skipif(not OPEN_FILES.exists(), reason="needs Linux")
async def test_a_step_in_a_large_campaign_copies_none_of_it_to_a_temporary_file(database):
    before, after = (Random(seed).randbytes(200_000) for seed in (1, 2))
    async with database.transaction() as connection:
        stored = replace(await campaigns.create(connection, 1, before), state=after, depth=1)
    already = temporary_files()
    async with database.transaction() as connection:
        await connection.execute(
            *campaigns.save(stored, new_campaign(None, Actor(1)), None, None, (1, before))
        )
        assert temporary_files() == already
    assert await campaigns.by_id(database.reader, stored.id) == stored
