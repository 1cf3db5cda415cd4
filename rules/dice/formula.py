"""A formula that has been read and found within the limits."""

from typing import NamedTuple

from rules.dice.outcomes import average
from rules.dice.tree import Node


class Formula(NamedTuple):
    """Made by `parse`. `text` is the canonical spelling, which parses to an equal formula."""

    text: str
    minimum: int
    maximum: int
    dice: int
    tree: Node

    @property
    def has_dice(self) -> bool:
        return self.dice > 0

    @property
    def mean(self) -> float:
        return average(self.tree)

    def __str__(self) -> str:
        return self.text
