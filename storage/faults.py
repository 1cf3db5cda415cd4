"""Tell the faults that a host can mend from our own bugs."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TypeAlias

from rules.words import Refusal

Fault: TypeAlias = Literal["full", "locked", "damaged", "unwritable", "disk"]

_BY_CODE: dict[int, Fault] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_CANTOPEN: "unwritable",
    sqlite3.SQLITE_PERM: "unwritable",
    sqlite3.SQLITE_READONLY: "unwritable",
    sqlite3.SQLITE_IOERR: "disk",  # also what a spent quota looks like
}


class UnusableDatabase(Refusal):
    """The file cannot be served. The phrase says why, and what to do."""

    @property
    def may_pass(self) -> bool:
        """Whether a later try could succeed with nobody's help."""
        return self.key in ("file-full", "file-locked", "file-disk")


def fault_of(error: BaseException) -> Fault | None:
    """What is wrong with the disk or the file, if that is why SQLite failed."""
    return _BY_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the faults of working on a file into UnusableDatabase."""
    try:
        yield
    except sqlite3.Error as error:
        if fault := fault_of(error):
            raise UnusableDatabase(f"file-{fault}", file=str(path)) from error
        raise
    except OSError as error:
        key = "file-full" if error.errno == errno.ENOSPC else "file-unwritable"
        raise UnusableDatabase(key, file=str(path)) from error
