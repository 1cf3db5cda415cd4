"""Whole battles, played in Discord."""

from tests.support.discord_table import controls_of, text_of


def charts(messages):
    return [attachment for message in messages for attachment in message.attachments]


async def test_from_campaign_start_to_a_sinking_with_a_restart_in_the_middle(table):
    gm, anne, bart = table.gm, table.anne, table.bart
    await table.muster(ours="frigate", theirs="tartane")
    await table.slash(gm, "campaign settings", name="auto-morale", value="off")
    assert (await table.slash(gm, "weather roll", faces=[3, 4])).public
    assert (await table.slash(gm, "encounter roll", table="flotsam", faces=[1])).public
    await table.slash(gm, "campaign settings", name="encounters", value="off")
    assert charts((await table.slash(anne, "voyage sail", heading="W", days=1, faces=[3, 4])).posts)
    opening = await table.slash(gm, "combat start")
    assert [chart.filename for chart in charts(opening.posts)] == ["chart.png"]
    board = table.post_with("Orders")
    panel = await table.click(anne, board, "Orders")

    await table.restart()

    await table.click(anne, panel.reply, "Engage")
    await table.click(anne, panel.reply, "Ready")
    panel = await table.click(bart, board, "Orders")
    report = await table.click(bart, panel.reply, "Ready")
    assert "Round 1" in report.public
    assert "Round 2: your orders" in report.public

    for _ in range(60):
        if table.campaign().battle is None:
            break
        await table.slash(anne, "combat helm", course="engage", target="Vengeance")
        await table.slash(bart, "combat fire", target="Vengeance", fallback="small-arms")
        report = await table.slash(gm, "combat resolve", rounds=20)
    assert "**Vengeance** sinks" in report.public
    assert "The battle is over" in report.public
    assert "2d6" in (await table.slash(gm, "morale test")).public


async def test_one_player_fights_by_buttons_alone_and_another_by_commands_alone(table):
    anne, bart = table.anne, table.bart
    await table.slash(table.gm, "campaign start")
    for menu, kind, name in (
        ("A ship for the party", "frigate", "Gull"),
        ("A ship for the enemy", "tartane", "Wasp"),
    ):
        yard = await table.click(table.gm, table.post_with("Add a ship"), "Add a ship")
        await table.fill(table.gm, await table.pick(table.gm, yard.reply, kind, menu=menu), name)
    berths = await table.click(anne, table.post_with("Join a ship"), "Join a ship")
    await table.pick(anne, berths.reply, "Captain of Gull")
    await table.slash(bart, "crew join")
    await table.slash(table.gm, "campaign settings", name="rounds", value="20")
    await table.slash(table.gm, "combat start")

    for _ in range(30):
        if table.campaign().battle is None:
            break
        panel = await table.click(anne, table.post_with("Orders"), "Orders")
        panel = await table.click(anne, panel.reply, controls_of(panel.reply)[0]["label"])
        await table.click(anne, panel.reply, "Ready")
        await table.slash(bart, "combat fire", target="Wasp", fallback="small-arms")
        await table.slash(bart, "combat ready")
    assert "The party holds the sea" in text_of(table.posts()[-1])


async def test_a_course_is_typed_into_a_form_and_previewed(table):
    await table.muster()
    await table.slash(table.gm, "combat start")
    await table.slash(table.gm, "weather set", wind_from="N", strength="fair")
    await table.slash(table.gm, "combat place", ship="Gull", heading="S")
    panel = await table.slash(table.anne, "combat helm")
    form = await table.click(table.anne, panel.reply, "Type a course")
    await table.restart()
    saved = await table.fill(table.anne, form, "2 port 1")
    assert "2 port 1" in saved.private
    assert len(charts(saved.replies)) == 1


async def test_a_stale_button_says_so_and_offers_the_current_round(table):
    await table.muster()
    await table.slash(table.gm, "combat start")
    old = table.post_with("Orders")
    await table.slash(table.gm, "combat resolve")
    stale = await table.click(table.anne, old, "Orders")
    assert "moved on" in stale.private
    assert "Gull: round 2" in (await table.click(table.anne, stale.reply, "Orders")).private
