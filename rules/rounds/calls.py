"""Deadlines and pings: one when a window opens, one before it closes, none in quiet hours."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, Literal

from rules.core.model import UserId
from rules.core.scene import Scene
from rules.core.views import Ping
from rules.core.window import Call, Prompt
from rules.rounds.numbers import NUMBERS
from rules.rounds.times import after_quiet
from rules.words import Moment, Phrase, say


def start_clock(scene: Scene[Any], prompt: Prompt, *, ping: bool = True) -> None:
    """Give a window a full deadline from now, and call on those who have yet to answer."""
    stop_clock(scene, prompt)
    if scene.campaign.paused:
        return
    if not prompt.awaited:
        scene.needs_gm = scene.needs_gm or ping
        return
    if minutes := scene.campaign.settings.deadline_minutes:
        prompt.deadline = scene.now + timedelta(minutes=minutes)
    call_on(scene, prompt, prompt.outstanding, ping=ping)


def stop_clock(scene: Scene[Any], prompt: Prompt) -> None:
    """A ping that quiet hours are holding back is still owed, so only the reminders go."""
    prompt.deadline = None
    scene.campaign.calls = [call for call in scene.campaign.calls if call.reason != "reminder"]


def call_on(scene: Scene[Any], prompt: Prompt, users: Iterable[UserId], *, ping: bool = True) -> None:
    minutes = scene.campaign.settings.deadline_minutes
    for user in users:
        first = _call(scene, user, "orders", scene.now) if ping else scene.now
        if prompt.deadline and minutes:
            reminder = prompt.deadline - timedelta(minutes=minutes * NUMBERS.clock.reminder_share)
            if reminder > first:
                _call(scene, user, "reminder", reminder)


def call_gms(scene: Scene[Any]) -> None:
    if not scene.is_gm:
        for user in scene.campaign.gms:
            _call(scene, user, "gm", scene.now)


def excuse(scene: Scene[Any], user: UserId, *reasons: str) -> None:
    scene.campaign.calls = [c for c in scene.campaign.calls if c.user != user or c.reason not in reasons]


def _call(
    scene: Scene[Any], user: UserId, reason: Literal["orders", "reminder", "gm"], at: datetime
) -> datetime:
    excuse(scene, user, reason)
    due = after_quiet(at, scene.campaign.quiet.get(user))
    scene.campaign.calls.append(Call(user=user, due=due, reason=reason))
    return due


def send_due(scene: Scene[Any]) -> None:
    """Turn the calls that have fallen due into pings, one for each person."""
    campaign = scene.campaign
    due = [call for call in campaign.calls if call.due <= scene.now]
    if not due:
        return
    campaign.calls = [call for call in campaign.calls if call.due > scene.now]
    by_key: dict[str, list[UserId]] = {}
    for call in {call.user: call for call in due}.values():
        # Quiet hours may have been set, or the bot down, since the call was made.
        if after_quiet(scene.now, campaign.quiet.get(call.user)) > scene.now:
            _call(scene, call.user, call.reason, scene.now)
        else:
            by_key.setdefault(_key(scene, call), []).append(call.user)
    scene.pings.extend(Ping(tuple(users), _why(scene, key)) for key, users in by_key.items())


def _key(scene: Scene[Any], call: Call) -> str:
    prompt = scene.campaign.prompt
    if call.reason == "gm" or (prompt and call.user in prompt.outstanding):
        return f"ping-{call.reason}"
    return "ping-missed"


def _why(scene: Scene[Any], key: str) -> Phrase:
    prompt, battle = scene.campaign.prompt, scene.campaign.battle
    if key in ("ping-gm", "ping-missed") or not prompt or not battle:
        return say(key)
    if prompt.deadline is None:
        return say("ping-no-deadline", round=battle.round)
    return say(key, round=battle.round, deadline=Moment(prompt.deadline))
