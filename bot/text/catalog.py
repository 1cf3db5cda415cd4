"""Load one language's Fluent files, and put phrases into its words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar, cast

from bot.text.bundle import LazyBundle
from bot.text.render import Mentions, Writer
from rules.words import Check, Joined, Modifier, Phrase, Value, say

V = TypeVar("V", bound=Value)

# Fluent refuses a value, or a branch, of over 2,500 characters, and a list of forty ships is longer.
# So a value too long to select a branch goes through as a marker, and is put in afterwards.
_LONGEST_SELECTOR = 60
_MARKER = re.compile("\ue002(.+?)\ue002")
_NO_MENTIONS = Mentions()


class Catalog:
    """Every `.ftl` file under one language's folder. What a translation lacks is said in English."""

    def __init__(self, language: str = "en") -> None:
        self.language = language
        self._bundle = LazyBundle(language)
        for folder in dict.fromkeys((language, "en")):
            for source in sources(folder):
                self.extend(source.read_text(encoding="utf-8"))

    def __reduce__(self) -> tuple[type["Catalog"], tuple[str]]:
        """Another process loads the files for itself."""
        return Catalog, (self.language,)

    def extend(self, source: str) -> None:
        self._bundle.add(source)

    def __contains__(self, key: str) -> bool:
        return key in self._bundle

    def markdown(self, value: Value, mentions: Mentions = _NO_MENTIONS) -> str:
        return Writer(self._format, mentions, marked=True).finish(value)

    def plain(self, value: Value) -> str:
        """For labels, charts, files and the console."""
        return Writer(self._format, _NO_MENTIONS, marked=False).finish(value)

    def legible(self, value: V) -> V:
        """Return a stored line as it is, or as its key and values where this release has no sentence."""
        return cast(V, self._legible(value))

    def _legible(self, value: Value) -> Value:
        match value:
            case Phrase():
                try:
                    self.markdown(value)
                except LookupError:
                    parts = (Joined((name, self._legible(part)), " ") for name, part in value.values.items())
                    return say("line-unworded", name=value.key, values=tuple(parts))
            case tuple():
                return tuple(map(self._legible, value))
            case Joined():
                return replace(value, parts=self.legible(value.parts))
            case Check():
                return replace(value, modifiers=self.legible(value.modifiers))
            case Modifier():
                return replace(value, reason=self.legible(value.reason))
        return value

    def _format(self, key: str, values: Mapping[str, str | int]) -> str:
        held = {
            name: value
            for name, value in values.items()
            if isinstance(value, str) and (len(value) > _LONGEST_SELECTOR or "\ue002" in value)
        }
        markers = {name: f"\ue002{name}\ue002" for name in held}
        text = self._bundle.format(key, {**values, **markers})
        return _MARKER.sub(lambda marker: held[marker[1]], text) if held else text


def sources(language: str) -> Iterator[Traversable]:
    folders = [files(__package__) / language]
    for folder in folders:
        for item in sorted(folder.iterdir(), key=lambda item: item.name):
            if item.is_dir():
                folders.append(item)
            elif item.name.endswith(".ftl"):
                yield item
