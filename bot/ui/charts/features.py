"""The signs on a deck square. Each has its own shape, so that none depends on colour."""

from collections.abc import Collection
from functools import lru_cache

from PIL import Image

from bot.ui.charts.canvas import Canvas
from bot.ui.charts.geometry import place
from bot.ui.charts.palette import FLAME, PAPER, PLANK, SEAM, WATER, WHITE, YELLOW
from rules.core.charts import Feature, Point

# The state of the planks fills the square. What stands on them shares it.
_PLANKING: tuple[Feature, ...] = ("unsound", "damaged", "hole")
_STANDING: tuple[Feature, ...] = ("fire", "leak", "broken-mast", "mast", "weapon")
_SHARES: dict[int, tuple[Point, ...]] = {
    2: ((-0.2, -0.2), (0.2, 0.2)),
    3: ((0, -0.22), (-0.23, 0.22), (0.23, 0.22)),
    4: ((-0.23, -0.23), (0.23, -0.23), (-0.23, 0.23), (0.23, 0.23)),
    5: ((-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25), (0, 0)),
}

# fmt: off
_CRACK = ((-0.9, 0.8), (-0.2, 0.35), (-0.4, -0.1), (0.3, -0.25), (0.25, -0.6), (0.9, -0.85))
_HOLE = ((-0.85, 0.7), (-0.35, 0.65), (0, 0.92), (0.3, 0.62), (0.85, 0.8), (0.68, 0.25), (0.92, -0.1),
         (0.65, -0.35), (0.75, -0.85), (0.2, -0.66), (-0.15, -0.92), (-0.4, -0.6), (-0.88, -0.65), (-0.66, 0))
_FLAME = ((0.05, 1), (0.3, 0.35), (0.55, 0.6), (0.78, -0.15), (0.62, -0.68), (0.25, -0.92), (-0.25, -0.92),
          (-0.62, -0.68), (-0.78, -0.15), (-0.58, 0.45), (-0.36, 0.2))
_DROP = ((0, 1), (0.52, 0.12), (0.68, -0.28), (0.58, -0.66), (0.24, -0.92), (-0.24, -0.92), (-0.58, -0.66),
         (-0.68, -0.28), (-0.52, 0.12))
_BOLT = ((0, 0.95), (0.7, 0.1), (0.22, 0.1), (0.22, -0.85), (-0.22, -0.85), (-0.22, 0.1), (-0.7, 0.1))
# fmt: on


@lru_cache(maxsize=128)
def draw_square(features: frozenset[Feature], size: int) -> Image.Image:
    """One square of deck. The tile is shared, so it is only ever pasted."""
    canvas, centre = Canvas(size), (size / 2, size / 2)
    canvas.pen.rectangle((0, 0, size, size), PLANK, SEAM, 2)
    _draw_planking(canvas, features, centre, size / 2)
    standing = [feature for feature in _STANDING if feature in features]
    shares = _SHARES.get(len(standing), ((0, 0),))
    # Drawn at full size, a mast or a leak would cover a hole in the same square.
    reach = size * (0.44 if len(standing) == 1 and "hole" not in features else 0.3)
    for feature, (x, y) in zip(standing, shares, strict=False):
        at = (centre[0] + x * size, centre[1] + y * size)
        _draw_standing(canvas, feature, at, reach)
    return canvas.image.crop((0, 0, size, size))


def _draw_planking(canvas: Canvas, features: Collection[Feature], at: Point, reach: float) -> None:
    stroke = max(3, round(reach / 6))
    if "unsound" in features:
        for shift in (-1.5, -0.75, 0, 0.75, 1.5):
            canvas.pen.line(place(((shift - 1, -1), (shift + 1, 1)), at, reach, reach), YELLOW.solid, stroke)
    if "damaged" in features:
        canvas.line(place(_CRACK, at, reach * 0.9, reach * 0.9), PAPER, stroke + 2)
    if "hole" in features:
        canvas.shape(place(_HOLE, at, reach, reach), PAPER)


def _draw_standing(canvas: Canvas, feature: Feature, at: Point, reach: float) -> None:
    if feature == "fire":
        canvas.shape(place(_FLAME, at, reach, reach), FLAME.solid, PAPER, 2)
        canvas.shape(place(_DROP, (at[0], at[1] + reach * 0.35), reach / 2, reach / 2), YELLOW.solid)
    elif feature == "leak":
        canvas.shape(place(_DROP, at, reach, reach), WATER.solid, PAPER, 2)
    elif feature == "weapon":
        canvas.shape(place(_BOLT, at, reach, reach), WHITE.solid, PAPER, 2)
    elif feature == "mast":
        canvas.disc(at, reach * 0.8, WHITE.solid, PAPER, 2)
        canvas.disc(at, reach * 0.25, PAPER)
    else:
        canvas.disc(at, reach * 0.9, PAPER)
        for way in (-1, 1):
            canvas.line(
                place(((way, 1), (-way, -1)), at, reach / 2, reach / 2), WHITE.solid, max(3, round(reach / 4))
            )
