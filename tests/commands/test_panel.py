"""Playing by taps."""

import pytest

from tests.support.night import buttons, controls, said

TWO_SETS = ("A A A A 2 2 2", "2 6 6 6 7 8 K", "3 6 7 8 T J Q", "3 4 5 T J Q K")


async def test_an_ask_is_four_choices_in_one_panel_and_each_can_be_undone(night):
    await night.deal()
    panel = await night.tap_through(night.ann)
    assert buttons(panel) == ["Aces", "Twos", "Threes", "Fours", "Fives"]

    slips = ("Twos", "Back", "Aces", "Di (7)", "Back", "Ben (7)", "2", "Back", "1")
    await night.tap_through(night.ann, *slips, message=panel)
    assert night.table.public.asks == []
    last = await night.tap_through(night.ann, "Ask for 1 ace", message=panel)

    assert last.id == panel.id
    assert "You got 1 ace" in last.content
    assert "**Ann** took 1 ace from **Ben**" in night.last.content


async def test_the_picture_stays_while_choosing_and_has_alt_text(night):
    await night.deal()

    panel = await night.tap_through(night.ann, "Aces")

    (picture,) = panel.attachments
    assert picture.description == "Your hand: 2 aces, 2 twos, 1 three, 1 four and 1 five."


async def test_play_shows_anyone_else_seated_their_own_hand_and_no_moves(night):
    await night.deal()

    panel = await night.tap_through(night.ben)

    assert "3 aces · 1 six" in panel.content
    assert buttons(panel) == ["Refresh"]
    assert "not in this game" in said(await night.eve.click(night.last, label="Play"))


async def test_the_panel_recalls_asks_about_the_ranks_held(night):
    await night.deal()
    await night.ask(night.ann, "Cy 1 two")
    await night.ask(night.cy, "Ben 2 sixes")

    panel = await night.tap_through(night.ben)

    assert "Cy asked you for 2 sixes: go fish" in panel.content
    assert "1 two" not in panel.content
    assert "Ann: 8 cards, 0 sets" in panel.content


@pytest.mark.parametrize(("choice", "sets"), [("lay", ("A",)), ("keep", ())])
async def test_deciding_beforehand_never_pauses_the_turn(night, choice, sets):
    await night.deal()

    await night.tap_through(night.ann, "Aces", "Ben (7)", "2", f"Ask, then {choice} any set")

    assert (night.table.public.sets[0], night.mover) == (sets, night.ben)
    assert not any("finishing" in each.content for each in night.public)


async def test_a_set_kept_beforehand_reads_just_like_no_set(night):
    told = []
    for hand, label in (
        ("K K K K 2 2 3", "Ask, then keep any set"),
        ("A A 2 2 3 4 5", "Ask for 1 three"),
    ):
        night.channel = night.guild.create_text_channel("another")
        await night.deal(hands=(hand, "A A A 6 7 8 K", "2 6 7 8 T J Q", "3 4 5 T J Q K"))
        await night.tap_through(night.ann, "Threes", "Di (7)", "1", label)
        told.append([each.content for each in night.public[2:]])

    assert told[0] == told[1]


async def test_sets_are_laid_by_taps_before_and_after_the_ask(night):
    await night.deal(hands=TWO_SETS)

    panel = await night.tap_through(night.ann, "Lay aces")
    assert buttons(panel) == ["Twos"]
    panel = await night.tap_through(
        night.ann, "Twos", "Ben (7)", "1", "Ask, then decide", message=panel
    )
    assert "can be snatched" in panel.content
    await night.ann.click(panel, label="Lay twos")

    assert (night.table.public.sets[0], night.mover) == (("A", "2"), night.ben)


async def test_one_of_two_sets_is_laid_and_the_other_kept(night):
    await night.deal(hands=TWO_SETS)
    panel = await night.tap_through(night.ann, "Twos", "Ben (7)", "1", "Ask, then decide")

    await night.choose(night.ann, panel, "2")
    await night.ann.click(panel, label="Keep")

    assert (night.table.public.sets[0], night.mover) == (("2",), night.ben)


async def test_a_panel_from_an_earlier_turn_makes_no_move_and_brings_itself_up_to_date(night):
    await night.deal()
    stale = await night.tap_through(night.ann, "Aces", "Ben (7)", "1")
    await night.ask(night.ann, "Cy 1 five")
    await night.ask(night.cy, "Ann 1 two")

    panel = await night.tap_through(night.ann, "Ask for 1 ace", message=stale)

    assert len(night.table.public.asks) == 2
    assert (panel.id, "moved on" in panel.content, "Aces" in buttons(panel)) == (
        stale.id,
        True,
        True,
    )


async def test_a_tap_that_loses_a_race_with_the_clock_makes_no_move(night):
    await night.deal()
    panel = await night.tap_through(night.ann, "Aces", "Ben (7)", "1")
    await night.miss_turn()
    before = night.table

    panel = await night.tap_through(night.ann, "Ask for 1 ace", message=panel)

    assert night.table == before
    assert "moved on" in panel.content


async def test_a_panel_works_after_a_restart_and_after_fifteen_minutes(night):
    await night.deal(choices=["3600"])
    panel = await night.tap_through(night.ann, "Aces")
    await night.restart()
    await night.wait(20 * 60)

    await night.tap_through(night.ann, "Ben (7)", "1", "Ask for 1 ace", message=panel)

    assert night.mover is night.ben


async def test_a_button_carries_no_card_unless_it_is_private(night):
    await night.deal()

    ids = [control["custom_id"] for control in controls(night.last)]

    assert {each.split(":")[-1] for each in ids} == {"", "hand"}


async def test_a_picture_that_cannot_be_drawn_does_not_stall_the_table(night, monkeypatch, caplog):
    monkeypatch.setattr("bot.display.channel.draw_table", lambda *_: 1 / 0)

    await night.deal()

    assert (night.last.attachments, night.pings()) == ([], [[night.ann.id]])
    assert "table.png could not be drawn" in caplog.text
    caplog.clear()
