"""YAML as people mean it. Import this where it is used: PyYAML is large, and seldom needed."""

import re
from typing import Any

import yaml

from rules.core.limits import LIMITS
from rules.homebrew import limits
from rules.homebrew.readers.nesting import check_depth, without_repeats
from rules.words import Refusal


def load(text: str) -> Any:
    """Raise ValueError for bad syntax."""
    try:
        return _load(text)
    except yaml.YAMLError as error:
        raise ValueError(str(error).replace('in "<unicode string>",', "at")) from None


def dump(data: Any) -> bytes:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, encoding="utf-8")


def _load(text: str) -> Any:
    levels = 0
    for count, event in enumerate(yaml.parse(text, _PlainLoader)):
        levels += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        check_depth(levels)
        if count > limits.VALUES:
            raise Refusal("homebrew-too-many-rows", limit=limits.FILE_ROWS)
    found = [data for data in yaml.load_all(text, _PlainLoader) if data]
    return found[0] if len(found) == 1 else found


class _PlainLoader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    """Knows text, whole numbers and null. YAML's own rules make False of `No`, and 8 of `010`."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[str, Any]:
        if not all(isinstance(label, yaml.ScalarNode) for label, _ in node.value):
            raise ValueError(f"a key must be plain text, near line {node.start_mark.line + 1}")
        return without_repeats(
            (label.value, self.construct_object(value, deep)) for label, value in node.value
        )


_PlainLoader.add_implicit_resolver("!whole", re.compile(r"(?:0|-?[1-9][0-9]{0,11})$"), list("-0123456789"))
_PlainLoader.add_implicit_resolver("!nothing", re.compile(r"(?:null|~|)$"), ["n", "~", ""])
_PlainLoader.add_constructor("!whole", lambda loader, node: int(loader.construct_scalar(node)))
_PlainLoader.add_constructor("!nothing", lambda _loader, _node: None)


class _Dumper(yaml.SafeDumper):
    """Writes prose and maps as blocks, in which no mark needs quoting."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        is_block = "\n" in text or len(text) > LIMITS.name
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if is_block else None)


_Dumper.add_representer(str, _Dumper.represent_text)
