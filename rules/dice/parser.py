"""Read a formula.

sum     = product, { ("+" | "-"), product }
product = factor, { ("*" | "x" | "/"), factor }
factor  = { "+" | "-" }, ( dice | number | "(", sum, ")" )
"""

import re
from functools import lru_cache
from typing import TypeAlias

from rules.dice import limits
from rules.dice.formula import Formula
from rules.dice.outcomes import OPERATIONS
from rules.dice.spelling import DIE_LETTER, NUMBER, SIDES, fold, tidy, to_int
from rules.dice.tree import Handful, Node, Step
from rules.words import Refusal

# A count may stand apart from its die ("2 d6"), unless it clings to a sign: "d20+5 d6" is not d20+5d6.
_OPERAND = re.compile(
    rf"""\ *(?:
        (?P<dice>(?<![-+*/x]){NUMBER}\ +|{NUMBER})?{DIE_LETTER}\ *(?P<sides>{SIDES})
        (?:(?P<choice>\ *[kd][hl](?![^\W0-9x])|k(?=[0-9]))(?P<chosen>[0-9]*))?
        | (?P<number>{NUMBER})
        | \(
    )""",
    re.VERBOSE,
)
_SIGNS = re.compile(r"(?: *[-+])+")
# An x is a sign only before an operand: "d20 xebec" is a die and a label.
_TIMES = re.compile(rf" *([*/]|x(?= *(?:[-+(0-9]|{DIE_LETTER} *[0-9%]|$)))")
_CLOSE = re.compile(r" *\)")

# A node with its canonical text, its lowest total and its highest.
_Part: TypeAlias = tuple[Node, str, int, int]


@lru_cache(maxsize=1024)
def parse(text: str) -> Formula:
    """Read a formula and nothing else."""
    formula, rest = parse_start(tidy(text))
    if rest:
        raise not_understood(rest)
    return formula


def parse_start(text: str) -> tuple[Formula, str]:
    """Read the formula that opens a tidy text. Return it and the rest, as typed."""
    parser = _Parser(text)
    tree, canonical, lowest, highest = parser.read_sum(depth=0)
    if len(canonical) > limits.LENGTH:
        raise Refusal("dice-too-long", limit=limits.LENGTH)
    return Formula(canonical, lowest, highest, parser.dice, tree), text[parser.at :]


def not_understood(rest: str) -> Refusal:
    return Refusal("dice-not-understood", text=rest.strip())


class _Parser:
    __slots__ = ("at", "dice", "text", "typed")

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = fold(typed)
        self.at = 0
        self.dice = 0

    def read_sum(self, depth: int) -> _Part:
        sign = self._read_sign()
        total = self._read_product(depth)
        if sign == "-":
            total = _negate(total)
        while sign := self._read_sign():
            total = _combine(total, sign, self._read_product(depth))
        return total

    def _read_sign(self) -> str:
        """Fold a run of signs into one, or none."""
        if not (signs := _SIGNS.match(self.text, self.at)):
            return ""
        self.at = signs.end()
        return "-" if signs[0].count("-") % 2 else "+"

    def _read_product(self, depth: int) -> _Part:
        product = self._read_operand(depth)
        while times := _TIMES.match(self.text, self.at):
            self.at = times.end()
            negative = self._read_sign() == "-"
            factor = self._read_operand(depth)
            product = _combine(
                product, "/" if times[1] == "/" else "*", _negate(factor) if negative else factor
            )
        return product

    def _read_operand(self, depth: int) -> _Part:
        if not (operand := _OPERAND.match(self.text, self.at)):
            raise self._stuck("dice-unfinished")
        self.at = operand.end()
        dice, sides, choice, chosen, digits = operand.groups()
        if sides:
            return self._take_dice(to_int(dice) if dice else 1, sides, choice, chosen)
        if digits:
            number = to_int(digits)
            return _bound(number, str(number), number, number)
        return self._read_brackets(depth + 1)

    def _read_brackets(self, depth: int) -> _Part:
        if depth > limits.NESTING:
            raise Refusal("dice-too-deep", limit=limits.NESTING)
        node, text, lowest, highest = self.read_sum(depth)
        if not (close := _CLOSE.match(self.text, self.at)):
            raise self._stuck("dice-unclosed")
        self.at = close.end()
        return node, f"({text})" if isinstance(node, Step) else text, lowest, highest

    def _take_dice(self, dice: int, faces: str, choice: str | None, chosen: str) -> _Part:
        sides = 100 if faces == "%" else to_int(faces)
        self.dice += dice
        if self.dice > limits.DICE:
            raise Refusal("dice-too-many", limit=limits.DICE)
        if not dice:
            raise Refusal("dice-none")
        if not 1 <= sides <= limits.SIDES:
            raise Refusal("dice-sides", limit=limits.SIDES)
        keep, highest = _choose(dice, choice.strip(), chosen) if choice else (dice, True)
        suffix = "" if keep == dice else f"k{'h' if highest else 'l'}{keep}"
        return Handful(dice, sides, keep, highest), f"{dice}d{sides}{suffix}", keep, keep * sides

    def _stuck(self, key_at_end: str) -> Refusal:
        rest = self.typed[self.at :]
        return not_understood(rest) if rest else Refusal(key_at_end, text=self.typed)


def _choose(dice: int, choice: str, chosen: str) -> tuple[int, bool]:
    """How many dice count, and whether the highest. To drop the lowest is to keep the highest."""
    number = int(chosen or 1)
    keep = number if choice.startswith("k") else dice - number
    if not 1 <= keep <= dice:
        raise Refusal("dice-keep", dice=dice)
    return keep, choice in {"k", "kh", "dl"}


def _negate(part: _Part) -> _Part:
    node, text, lowest, highest = part
    return Step(0, "-", node), f"-{text}", -highest, -lowest


def _combine(left: _Part, sign: str, right: _Part) -> _Part:
    first, first_text, first_low, first_high = left
    second, second_text, low, high = right
    if sign == "+":
        lowest, highest = first_low + low, first_high + high
    elif sign == "-":
        lowest, highest = first_low - high, first_high - low
    elif sign == "/" and low <= 0 <= high:
        raise Refusal("dice-zero-divisor", text=second_text)
    else:
        corners = [OPERATIONS[sign](a, b) for a in (first_low, first_high) for b in (low, high)]
        lowest, highest = min(corners), max(corners)
    return _bound(Step(first, sign, second), f"{first_text}{sign}{second_text}", lowest, highest)


def _bound(node: Node, text: str, lowest: int, highest: int) -> _Part:
    if lowest < -limits.MAGNITUDE or highest > limits.MAGNITUDE:
        raise Refusal("dice-too-large", limit=limits.MAGNITUDE)
    return node, text, lowest, highest
