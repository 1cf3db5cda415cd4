"""Parse each Fluent message when it is first said. Parsed, one takes several times the room of its source."""

import re
from threading import Lock

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

# A message or a term runs from its name to the next name or comment at the start of a line.
_NAME = r"-?[a-zA-Z][\w-]*"
_ENTRY = re.compile(rf"^({_NAME}) *=.*(?:\n(?!#|{_NAME} *=).*)*", re.MULTILINE)
_QUOTED = re.compile(rf"[{{(,]\s*({_NAME})")  # every name that an entry may quote, and some other words


class LazyBundle:
    """Safe to use from several threads. Of two entries with one name, the first that parses is used."""

    def __init__(self, language: str) -> None:
        self._bundle = FluentBundle([language], use_isolating=False)
        self._unparsed: dict[str, str] = {}
        self._lock = Lock()

    def add(self, source: str) -> None:
        with self._lock:
            for entry in _ENTRY.finditer(source):
                self._unparsed[entry[1]] = f"{self._unparsed.get(entry[1], '')}{entry[0]}\n"

    def __contains__(self, key: str) -> bool:
        with self._lock:
            self._parse(key)
        return self._bundle.has_message(key)

    def format(self, key: str, values: dict[str, str | int]) -> str:
        """Fill a message. A missing key or value is a bug, so it raises."""
        if key not in self or (pattern := self._bundle.get_message(key).value) is None:
            raise LookupError(f"no text for {key!r}")
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"cannot format {key!r}: {errors}")
        return str(text)

    def _parse(self, name: str) -> None:
        if source := self._unparsed.pop(name, None):
            self._bundle.add_resource(FluentParser(with_spans=False).parse(source))
            for quoted in _QUOTED.findall(source):
                self._parse(quoted)
