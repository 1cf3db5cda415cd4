"""Parse JSON, TOML and YAML into plain lists and dictionaries, within limits."""

import json
import re
import tomllib
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from rules.homebrew import limits
from rules.homebrew.readers.nesting import check_depth, depth, too_nested, without_repeats
from rules.words import Refusal

_STRING = r'"(?:[^"\\]|\\.)*+"?'
_JSON_START = re.compile(r'(?:\s|//[^\n]*+)*+(?:\{|\[\s*+(?:[{"]|\[\s*+["0-9]|\]\s*$))')
_JSON_SLACK = re.compile(rf"({_STRING})|//[^\n]*+|/\*[^*]*+\*/|,(?=\s*+[\]}}])")
_TOML_START = re.compile(
    r"(?:\s|#[^\n]*+)*+(?:\[\[?[^\n\]]++\]\]?(?:\s|#[^\n]*+)*+)*+"
    r"(?!sep=)(?:[\w.'-]++|\"[^\"\n]*+\") *+= *+[\"'\[{0-9]"
)
_TOML_TEXT = re.compile(rf"{_STRING}|'[^'\n]*+'?|#[^\n]*+")
_DOTTED_KEY = re.compile(rf"\.(?:[\w\s-]*+\.){{{limits.NESTING}}}")
_YAML_KEY = re.compile(
    r"^(?:_id|_key|_stats|- roll|- name):|^(?:rows|results|tables|ships): *\n *(?:- )?[a-z]+:", re.MULTILINE
)
_TOML_ROWS = re.compile(r"^(?:rows|roll|result|name) *= *[\"\[]", re.MULTILINE)
_SPACE = re.compile(r"\s*")
_DEPTHS = {"[": 1, "{": 1, "]": -1, "}": -1}


def parse(text: str, file_name: str) -> Any:
    """Return what a document holds, or None if the text is not one."""
    if _JSON_START.match(text) or (file_name.endswith(".json") and text.lstrip().startswith("[")):
        return _checked("JSON", _json, text)
    if file_name.endswith(".toml"):
        return _checked("TOML", _toml, text)
    if file_name.endswith((".yaml", ".yml")) or (_YAML_KEY.search(text) and not file_name.endswith(".md")):
        return _checked("YAML", _yaml, text)
    if _TOML_START.match(text):
        try:
            return _checked("TOML", _toml, text)
        except Refusal:
            if _TOML_ROWS.search(text):  # or else it is a list such as "1 = 2d6 eels", or under "die = d6"
                raise
    return None


def _nesting(text: str) -> int:
    """How deep the brackets of some JSON go. Ask before parsing, which recurses."""
    brackets = re.sub(rf'{_STRING}|[^"\[\]{{}}]+', "", text)
    return max(accumulate(map(_DEPTHS.__getitem__, brackets)), default=0)


def _checked(name: str, parser: Callable[[str], Any], text: str) -> Any:
    try:
        data = parser(text.replace("\u00a0", " "))
    except ValueError as error:
        cause = " ".join(str(error).split())
        raise Refusal("homebrew-syntax", format=name, cause=cause[:200]) from None
    except RecursionError:  # brackets that a multi-line string hid from the count
        raise too_nested() from None
    depth(data)
    return data if isinstance(data, list | dict) else []


def _json(text: str) -> Any:
    """Comments and trailing commas are let pass, as people write them. So is an object on each line."""
    text = _JSON_SLACK.sub(r"\1", _JSON_SLACK.sub(r"\1", text)).rstrip()
    check_depth(_nesting(text))
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=without_repeats)
    found, at = list[Any](), 0
    while at < len(text) and (not found or text.startswith("{", _skip_space(text, at))):
        data, at = decoder.raw_decode(text, _skip_space(text, at))
        found.append(data)
        limits.check_rows(len(found))
    if at < len(text):
        raise json.JSONDecodeError("Extra data", text, at)
    return found[0] if len(found) == 1 else found


def _skip_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


def _toml(text: str) -> Any:
    bare = _TOML_TEXT.sub("", text)
    if _nesting(bare) > limits.NESTING or _DOTTED_KEY.search(bare):
        raise too_nested()
    return tomllib.loads(text)


def _yaml(text: str) -> Any:
    from rules.homebrew.readers import plain_yaml

    return plain_yaml.load(text)
