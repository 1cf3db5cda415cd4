"""The state of life between fights: where the party is, and what it has met."""

from pydantic import Field

from rules.core.charts import Point
from rules.core.model import Model
from rules.core.table import Waters as Waters


class Voyage(Model):
    """The party sails as one. Points are miles east and north of where the campaign began."""

    position: Point = (0, 0)  # the truth, which only GMs see
    reckoning: Point = (0, 0)  # where the party believes it is
    waters: Waters = "ocean"
    port: str | None = None
    places: dict[str, Point] = Field(default_factory=dict)
