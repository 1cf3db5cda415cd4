"""Points and boxes in pixels, where y runs down, and the way there from a chart's own units."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.core.charts import Point


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Box:
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def bounding(cls, points: Sequence[Point]) -> Box:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other: Box) -> bool:
        left, top, right, bottom = other
        return self.left <= left and self.top <= top and right <= self.right and bottom <= self.bottom

    def meets_any(self, others: Iterable[Box]) -> bool:
        left, top, right, bottom = self
        return any(left < r and x < right and top < b and y < bottom for x, y, r, b in others)

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)


class Viewport(NamedTuple):
    """Shows the chart's point `middle` at the centre of `box`, at `scale` pixels to the unit."""

    box: Box
    middle: Point
    scale: float

    def locate(self, point: Point) -> Point:
        x, y = self.box.centre
        return x + (point[0] - self.middle[0]) * self.scale, y - (point[1] - self.middle[1]) * self.scale


def step(start: Point, bearing: float, distance: float) -> Point:
    angle = math.radians(bearing)
    return start[0] + distance * math.sin(angle), start[1] - distance * math.cos(angle)


def bearing_to(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])) % 360


def place(shape: Iterable[Point], at: Point, across: float, along: float, bearing: float = 0) -> list[Point]:
    """Stretch, turn and move a shape given as (to starboard, ahead)."""
    sin, cos = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
    return [
        (at[0] + x * across * cos + y * along * sin, at[1] + x * across * sin - y * along * cos)
        for x, y in shape
    ]


def round_down(length: float) -> float:
    """The greatest of 1, 2, 5, 10, 20, 50 and so on that fits in `length`."""
    power = 10.0 ** math.floor(math.log10(length))
    return max((power * factor for factor in (2, 5) if power * factor <= length), default=power)
