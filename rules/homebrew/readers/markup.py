"""Take the marks off a piece of Markdown or HTML, and leave the words."""

import re
from collections.abc import Iterable
from functools import cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from rules.homebrew import limits
from rules.words import Refusal

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKED = re.compile(r"[*_`~&<\\]|\]\(")
_TIMES = re.compile(r"(?<=[0-9%)])\*(?=[0-9(]|[dD][0-9])")  # two of these in a cell are no emphasis
_INLINE_ROLL = re.compile(r"dice(?:-mod|[+-])?: *([^|]*).*", re.DOTALL)  # Obsidian's Dice Roller
_BREAKS = frozenset(("br", "p", "div", "li", "tr", "td", "th", "hr", "blockquote", "h1", "h2", "h3", "h4"))
_STYLES = frozenset(
    ("a", "b", "i", "u", "s", "em", "strong", "span", "font", "sub", "sup", "small", "mark", "img")
)
_COMMENT = re.compile(r"<!--[^<>]*>")
# A bracket that opens no whole tag. From each of these `HTMLParser` would search the rest of the text.
_STRAY = re.compile(r"""<(?!/?[a-zA-Z](?:[^<>"']|"[^<"]*+"|'[^<']*+')*+>)""")
_TAG = re.compile(r"</?(\w+)")


def check_marks(texts: Iterable[str]) -> None:
    """The time that Markdown takes to parse goes by its marks."""
    if sum(text.count(mark) for text in texts for mark in "*_`~&<\\[") > limits.MARKS:
        raise Refusal("homebrew-too-much-markup", limit=limits.MARKS)


def from_markdown(text: str) -> str:
    """One that is too long is left as it is, to be refused."""
    if len(text) > limits.MARKUP or not _MARKED.search(text):
        return text.strip()
    words = []
    for token in _markdown().parseInline(_TIMES.sub(r"\\*", text))[0].children or ():
        if token.type == "code_inline":
            words.append(_INLINE_ROLL.sub(r"\1", token.content.replace("\\*", "*")).strip())
        elif token.type == "html_inline":
            words.append(_tag_as_text(token.content))
        elif token.type in ("text", "text_special"):
            words.append(token.content)
    return "".join(words).strip()


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # large, and seldom needed

    return MarkdownIt("commonmark", {"maxNesting": 5}).enable("strikethrough")


def _tag_as_text(tag: str) -> str:
    """What is no tag that we know is a GM's own angle brackets: "<name> waves"."""
    name = match[1].lower() if (match := _TAG.match(tag)) else None
    return " " if name in _BREAKS else "" if name is None or name in _STYLES else tag


def from_html(text: str) -> str:
    if len(text) > limits.MARKUP:
        return text
    parser = _Words()
    parser.feed(_STRAY.sub("&lt;", _COMMENT.sub("", text)))
    parser.close()
    return " ".join("".join(parser.words).split())


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.words.append(" " * (tag in _BREAKS))
        self._unseen = tag in ("script", "style")

    def handle_endtag(self, tag: str) -> None:
        self.words.append(" " * (tag in _BREAKS))
        self._unseen = False

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.words.append(data)
