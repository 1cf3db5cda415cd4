"""Keep a second bot off a database: each would post every round, and miss the other's deadlines."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from storage.faults import UnusableDatabase, explained, fault_of


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Hold SQLite's lock on an empty file beside the database.

    That works wherever the database does, and the system frees it however the process ends.
    """
    database = database.resolve()
    with explained(database):
        database.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(f"{database}.lock", timeout=0, isolation_level=None)
    with closing(connection):
        with explained(database):
            _seize(connection, database)
        yield


def _seize(connection: sqlite3.Connection, database: Path) -> None:
    try:
        connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.OperationalError as error:
        if fault_of(error) == "locked":
            raise UnusableDatabase("file-in-use", file=str(database)) from None
        raise
