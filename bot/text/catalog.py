"""Load the Fluent files and format one message."""

from collections.abc import Iterator, Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle, FluentResource, resolver

# Fluent caps each value at 2,500 characters, against hostile catalogs. Ours is our own, and a list of
# forty ships or of a file's faults is longer than that.
resolver.MAX_PART_LENGTH = 1_000_000


class Catalog:
    """Every `.ftl` file under one language's folder."""

    def __init__(self, language: str) -> None:
        self._bundle = FluentBundle([language], use_isolating=False)
        for source in sources(language):
            self.extend(source.read_text(encoding="utf-8"))

    def extend(self, source: str) -> None:
        self._bundle.add_resource(FluentResource(source))

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def format(self, key: str, values: Mapping[str, str | int]) -> str:
        """Fill a message. A missing key or value is a bug, so it raises."""
        if key not in self or (pattern := self._bundle.get_message(key).value) is None:
            raise LookupError(f"no text for {key!r}")
        text, errors = self._bundle.format_pattern(pattern, dict(values))
        if errors:
            raise LookupError(f"cannot format {key!r}: {errors}")
        return str(text)


def sources(language: str) -> Iterator[Traversable]:
    folders = [files(__package__) / language]
    for folder in folders:
        for item in sorted(folder.iterdir(), key=lambda item: item.name):
            if item.is_dir():
                folders.append(item)
            elif item.name.endswith(".ftl"):
                yield item


CATALOG = Catalog("en")
