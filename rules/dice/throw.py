"""Read what people type after `/roll`: a number of repeats, a formula and a label."""

import re
from dataclasses import dataclass

from rules.dice import limits
from rules.dice.formula import Formula
from rules.dice.parser import not_understood, parse_start
from rules.dice.spelling import DIE_LETTER, fold, tidy
from rules.words import Refusal

_DIE = rf"[0-9]*{DIE_LETTER}[0-9%]"
_REPEATS = re.compile(rf"([0-9]+)(?: *# *| +(?=\(*(?!0[0-9])[0-9]+{DIE_LETTER}[0-9%]))")
_MARKED_LABEL = re.compile(r" +# *| *# +")
_LABEL = re.compile(r"[,:;]? +")

# Words that were meant to change the total. Taken as a label, they would leave a plausible wrong number.
_MORE_FORMULA = re.compile(
    rf"""
    ^(?: [0-9]+(?![0-9]|st|nd|rd|th) | \(?\ *[-+*/]?\ *{_DIE} | \(\ *[-+*/x]?\ *[0-9]+\ *\) | [)!^%<>=.,±]
       | (?:keep|drop|reroll|explode|exploding|plus|minus|times|плюс|минус|mal|krát|twice)\b
       | (?:[kd][hl]|r[ora]?|e|mi|ma)[<>]?[0-9] )
    | (?:^|\bwith\ |\()(?:adv|dis|disadv|advantage|disadvantage)\b
    | [-+*/]\ *{_DIE} | \ [+*]\ +[0-9]
    """,
    re.VERBOSE,
)
# In "d20+5 100 feet", 100 may end the number or start the label.
_DOUBTFUL_THOUSANDS = re.compile(r"[-+] *[0-9]{1,3} (?!000)([0-9]{3})$")


@dataclass(frozen=True, slots=True)
class Throw:
    """A formula to roll `times` times, and what for."""

    formula: Formula
    times: int = 1
    label: str = ""


def read(text: str) -> Throw:
    text = tidy(text)
    times = 1
    if repeats := _REPEATS.match(fold(text)):
        times = int(repeats[1])
        if repeats.end() == len(text):
            raise Refusal("dice-unfinished", text=text)
        text = text[repeats.end() :]
    formula, rest = parse_start(text)
    _check_repeats(formula, times)
    return Throw(formula, times, _read_label(text.removesuffix(rest), rest) if rest else "")


def _check_repeats(formula: Formula, times: int) -> None:
    if not 1 <= times <= limits.REPEATS:
        raise Refusal("dice-repeats", limit=limits.REPEATS)
    if times * formula.dice > limits.DICE:
        raise Refusal("dice-too-many", limit=limits.DICE)
    if times * len(formula.text) > limits.LENGTH:
        raise Refusal("dice-repeats-too-long", limit=limits.LENGTH // len(formula.text))


def _read_label(head: str, rest: str) -> str:
    """A label stands apart from the formula. After a # it may say anything."""
    folded = fold(rest)
    if not (gap := _MARKED_LABEL.match(folded)):
        if not (gap := _LABEL.match(folded)):
            raise not_understood(rest)
        if _MORE_FORMULA.search(folded[gap.end() :].lower()):
            raise Refusal("dice-doubtful-label", text=rest[gap.end() :])
        if doubtful := _DOUBTFUL_THOUSANDS.search(fold(head)):
            raise Refusal("dice-doubtful-label", text=doubtful[1] + rest)
    label = " ".join(rest[gap.end() :].split())
    if len(label) > limits.LABEL:
        raise Refusal("dice-label-too-long", limit=limits.LABEL)
    return label
