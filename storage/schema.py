"""Bring a database file up to this release's schema."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from storage.faults import UnusableDatabase, explained, fault_of
from storage.files import check_usable, copy, drafted

APPLICATION_ID = 0x57474147  # "WGAG", in the file's header

# SQLite's form of a stored procedure: an insert into `step` writes three tables. A statement costs a trip to
# the connection's thread, which takes longer than the write itself. It is temporary, and so not in the file.
STEP_PROCEDURE = """
CREATE TEMP VIEW step (
    campaign, revision, depth, ended, wake_at, state,
    at, actor, interaction, kind, record,
    slot, owner, state_before
) AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 WHERE FALSE;

CREATE TEMP TRIGGER save_step INSTEAD OF INSERT ON step BEGIN
    UPDATE campaigns SET (revision, depth, ended, wake_at, state)
        = (NEW.revision, NEW.depth, NEW.ended, NEW.wake_at, NEW.state) WHERE id = NEW.campaign;

    INSERT INTO revisions (campaign, number, at, actor, interaction, kind, record)
        SELECT NEW.campaign, NEW.revision, NEW.at, NEW.actor, NEW.interaction, NEW.kind, NEW.record
        WHERE NEW.record IS NOT NULL;

    INSERT INTO snapshots (campaign, slot, revision, owner, state)
        SELECT NEW.campaign, NEW.slot, NEW.revision, NEW.owner, NEW.state_before
        WHERE NEW.state_before IS NOT NULL
        ON CONFLICT (campaign, slot) DO UPDATE
        SET (revision, owner, state) = (NEW.revision, NEW.owner, NEW.state_before);
END;
"""


def migrations() -> list[str]:
    """The numbered scripts, in order. A database's `user_version` counts those that it has had."""
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def migrate(path: Path) -> None:
    """Create or upgrade the file, after a backup. One transaction holds every step, so that a failure leaves
    a file that the earlier release still serves.
    """
    path, scripts = path.resolve(), migrations()
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        check_usable(path)
        if not path.exists():
            with drafted(path) as connection:
                _apply(connection, scripts, len(scripts))
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = version_of(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
            if version < len(scripts):
                _upgrade(connection, path, scripts[version:], len(scripts))


def version_of(connection: sqlite3.Connection, path: Path, if_empty: str = "file-emptied") -> int:
    """Read the version, refusing a file that is empty, is not ours, or is a later release's."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if connection.execute("SELECT 1 FROM sqlite_master").fetchone() and not ours:
        raise UnusableDatabase("file-foreign", file=str(path))
    if version == 0:
        raise UnusableDatabase(if_empty, file=str(path), log=f"{path}-wal")
    if version > (latest := len(migrations())):
        raise UnusableDatabase("file-newer", file=str(path), version=version, latest=latest)
    return version


def _upgrade(connection: sqlite3.Connection, path: Path, scripts: list[str], latest: int) -> None:
    backup = path.with_name(f"{path.name}.before-{latest}")
    copy(path, backup)
    try:
        _apply(connection, scripts, latest)
    except sqlite3.Error as error:
        if fault_of(error):
            raise
        values = {"file": str(path), "cause": str(error), "backup": str(backup)}
        raise UnusableDatabase("file-upgrade-failed", **values) from error


def _apply(connection: sqlite3.Connection, scripts: list[str], version: int) -> None:
    marks = f"PRAGMA user_version = {version}; PRAGMA application_id = {APPLICATION_ID};"
    connection.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts, marks, "COMMIT;"]))
