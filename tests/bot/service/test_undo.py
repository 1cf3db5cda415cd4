from datetime import timedelta

import pytest

from bot.text.bundle import LazyBundle
from tests.support.text import says


@pytest.fixture
async def battle(table):
    await table.muster(ours="frigate", theirs="frigate")
    await table.slash(table.gm, "campaign settings", name="auto-morale", value="off")
    await table.slash(table.gm, "combat start")
    return table


def orders(table):
    return [order.verb for saved in table.campaign().battle.orders.values() for order in saved]


async def test_the_gm_undoes_a_round_as_a_new_step_with_a_fresh_deadline(battle):
    await battle.slash(battle.anne, "combat helm", course="engage")
    before, old_board = battle.campaign(), battle.post_with("Orders")
    await battle.slash(battle.gm, "combat resolve")
    await battle.wait(hours=3)

    undone = await battle.slash(battle.gm, "campaign undo")

    after = battle.campaign()
    assert (after.world, after.battle) == (before.world, before.battle)
    assert after.window.deadline == before.window.deadline + timedelta(hours=3)
    assert after.window.id > before.window.id + 1
    assert says(undone.public, "undone")
    assert says((await battle.click(battle.anne, old_board, "Orders")).private, "stale-round")
    log = (await battle.slash(battle.anne, "campaign log")).private
    assert says(log, "log-step", undone=True)


async def test_a_player_undoes_their_own_order_but_no_roll_and_nobody_elses(battle):
    await battle.slash(battle.anne, "combat helm", course="engage")
    await battle.slash(battle.anne, "combat helm", course="flee")
    assert says(await battle.refused(battle.bart, "campaign undo"), "undo-needs-gm")
    assert (await battle.slash(battle.anne, "campaign undo")).posts == []
    assert orders(battle) == ["engage"]
    await battle.slash(battle.bart, "combat ready")
    await battle.slash(battle.anne, "combat ready")
    assert says(await battle.refused(battle.anne, "campaign undo"), "undo-needs-gm")


async def test_a_player_takes_back_an_order_that_others_have_followed(battle):
    await battle.slash(battle.anne, "combat helm", course="flee")
    await battle.slash(battle.bart, "combat act", action="drop-anchor")
    await battle.slash(battle.anne, "campaign undo")
    assert orders(battle) == ["drop-anchor"]


async def test_rolls_and_reminders_are_no_steps_to_undo(battle):
    await battle.slash(battle.gm, "ship set", name="Gull", field="purse", value="50")
    await battle.slash(battle.bart, "roll", dice="d20")
    await battle.wait(hours=20)
    assert "purse" in (await battle.slash(battle.gm, "campaign undo")).public


async def test_undoing_a_secret_keeps_it(battle):
    await battle.slash(battle.gm, "ship add", type="sloop", name="Lurker", side="enemy", hidden=True)
    undone = await battle.slash(battle.gm, "campaign undo")
    assert (undone.posts, "Lurker" in undone.private) == ([], True)


async def test_an_ended_campaign_comes_back(battle):
    await battle.slash(battle.gm, "campaign end")
    await battle.slash(battle.gm, "campaign undo")
    assert "round 1" in (await battle.click(battle.anne, battle.post_with("Orders"), "Orders")).private


async def test_an_undone_run_is_named_whole(battle):
    await battle.slash(battle.gm, "combat resolve", rounds=2, faces=[6, 1, *[2] * 6])
    assert "Rounds 1 to 2" in (await battle.slash(battle.gm, "campaign undo")).public


async def test_a_player_who_undoes_joining_is_not_reminded(battle):
    await battle.slash(battle.cora, "crew join")
    await battle.slash(battle.cora, "campaign undo")
    (reminder,) = await battle.wait(hours=20)
    assert str(battle.cora.id) not in reminder.content


async def test_a_stored_line_that_has_lost_its_sentence_is_still_logged_recapped_and_undone(
    battle, monkeypatch
):
    await battle.slash(battle.gm, "ship set", name="Gull", field="purse", value="50")
    known = LazyBundle.__contains__
    monkeypatch.setattr(
        LazyBundle, "__contains__", lambda bundle, key: key != "ship-set" and known(bundle, key)
    )
    for command in ("campaign log", "campaign recap"):
        assert "ship-set" in (await battle.slash(battle.anne, command)).private
    assert "ship-set" in (await battle.slash(battle.gm, "campaign undo")).public


async def test_undo_passes_over_quiet_hours_and_absences(battle):
    await battle.slash(battle.gm, "ship set", name="Gull", field="purse", value="50")
    await battle.slash(battle.anne, "crew quiet", hours="22-7", zone="Europe/Prague")
    await battle.slash(battle.bart, "crew away", days=3)
    before = battle.campaign()

    await battle.slash(battle.gm, "campaign undo")

    after = battle.campaign()
    assert (after.ships[1].purse, after.quiet, after.members) == (0, before.quiet, before.members)
    assert after.window.awaited == [battle.anne.id]
    assert battle.bart.id not in [pending.user for pending in after.pending_pings]
    assert battle.sql("SELECT kind FROM revisions WHERE undone") == [("ship.set",)]
    await battle.slash(battle.gm, "campaign undo")
    assert (battle.campaign().battle, battle.campaign().quiet) == (None, before.quiet)


async def test_a_round_that_an_absence_closed_is_undone_and_the_absence_stands(battle):
    await battle.slash(battle.anne, "combat helm", course="hold")
    await battle.slash(battle.anne, "combat ready")
    await battle.slash(battle.bart, "crew away")
    assert battle.campaign().battle.round == 2

    said = await battle.slash(battle.gm, "campaign undo")

    after = battle.campaign()
    assert (after.battle.round, after.members[battle.bart.id].away) == (1, True)
    assert after.window.awaited == [battle.anne.id]
    assert says(said.public, "undone-window", round=1)
    assert not says(said.public, "crew-away", who="Bart")
    assert not any(battle.bart.mention in post.content for post in said.posts + await battle.wait(hours=23))


async def test_the_gms_corrections_do_not_set_off_an_undone_round_in_which_all_are_ready(battle):
    await battle.slash(battle.anne, "combat helm", course="hold")
    await battle.slash(battle.anne, "combat ready")
    await battle.slash(battle.bart, "crew away")
    await battle.slash(battle.gm, "campaign undo")
    for ship in ("Gull", "Vengeance"):
        await battle.slash(battle.gm, "ship set", name=ship, field="hp", value="20")
    assert battle.campaign().battle.round == 1
    await battle.slash(battle.gm, "combat resolve")
    assert battle.campaign().battle.round == 2


async def preview(table):
    return await table.click(table.gm, (await table.slash(table.gm, "campaign desk")).reply, "Undo")


async def test_the_desk_says_what_it_will_undo_and_takes_back_a_window_whole(battle):
    await battle.slash(battle.anne, "combat helm", course="hold")
    before = battle.campaign()
    await battle.slash(battle.gm, "combat resolve")
    assert says((await preview(battle)).private, "undo-would-reopen", round=1)
    await battle.slash(battle.anne, "combat helm", course="flee")
    await battle.slash(battle.bart, "crew away")
    await battle.slash(battle.gm, "ship set", name="Gull", field="purse", value="50")

    shown = await preview(battle)
    assert says(shown.private, "ship-set", ship="Gull")
    assert says(shown.private, "undo-would-rewind", round=1, steps=2)
    await battle.click(battle.gm, shown.reply, "Back to")

    after = battle.campaign()
    assert (after.world, after.battle, after.ships) == (before.world, before.battle, before.ships)
    assert after.members[battle.bart.id].away
    await battle.slash(battle.gm, "campaign undo")
    assert orders(battle) == []


async def test_an_undo_button_does_what_it_showed_or_nothing(battle):
    await battle.slash(battle.gm, "ship set", name="Gull", field="purse", value="50")
    shown = await preview(battle)
    await battle.slash(battle.anne, "combat helm", course="flee")
    assert says((await battle.click(battle.gm, shown.reply, "Undo")).private, "undo-stale")
    await battle.click(battle.gm, (await preview(battle)).reply, "Undo")
    assert (orders(battle), battle.campaign().ships[1].purse) == ([], 50)
