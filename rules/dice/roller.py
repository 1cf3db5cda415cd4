"""Throw dice on an injected generator, and keep every face."""

from random import Random

from rules.dice.formula import Formula
from rules.dice.outcomes import OPERATIONS
from rules.dice.parser import parse
from rules.dice.tree import Handful, Node
from rules.words import Pool, Roll


class Dice:
    """Each face is one `rng.randint(1, sides)`, left to right. `faces` holds each (sides, face) in order."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.faces: list[tuple[int, int]] = []

    def roll(self, formula: Formula | str) -> Roll:
        if isinstance(formula, str):
            formula = parse(formula)
        pools: list[Pool] = []
        total = self._evaluate(formula.tree, pools)
        return Roll(formula.text, total, tuple(pools))

    def die(self, sides: int) -> Roll:
        pools: list[Pool] = []
        face = self._throw_handful(Handful(1, sides, 1), pools)
        return Roll(f"1d{sides}", face, tuple(pools))

    def _evaluate(self, node: Node, pools: list[Pool]) -> int:
        if isinstance(node, int):
            return node
        if isinstance(node, Handful):
            return self._throw_handful(node, pools)
        left, sign, right = node
        first = self._evaluate(left, pools)
        return OPERATIONS[sign](first, right if isinstance(right, int) else self._evaluate(right, pools))

    def _throw_handful(self, handful: Handful, pools: list[Pool]) -> int:
        dice, sides, keep, highest = handful
        faces: tuple[int, ...] = ()
        for _ in range(dice):
            face = self._rng.randint(1, sides)
            self.faces.append((sides, face))
            faces += (face,)
        if keep == dice:
            pools.append(Pool(sides, faces))
            return sum(faces)
        ranked = sorted(range(dice), key=faces.__getitem__, reverse=highest)
        pools.append(Pool(sides, faces, tuple(sorted(ranked[keep:]))))
        return sum(map(faces.__getitem__, ranked[:keep]))
