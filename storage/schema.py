"""Bring a database file up to this release's schema."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = 0x57474147  # "WGAG", in the file's header


class UnusableDatabase(Exception):
    """The file cannot be served. The message says why, and what to do."""


def migrations() -> list[str]:
    """The numbered scripts, in order. A database's `user_version` counts those that it has had."""
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def migrate(path: Path) -> None:
    """Create or upgrade the file. Each step is one transaction, taken after a backup."""
    scripts = migrations()
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = schema_version(connection, path, len(scripts))
        connection.execute("PRAGMA journal_mode = WAL")
        if 0 < version < len(scripts):
            with closing(sqlite3.connect(path.with_name(f"{path.name}.before-{len(scripts)}"))) as copy:
                connection.backup(copy)
        for number, script in enumerate(scripts[version:], version + 1):
            marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
            connection.executescript(f"BEGIN IMMEDIATE; {script} {marks} COMMIT;")


def schema_version(connection: sqlite3.Connection, path: Path, latest: int) -> int:
    """Read the version, refusing a file that is not ours or that a later release has written."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise UnusableDatabase(f"{path} is another program's database. Point WEATHERGAGE_DATABASE elsewhere.")
    if version > latest:
        raise UnusableDatabase(
            f"{path} was written by a newer Weathergage (schema {version}; this one knows {latest}). "
            "It is untouched. Upgrade Weathergage, or restore a backup."
        )
    return version
