"""The parts of a formula. A bare `int` is a constant."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias


class Handful(NamedTuple):
    """Like dice, of which the highest or lowest `keep` count."""

    dice: int
    sides: int
    keep: int
    highest: bool = True


class Step(NamedTuple):
    """One operation. Division rounds down."""

    left: Node
    sign: str
    right: Node


Node: TypeAlias = int | Handful | Step
