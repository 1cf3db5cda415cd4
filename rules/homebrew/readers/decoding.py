"""Turn a file's bytes into text, whatever saved it.

The libraries that guess encodings judge a text as a whole, and go wrong on a short English table with
a few foreign names in it. This looks only at the words that the code pages disagree on.
"""

import codecs
import re
import unicodedata
from contextlib import suppress
from functools import cache

from rules.words import Refusal

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_SAMPLE = 50_000

_SIGNS = " –—‘’‚“”„«»…×°€£§•½№¿¡\u00a0、。，！？・「」"
_WESTERN = ("àâæçéèêëîïôœùûü", "äöüßé", "áéíñóúü", "áâãàçéêíóôõú", "àèéìòù", "åäöé", "åæøé")
_CENTRAL = ("áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ")
_CYRILLIC = ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ",)


def _everyday(encoding: str, *leads: range) -> tuple[str]:
    """The characters that a two-byte code page puts under these first bytes."""
    pairs = (bytes([lead, trail]) for span in leads for lead in span for trail in range(0x40, 0xFF))
    letters = (pair.decode(encoding, "ignore") for pair in pairs if pair[1] > 0xA0 or pair[0] < 0xA0)
    return ("".join(letters),)


@cache
def _code_pages() -> dict[str, tuple[str, ...]]:
    """Each with the alphabets that are written in it. The earlier wins a tie."""
    return {
        "windows-1252": _WESTERN,
        "windows-1250": _CENTRAL,
        "windows-1251": _CYRILLIC,
        "iso-8859-2": _CENTRAL,
        "koi8-r": _CYRILLIC,
        "cp866": _CYRILLIC,
        "cp949": _everyday("cp949", range(0xB0, 0xC9)),
        "gbk": _everyday("gbk", range(0xB0, 0xD8)),
        "cp932": _everyday("cp932", range(0x82, 0x84), range(0x88, 0x99)),
        "macintosh": _WESTERN,
        "cp850": _WESTERN,
        "cp852": _CENTRAL,
    }


def decode(data: bytes) -> tuple[str, str | None]:
    """Return the text with plain line ends, and the name of its encoding if that had to be guessed."""
    if data.startswith(_NOT_TEXT):
        raise Refusal("homebrew-not-text")
    text, guess = _unicode(data), None
    if text is None:
        text, guess = _guess(data)
    if len(_CONTROLS.findall(text, 0, _SAMPLE)) > 2 + min(len(text), _SAMPLE) // 20:
        raise Refusal("homebrew-not-text")
    return re.sub("\r{1,2}\n|[\r\x85\u2028]", "\n", text), guess


def _unicode(data: bytes) -> str | None:
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    # Without its mark, UTF-16 shows by the zero beside every digit and separator.
    if marked is None and data.count(0) > len(data) // 10:
        marked = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(marked or "utf-8").replace("\ufeff", "")
    except UnicodeDecodeError:
        if marked:
            raise Refusal("homebrew-not-text") from None
        return None


def _guess(data: bytes) -> tuple[str, str]:
    readings = {}
    for name in _code_pages():
        with suppress(UnicodeDecodeError):
            readings[name] = data.decode(name)
    best = max(readings, key=lambda name: _likelihood(readings[name], _code_pages()[name]))
    return readings[best], best


def _likelihood(text: str, alphabets: tuple[str, ...]) -> float:
    """The share of the doubtful characters that stand in sound words of one language."""
    words = [word for word in re.findall(r"[A-Za-z\x80-\U0010ffff]+", text) if not word.isascii()][:200]
    words = [word[:50] for word in words]
    doubtful = sum(not letter.isascii() for word in words for letter in word)
    sound = [letter for word in words if _sound(word) for letter in word.lower() if not letter.isascii()]
    known = max(sum(letter in alphabet or letter in _SIGNS for letter in sound) for alphabet in alphabets)
    return known / max(doubtful, 1)


def _sound(word: str) -> bool:
    """A real word keeps to one script and one case, and a Latin one is not all accents."""
    for part in re.findall(r"[^\W\d]+", word):
        latin = {unicodedata.name(letter, "").startswith("LATIN") for letter in part}
        all_accents = latin == {True} and len(part) > 3 and not re.search("[A-Za-z]", part)
        if len(latin) > 1 or all_accents or not (part.isupper() or part[1:] == part[1:].lower()):
            return False
    return True
