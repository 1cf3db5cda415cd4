"""What the passing of time does to a window, and the GM's pause."""

from datetime import timedelta
from typing import Any

from rules.core.moves import Action, Moves
from rules.core.scene import Scene
from rules.core.window import Prompt
from rules.rounds import calls, flow
from rules.rounds.command import awaited
from rules.rounds.numbers import NUMBERS
from rules.words import Moment, Refusal, say

moves = Moves()

_GRACE = timedelta(minutes=NUMBERS.clock.grace_minutes)


@moves.move("clock.tick", Action, slow=True, stirs=False)
def tick(scene: Scene[Any], _: Action) -> None:
    """Deal with a deadline or an absence that has run out. Pings that are due go out after any move."""
    prompt = scene.campaign.prompt
    if prompt and prompt.deadline and scene.now >= prompt.deadline:
        _expire(scene, prompt, late_by=scene.now - prompt.deadline)
    _end_absences(scene)


def _end_absences(scene: Scene[Any]) -> None:
    """Await those whose days away are up. It is no step of its own, which an undo could never get past."""
    back = [
        member for member in scene.campaign.members.values() if member.back_at and member.back_at <= scene.now
    ]
    for member in back:
        member.away, member.back_at = False, None
    if back:
        flow.review(scene)


def _expire(scene: Scene[Any], prompt: Prompt, late_by: timedelta) -> None:
    if late_by > _GRACE and not prompt.extended:
        _extend(scene, prompt)
    elif _deserted(scene, prompt):
        scene.campaign.paused = "silence"
        calls.stop_clock(scene, prompt)
        scene.tell(say("paused-by-silence", round=scene.battle.round))
        scene.needs_gm = True
    else:
        flow.close_window(scene)


def _extend(scene: Scene[Any], prompt: Prompt) -> None:
    prompt.extended = True
    calls.start_clock(scene, prompt)
    if prompt.deadline:
        scene.tell(say("deadline-extended", deadline=Moment(prompt.deadline)))
    flow.post_board(scene)


def _deserted(scene: Scene[Any], prompt: Prompt) -> bool:
    """In turn, one silent ship is no empty table: every player must have been asked in vain."""
    if prompt.answered:
        return False
    battle = scene.battle
    battle.silent = sorted({*battle.silent, *prompt.awaited})
    return set(awaited(scene)) <= set(battle.silent)


def hear(scene: Scene[Any], prompt: Prompt) -> None:
    """Someone has answered, so the table is not deserted."""
    prompt.answered = True
    scene.battle.silent.clear()
    if scene.campaign.paused == "silence":
        scene.campaign.paused = None
        scene.tell(say("resumed-by-answer"))
        calls.start_clock(scene, prompt)
        flow.post_board(scene)
    calls.excuse(scene, scene.actor.user or 0, "orders")


@moves.move("campaign.pause", Action, gm=True, stirs=False)
def pause(scene: Scene[Any], _: Action) -> None:
    if scene.campaign.paused == "gm":
        raise Refusal("already-paused")
    scene.campaign.paused = "gm"
    scene.campaign.calls.clear()
    if scene.campaign.prompt:
        calls.stop_clock(scene, scene.campaign.prompt)
    scene.tell(say("paused"))


@moves.move("campaign.resume", Action, gm=True, slow=True)
def resume(scene: Scene[Any], _: Action) -> None:
    if not scene.campaign.paused:
        raise Refusal("not-paused")
    scene.campaign.paused = None
    scene.tell(say("resumed"))
    if prompt := scene.campaign.prompt:
        scene.battle.silent.clear()
        calls.start_clock(scene, prompt)
        flow.post_board(scene)
