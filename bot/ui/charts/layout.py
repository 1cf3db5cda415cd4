"""Decide where figures and names go, so that none covers another.

A name stands beside its figure. One that is too long, or finds no room, becomes a number on the figure
and a line of the key.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from bot.text import Catalog
from bot.ui.charts.geometry import Box, Viewport, bearing_to, step
from bot.ui.charts.lettering import BODY, make_legible, measure, word
from bot.ui.charts.tokens import BADGE, SLIMNESS, Figure
from rules.core.charts import Mark, Point, Token
from rules.words import Phrase, say

LABEL_HEIGHT = 52
LABEL_LEAD = 50  # room for the emblem
_LABEL_TAIL = 16
_FEW = 6
_WIDEST_AMONG_FEW, _WIDEST = 760, 470
_MOST_LABELS = 16
_SMALLEST, _SMALLEST_NUMBERED = 66, 88
_BEARINGS = (0, 180, 90, 270, 45, 135, 315, 225, 20, 160, 340, 200, 70, 110, 290, 250)
_GAPS = (14, 36, 70, 120, 180)


class Label(NamedTuple):
    figure: Figure
    box: Box


@dataclass(frozen=True, slots=True)
class Layout:
    figures: list[Figure]
    labels: list[Label]
    badges: list[tuple[Figure, Point]]

    @property
    def caveat(self) -> Phrase | None:
        """What the reader should know of any liberty taken with the scale."""
        if any(math.dist(each.at, each.true) > each.beam for each in self.figures):
            return say("chart-spread")
        symbols = (each.subject for each in self.figures if not each.to_scale)
        return (
            say("chart-enlarged") if any(isinstance(each, Token) and each.size for each in symbols) else None
        )


def lay_out(
    subjects: Sequence[Token | Mark], view: Viewport, symbol: float, catalog: Catalog, *, pinned: bool = False
) -> Layout:
    """`symbol` is the length, in pixels, that suits a hull which is not drawn to scale.

    With `pinned`, figures may overlap: on a real map, one that was moved would stand on the wrong shore.
    """
    names = [name_subject(catalog, subject, index) for index, subject in enumerate(subjects, 1)]
    crowded = len(subjects) > _MOST_LABELS
    widest = _WIDEST_AMONG_FEW if len(subjects) <= _FEW else _WIDEST
    keyed = {index for index, name in enumerate(names) if crowded or measure(name, BODY) > widest}
    routes = [
        box for subject in subjects if isinstance(subject, Token) for box in _cover_routes(subject, view)
    ]
    while True:
        numbers = {index: number for number, index in enumerate(sorted(keyed), 1)}
        sized = [
            _size(each, names[index], numbers.get(index), view, symbol) for index, each in enumerate(subjects)
        ]
        figures = sized if pinned else _spread(sized, view.box)
        labels, homeless = _label(figures, routes, view.box.grown(-8))
        if not homeless:
            return Layout(figures, labels, _pin_badges(figures))
        keyed |= homeless


def name_subject(catalog: Catalog, subject: Token | Mark, index: int) -> str:
    name = make_legible(subject.name)
    if not any(map(str.isalnum, name)):
        name = word(
            catalog, "unlettered-ship" if isinstance(subject, Token) else "unlettered-place", number=index
        )
    if isinstance(subject, Token) and subject.state != "fit":
        return word(catalog, subject.state, name=name, creature=subject.creature)
    return word(catalog, "hidden", name=name) if subject.hidden else name


def _size(subject: Token | Mark, name: str, number: int | None, view: Viewport, symbol: float) -> Figure:
    at = view.locate(subject.at)
    if isinstance(subject, Mark):
        width = 2.4 * BADGE if number else 34
        return Figure(subject, name, at, at, width, width, number=number)
    smallest = _SMALLEST_NUMBERED if number else _SMALLEST
    if subject.size and subject.size[0] * view.scale >= smallest:
        length, beam = (extent * view.scale for extent in subject.size)
        return Figure(subject, name, at, at, length, beam, to_scale=True, number=number)
    length = smallest if subject.size else max(symbol, smallest)
    return Figure(subject, name, at, at, length, length * SLIMNESS, number=number)


def _spread(figures: list[Figure], sea: Box) -> list[Figure]:
    """Move each symbol that would cover another to the nearest clear water. Hulls to scale stay put."""
    berthed = [figure for figure in figures if figure.to_scale]
    spread = []
    for figure in figures:
        if not figure.to_scale:
            figure = replace(figure, at=_find_berth(figure, berthed, sea))
            berthed.append(figure)
        spread.append(figure)
    return spread


def _find_berth(figure: Figure, berthed: list[Figure], sea: Box) -> Point:
    x, y = figure.true
    own = [((at[0] - x, at[1] - y), radius) for at, radius in figure.discs]
    taken = [disc for other in berthed for disc in other.discs]
    # Moving straight away from her nearest neighbour keeps the bearing between them true.
    nearest = min((other.true for other in berthed), key=lambda at: math.dist(at, (x, y)), default=(x, y))
    for spot in _spiral(figure.true, bearing_to(nearest, figure.true)):
        if sea.holds(Box.around(spot, figure.length, figure.length)) and all(
            math.dist((spot[0] + east, spot[1] + south), other) >= radius + room
            for (east, south), radius in own
            for other, room in taken
        ):
            return spot
    return figure.true


def _pin_badges(figures: list[Figure]) -> list[tuple[Figure, Point]]:
    """Hulls to scale may lie too close for their numbers, which then slide along the keel."""
    badges: list[tuple[Figure, Point]] = []
    for figure in figures:
        if figure.number:
            spots = _spiral(figure.at, figure.heading or 0)
            clear = (spot for spot in spots if all(math.dist(spot, at) >= 2.5 * BADGE for _, at in badges))
            badges.append((figure, next(clear, figure.at)))
    return badges


def _spiral(centre: Point, away: float) -> Iterator[Point]:
    yield centre
    for distance in range(6, 72, 6):
        for turn in (0, 25, -25):
            yield step(centre, away + turn, distance)
    for distance in range(40, 700, 30):
        for turn in range(0, 360, 15):
            yield step(centre, away + turn, distance)


def _cover_routes(token: Token, view: Viewport) -> Iterator[Box]:
    for route in (token.track, token.preview):
        for start, end in pairwise(map(view.locate, route)):
            bearing = bearing_to(start, end)
            for distance in range(0, int(math.dist(start, end)) + 1, 40):
                yield Box.around(step(start, bearing, distance), 16, 16)
    if token.preview:
        yield Box.around(view.locate(token.preview[-1]), 100, 100)


def _label(figures: list[Figure], routes: list[Box], sea: Box) -> tuple[list[Label], set[int]]:
    taken = [box for figure in figures for box in figure.footprint]
    labels, homeless = [], set()
    for index, figure in enumerate(figures):
        if figure.number:
            continue
        if box := _find_room(figure, taken, routes, sea):
            labels.append(Label(figure, box))
            taken += [box.grown(5), *_cover_leader(figure, box)]
        else:
            homeless.add(index)
    return labels, homeless


def _find_room(figure: Figure, taken: list[Box], routes: list[Box], sea: Box) -> Box | None:
    """Take the nearest free spot with a clear line to her, and off the routes if that can be had close by."""
    own = figure.footprint
    others = [box for box in taken if box not in own and not box.meets_any(own)]
    fallback = None
    for gap in _GAPS:
        for box in _surround(figure, gap):
            if not sea.holds(box) or box.meets_any(taken):
                continue
            if any(part.meets_any(others) for part in _cover_leader(figure, box)):
                continue
            if not box.meets_any(routes):
                return box
            fallback = fallback or box
        if fallback and gap > LABEL_HEIGHT:
            break
    return fallback


def _surround(figure: Figure, gap: float) -> Iterator[Box]:
    width = LABEL_LEAD + measure(figure.name, BODY) + _LABEL_TAIL
    own = figure.footprint
    for bearing in _BEARINGS:
        east, south = step((0, 0), bearing, 1)
        reach = max(
            (box.centre[0] - figure.at[0]) * east + (box.centre[1] - figure.at[1]) * south + box.width / 2
            for box in own
        )
        x, y = step(figure.at, bearing, reach + gap)
        sideways, upright = (max(-1, min(1, 1.5 * way)) for way in (east, south))
        yield Box.around((x + sideways * width / 2, y + upright * LABEL_HEIGHT / 2), width, LABEL_HEIGHT)


def _cover_leader(figure: Figure, label: Box) -> list[Box]:
    end = label.nearest(figure.at)
    bearing, length = bearing_to(figure.at, end), int(math.dist(figure.at, end))
    return [Box.around(step(figure.at, bearing, way), 4, 4) for way in range(length, int(figure.beam), -24)]
