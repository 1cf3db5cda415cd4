"""Find the dice in a sentence, such as a row of an encounter table."""

import re

from rules.dice import limits
from rules.dice.formula import Formula
from rules.dice.parser import parse
from rules.dice.spelling import DIE_LETTER, NUMBER, SIDES, fold
from rules.words import Refusal

_DICE = rf"(?:[0-9]+|(?<![0-9]-)[0-9]{{1,2}} )?{DIE_LETTER}{SIDES}(?:[kd][hl][0-9]*|k[0-9]+)?"
_TERM = rf"\({{0,{limits.NESTING}}}(?:{_DICE}|{NUMBER})\){{0,{limits.NESTING}}}"
_RUN = re.compile(rf"(?<![\w/])(?<![0-9][.,]){_TERM}(?:(?: ?[-+*x] ?|/){_TERM})*")
_DIE = re.compile(DIE_LETTER)
# What shows that a run is only the start of a word, a decimal or a file's name.
_RUNS_ON = re.compile(r"\w|\.[0-9a-z]|,[0-9]+(?![0-9dkw])")
# Punctuation that folds to a sign: a long dash or a dot between clauses, or a dash after a row's number.
_PUNCTUATION = re.compile(r"—|(?<= )·(?= )|(?<= )–(?= )")
_NUMBERING = re.compile(r"[0-9]+(?:-[0-9]+)? - ?|[0-9]+-[0-9]+ ")


def find(text: str) -> list[tuple[int, int, Formula]]:
    """List the (start, end, formula) of each formula with dice. One that breaks a limit stays prose."""
    folded = fold(_PUNCTUATION.sub(";", text))
    found = []
    at = 0
    while run := _RUN.search(folded, at):
        if numbering := _NUMBERING.match(folded, run.start()):
            at = numbering.end()
            continue
        start, at = _balance(folded, *run.span())
        if _DIE.search(folded, start, at) and not _RUNS_ON.match(folded, at):
            try:
                found.append((start, at, parse(folded[start:at])))
            except Refusal:
                continue
    return found


def _balance(text: str, start: int, end: int) -> tuple[int, int]:
    """Leave out the brackets that belong to the sentence."""
    opened: list[int] = []
    closes: dict[int, int] = {}
    for at in range(start, end):
        if text[at] == "(":
            opened.append(at)
        elif text[at] == ")":
            if not opened:
                end = at
                break
            closes[opened.pop()] = at
    if opened:
        start = opened[-1] + 1
    while closes.get(start) == end - 1:
        start, end = start + 1, end - 1
    return start, end
