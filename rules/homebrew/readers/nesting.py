"""Hold the lists and dictionaries of a document to their limits, whatever its syntax."""

from collections.abc import Iterable
from typing import Any

from rules.core.reading import echo
from rules.homebrew import limits
from rules.words import Refusal


def depth(data: Any) -> int:
    """Count the levels of a document. YAML's aliases can make a few lines stand for millions of values."""
    level, levels, values, letters = [data], 0, 0, 0
    while level := [each for each in level if isinstance(each, list | dict)]:
        levels, values = levels + 1, values + sum(map(len, level))
        check_depth(levels)
        if values > limits.VALUES or letters > limits.FILE_BYTES:
            raise Refusal("homebrew-too-many-rows", limit=limits.FILE_ROWS)
        level = [
            part for each in level for part in ([*each, *each.values()] if isinstance(each, dict) else each)
        ]
        letters += sum(len(each) for each in level if isinstance(each, str))
    if letters > limits.FILE_BYTES:
        raise Refusal("homebrew-too-large", limit=limits.FILE_BYTES // 1_000_000)
    return levels


def too_nested() -> Refusal:
    return Refusal("homebrew-too-nested", limit=limits.NESTING)


def check_depth(levels: int) -> None:
    if levels > limits.EXPORT_NESTING:
        raise too_nested()


def without_repeats(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise Refusal("homebrew-key-twice", name=echo(name))
        found[name] = value
    return found
