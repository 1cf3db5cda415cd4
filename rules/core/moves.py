"""Tables of what can be asked: moves that edit a campaign, looks that read it, and the GM's rulings."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from rules.core.limits import LIMITS
from rules.core.request import Request
from rules.core.views import View
from rules.core.window import Ruling
from rules.words import Refusal

if TYPE_CHECKING:
    from rules.core.scene import Scene


class Action(BaseModel):
    """The arguments of one kind of request. The base class serves the kinds that take none."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, str_max_length=LIMITS.text)


class OfShip(Action):
    """For the kinds that take a ship and nothing else. None is the actor's own."""

    ship: str | None = None


A = TypeVar("A", bound=Action)
R = TypeVar("R")
Handler: TypeAlias = Callable[["Scene[Any]", A], R]
Verdict: TypeAlias = Callable[["Scene[Any]", Ruling, str], None]
Suggester: TypeAlias = Callable[["Scene[Any]"], Iterable[str]]


@dataclass(frozen=True, slots=True)
class Move(Generic[R]):
    handler: Handler[Any, R]
    action: type[Action]
    gm: bool = False
    slow: bool = False
    stirs: bool = True

    def __call__(self, scene: Scene[Any], request: Request) -> R:
        if self.gm:
            scene.require_gm()
        try:
            action = self.action.model_validate(request.arguments)
        except ValidationError as error:
            fault = error.errors()[0]
            key = "option-too-long" if fault["type"] == "string_too_long" else "option-unreadable"
            raise Refusal(key, option=str(fault["loc"][0]), limit=LIMITS.text) from None
        return self.handler(scene, action)


@dataclass(slots=True)
class Moves:
    """A module registers its handlers on one of these, and its package joins them with `|`."""

    moves: dict[str, Move[None]] = field(default_factory=dict)
    looks: dict[str, Move[View]] = field(default_factory=dict)
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    suggesters: dict[str, Suggester] = field(default_factory=dict)

    def move(
        self, kind: str, action: type[A], *, gm: bool = False, slow: bool = False, stirs: bool = True
    ) -> Callable[[Handler[A, None]], Handler[A, None]]:
        """Register a handler that edits the scene's draft, which is dropped if it refuses.

        A `slow` move runs off the event loop. After one that `stirs`, a battle under way is looked
        over again: whether it has ended, and who is awaited.
        """

        def register(handler: Handler[A, None]) -> Handler[A, None]:
            self.moves[kind] = Move(handler, action, gm, slow, stirs)
            return handler

        return register

    def look(
        self, kind: str, action: type[A], *, gm: bool = False, slow: bool = False
    ) -> Callable[[Handler[A, View]], Handler[A, View]]:
        """Register a handler that shows the actor something, privately. Nothing that it does is kept."""

        def register(handler: Handler[A, View]) -> Handler[A, View]:
            self.looks[kind] = Move(handler, action, gm, slow)
            return handler

        return register

    def verdict(self, kind: str) -> Callable[[Verdict], Verdict]:
        """Register what follows from the GM's choice on a kind of ruling."""
        return lambda handler: self.verdicts.setdefault(kind, handler)

    def suggester(self, topic: str) -> Callable[[Suggester], Suggester]:
        """Register the names that autocomplete may offer the actor on a topic."""
        return lambda handler: self.suggesters.setdefault(topic, handler)

    def __or__(self, other: Moves) -> Moves:
        return Moves(
            self.moves | other.moves,
            self.looks | other.looks,
            self.verdicts | other.verdicts,
            self.suggesters | other.suggesters,
        )
