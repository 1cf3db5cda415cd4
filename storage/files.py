"""Open a database file that must exist already, and copy one whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from storage.faults import UnusableDatabase, explained


def address(path: Path) -> str:
    """The URI that opens a file without ever creating it."""
    if not path.is_file():
        raise UnusableDatabase("file-missing", file=str(path))
    return f"{path.resolve().as_uri()}?mode=rw"


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    with (
        explained(path),
        closing(sqlite3.connect(address(path), uri=True, isolation_level=None)) as connection,
    ):
        yield connection


def is_sound(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


def copy(source: Path, target: Path) -> None:
    """Copy one moment of a database, even as it is written to.

    The copy takes its name only once it is whole and sound, so that no fault leaves a false backup.
    """
    draft = target.with_name(f"{target.name}.partial")
    with opened(source) as connection:
        # One read transaction, so that the moment that is checked is the one that is copied.
        connection.execute("BEGIN")
        if not is_sound(connection):
            raise UnusableDatabase("file-damaged", file=str(source))
        with explained(target):
            try:
                _fill(draft, connection)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)


def _fill(draft: Path, source: sqlite3.Connection) -> None:
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)  # it holds every GM's secrets
    with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
        source.backup(connection)
        connection.execute("PRAGMA journal_mode = DELETE")  # one file, with none beside it
