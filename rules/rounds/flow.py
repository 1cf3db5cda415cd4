"""The order window: open it, close it, and end the battle when there is nobody left to fight."""

from typing import Any

from rules.core.model import ShipId, UserId
from rules.core.roster import PARTY
from rules.core.scene import Scene
from rules.core.window import Prompt
from rules.rounds import calls
from rules.rounds.autopilot import explain_absences
from rules.rounds.board import board
from rules.rounds.command import awaited, awaited_on
from rules.rounds.play import open_round, play_turn, run
from rules.rounds.watch import decided, survey
from rules.words import Refusal, say


def current_prompt(scene: Scene[Any]) -> Prompt:
    if scene.campaign.prompt is None:
        raise Refusal("no-battle")
    return scene.campaign.prompt


def open_window(scene: Scene[Any], players: list[UserId], ship: ShipId | None = None) -> None:
    number = scene.campaign.new_id()
    prompt = scene.campaign.prompt = Prompt(id=number, first_id=number, ship=ship, awaited=players)
    calls.start_clock(scene, prompt)
    post_board(scene)


def post_board(scene: Scene[Any]) -> None:
    scene.post = board(scene, scene.campaign.table)


def close_window(scene: Scene[Any], rounds: int | None = None) -> None:
    """Carry out the saved orders, and open the next window."""
    battle, prompt = scene.battle, current_prompt(scene)
    scene.halts[:], battle.watch.halts = battle.watch.halts, []
    by_turns = _in_turn(scene) and (rounds or 1) == 1
    scene.rules.tactics.clear_tracks(scene)
    if prompt.ship is not None:
        _play_next_ship(scene)
    elif not by_turns:
        explain_absences(scene, prompt, scene.combatants())
    if by_turns and _prompt_next_ship(scene):
        return
    run(scene, rounds)
    if _in_turn(scene) and not decided(scene) and awaited(scene):
        scene.halts.clear()
        if _prompt_next_ship(scene):
            return
        run(scene, 1)  # every player was put out of action before their turn came
    if decided(scene):
        end_battle(scene)
    else:
        open_window(scene, [] if _in_turn(scene) else awaited(scene))


def _in_turn(scene: Scene[Any]) -> bool:
    return scene.campaign.settings.pace == "in-turn"


def _prompt_next_ship(scene: Scene[Any]) -> bool:
    """Play GM ships' turns up to the next ship whose players must decide. False if the round ran out."""
    while turns := open_round(scene):
        ship = scene.campaign.ships.get(turns[0])
        if ship and not decided(scene) and (players := awaited_on(scene, ship)):
            scene.battle.watch.halts = list(scene.halts)
            open_window(scene, players, ship.id)
            return True
        _play_next_ship(scene)
    return False


def _play_next_ship(scene: Scene[Any]) -> None:
    due = open_round(scene)[0]
    explain_absences(scene, current_prompt(scene), [ship for ship in scene.combatants() if ship.id == due])
    play_turn(scene)


def close_if_ready(scene: Scene[Any]) -> None:
    prompt = current_prompt(scene)
    if prompt.ready and not prompt.outstanding and not scene.campaign.paused:
        close_window(scene)


def review(scene: Scene[Any]) -> None:
    """After a change outside the rounds: the battle may be over, or other players awaited."""
    prompt = scene.campaign.prompt
    if prompt is None:
        return
    survey(scene)
    if decided(scene):
        end_battle(scene)
        return
    was_awaiting = bool(prompt.awaited)
    call_the_roll(scene, prompt)
    if _holds_others_up(scene, prompt):
        close_window(scene)
        return
    if was_awaiting != bool(prompt.awaited):
        calls.start_clock(scene, prompt)
        post_board(scene)
    close_if_ready(scene)


def call_the_roll(scene: Scene[Any], prompt: Prompt) -> None:
    """Work out afresh who is awaited: call on those who now have a decision, and excuse those with none."""
    was, prompt.awaited = prompt.awaited, _now_awaited(scene, prompt)
    for user in set(was) - set(prompt.awaited):
        calls.excuse(scene, user, "orders", "reminder")
    prompt.ready = [user for user in prompt.ready if user in prompt.awaited]
    if was and not scene.campaign.paused:
        newcomers = [user for user in prompt.awaited if user not in was]
        calls.call_on(scene, prompt, newcomers, ping=newcomers != [scene.actor.user])


def _holds_others_up(scene: Scene[Any], prompt: Prompt) -> bool:
    """In turn, a window may await nobody while players elsewhere could play. Only the first is the GM's."""
    begun = scene.battle.round > 1 or scene.battle.turns is not None
    return begun and not prompt.awaited and not scene.campaign.paused and bool(awaited(scene))


def _now_awaited(scene: Scene[Any], prompt: Prompt) -> list[UserId]:
    if prompt.ship is None:
        return [] if _in_turn(scene) and not prompt.awaited else awaited(scene)
    if ship := scene.campaign.ships.get(prompt.ship):
        return awaited_on(scene, ship)
    prompt.ship = None
    return []


def end_battle(scene: Scene[Any]) -> None:
    campaign = scene.campaign
    scene.rules.tactics.close_battle(scene)
    holding = {
        ship.side for ship in scene.combatants() if ship.fate == "afloat" and campaign.table.sees(ship)
    }
    won = decided(scene) and len(holding) == 1
    scene.tell(say("battle-won", side=holding.pop()) if won else say("battle-ended"))
    calls.stop_clock(scene, current_prompt(scene))
    campaign.prompt = None
    campaign.paused = None if campaign.paused == "silence" else campaign.paused
    campaign.rulings = [r for r in campaign.rulings if r.kind not in ("boarding", "morale", "surrender")]
    scene.battle.melees.clear()
    post_board(scene)
    for ship in map(scene.entry, scene.battle.ships):
        if ship.fate == "fled" and (ship.side == PARTY or scene.crew(ship)):
            ship.fate = "afloat"
    scene.rules.tactics.stand_down(scene)
    campaign.battle = None
