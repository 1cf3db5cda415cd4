"""Tell a file's format by what is in it, since people name files anyhow, and read its sheets."""

import re
from dataclasses import dataclass

from rules.core.request import Upload
from rules.homebrew import documents, limits
from rules.homebrew.decoding import decode
from rules.homebrew.grids import read_grids
from rules.homebrew.sheet import Sheet, Vocabulary
from rules.words import Refusal

# Code fences from a chat, and colour codes from a terminal.
_WRAPPING = re.compile(r"^```\w* *$|\x1b\[[0-9;]*m", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Contents:
    sheets: list[Sheet]
    guessed_encoding: str | None


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Refusal("homebrew-too-large", limit=limits.FILE_BYTES // 1_000_000)


def read_file(upload: Upload, ships: Vocabulary) -> Contents:
    check_size(len(upload.data))
    text, guess = decode(upload.data)
    sheets = [sheet for sheet in _sheets(_WRAPPING.sub("", text), upload.name.lower(), ships) if sheet.lines]
    if not sheets:
        raise Refusal("homebrew-nothing-found")
    if sum(len(sheet.lines) for sheet in sheets) > limits.FILE_ROWS:
        raise Refusal("homebrew-too-many-rows", limit=limits.FILE_ROWS)
    if any(any(sheet.header.cells[limits.COLUMNS :]) for sheet in sheets):
        raise Refusal("homebrew-too-many-columns", limit=limits.COLUMNS)
    return Contents(sheets, guess)


def _sheets(text: str, name: str, ships: Vocabulary) -> list[Sheet]:
    if documents.is_json(text) or (name.endswith(".json") and text.lstrip().startswith("[")):
        return documents.read_json(text)
    if name.endswith(".toml"):
        return documents.read_toml(text)
    # A list whose title is in square brackets starts as TOML does.
    return read_grids(text, ships) or (documents.read_toml(text) if documents.is_toml(text) else [])
