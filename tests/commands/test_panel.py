"""Playing by taps, in a panel that keeps itself up to date."""

import discord
import pytest

from bot.config.tuning import MINUTE
from bot.display.taps import Action
from game.moves import Ask
from tests.support.night import said
from tests.support.screens import alt_texts, buttons, taps, text

TWO_SETS = ("A A A A 2 2 2", "2 6 6 6 7 8 K", "3 6 7 8 T J Q", "3 4 5 T J Q K")


async def test_everyone_who_joined_gets_a_panel_with_the_deal(night):
    await night.deal()

    assert "Your turn" in text(night.panel(night.ann))
    assert "3 aces, 1 six" in text(night.panel(night.ben))
    assert alt_texts(night.panel(night.ann)) == [
        "Your hand: 2 aces, 2 twos, 1 three, 1 four, 1 five"
    ]
    assert not taps(night.panel(night.ben), Action.CHOOSE)


@pytest.mark.parametrize(("count", "needs"), [(1, 2), (2, 3), (3, 3), (7, 4)])
async def test_an_ask_takes_two_taps_or_three_with_a_count(night, count, needs):
    await night.deal()
    panel = night.panel(night.ann)

    assert await night.tap_ask(night.ann, Ask(1, count, "A")) == needs

    assert night.table.state.moves[0] == f"ask 1 {count} A"
    assert night.panel(night.ann).id == panel.id


async def test_the_next_players_panel_turns_by_itself_and_says_what_was_taken(night):
    await night.deal()
    before = night.panel(night.cy)

    await night.tap_ask(night.ann, Ask(2, 1, "2"))

    panel = night.panel(night.cy)
    assert panel.id == before.id
    assert text(panel).startswith("🎣 **Ann** took **1 two** from you")
    assert "Your turn" in text(panel) and "two" not in alt_texts(panel)[0]
    assert "Ann took 1 two from Cy" in text(night.panel(night.di))


async def test_the_asker_alone_learns_what_they_drew(night):
    await night.deal()

    result = await night.ask(night.ann, "Cy 1 ace")

    assert result.response.ephemeral
    assert "You drew **a nine**" in text(result.response)
    others = [each for who in night.people[1:4] for each in night.channel.history(viewer=who)]
    assert "nine" not in "".join(map(text, others))


async def test_a_player_who_lost_every_card_is_told_so_and_what_they_drew(night):
    hands = ("A 2 2 3 4 5 6", "A A A A A A A", "2 6 7 8 T J Q", "3 4 5 T J Q K")
    await night.deal(hands=hands, pile="9 9 9 K K 7 7")

    await night.ask(night.ann, "Ben 7 aces")

    assert text(night.panel(night.ben)).splitlines()[:2] == [
        "🎣 **Ann** took **7 aces** from you",
        "🃏 You ran out, and drew 2 sevens, 3 nines, 2 kings",
    ]


async def test_opening_another_panel_removes_the_last(night):
    await night.deal()

    for opening in (
        night.play(night.ann),
        night.type(night.ann, "hand"),
        night.ask(night.ann, "?"),
    ):
        before = night.panel(night.ann)
        await opening
        assert night.panel(night.ann).id != before.id


async def test_a_confirm_step_is_only_for_those_who_turn_it_on(night):
    await night.deal()
    await night.set_to(night.ann, "confirm")

    panel = await night.tap(night.ann, night.panel(night.ann), "3", "Di (7)", "Di (7)")
    assert "Ask Di for 1 three?" in text(panel)
    assert night.table.public.asks == []
    await night.tap(night.ann, panel, Action.ASK)

    assert night.table.state.moves[0] == "ask 3 1 3"


async def test_notes_say_what_the_asks_prove_unless_the_host_turns_them_off(night):
    await night.deal()
    await night.ask(night.ann, "Di 1 ace")
    await night.ask(night.di, "Ben 1 king")

    panel = await night.tap(night.ben, night.panel(night.ben), "A ×3")
    assert "Ann holds at least 1 ace. Di holds no aces." in text(panel)
    assert "Turn notes off" not in buttons(await night.tap(night.ben, night.board, Action.MORE))
    await night.tap(night.ann, night.board, Action.MORE, "Turn notes off")

    assert "holds" not in text(night.panel(night.ben))
    assert "1 ace from…" in text(night.panel(night.ben))
    assert "Ann turned notes off" in night.news


@pytest.mark.parametrize(("plan", "sets"), [("lay", ("A",)), ("keep", ())])
async def test_deciding_about_a_set_beforehand_never_pauses_the_turn(night, plan, sets):
    await night.deal()
    panel = await night.tap(night.ann, night.panel(night.ann), "A ×2", "×2")
    assert "set" not in text(panel) + str(buttons(panel))

    await night.choose(night.ann, await night.tap(night.ann, panel, "More"), plan)
    await night.tap(night.ann, panel, "Ben (7)")

    assert (night.table.public.sets[0], night.mover) == (sets, night.ben)


async def test_sets_are_laid_by_taps_before_and_after_the_ask(night):
    await night.deal(hands=TWO_SETS)

    panel = await night.tap(night.ann, night.panel(night.ann), "Lay aces")
    assert "Ask for 1 two from" in text(panel), "the only rank left is chosen already"
    panel = await night.tap(night.ann, panel, "Ben (7)")
    assert "can be snatched" in text(panel)
    await night.tap(night.ann, panel, "Lay twos")

    assert (night.table.public.sets[0], night.mover) == (("A", "2"), night.ben)


async def test_one_of_two_sets_is_laid_and_the_other_kept(night):
    await night.deal(hands=TWO_SETS)
    await night.tap_ask(night.ann, Ask(1, 1, "2"))

    await night.choose(night.ann, night.panel(night.ann), "2")
    await night.tap(night.ann, night.panel(night.ann), Action.KEEP)

    assert (night.table.public.sets[0], night.mover) == (("2",), night.ben)


async def test_a_half_made_ask_outlasts_someone_taking_a_seat(night):
    await night.deal(3)
    await night.tap(night.ann, night.panel(night.ann), "A ×2", "×2")

    await night.type(night.eve, "fish join")
    await night.tap(night.ann, night.panel(night.ann), "Eve (7)")

    assert night.table.state.moves[0] == "ask 3 2 A"


async def test_a_panel_that_a_restart_left_behind_works_if_it_is_fresh_and_not_if_stale(night):
    await night.deal(choices=["3600"])
    fresh = await night.tap(night.ann, night.panel(night.ann), "3")
    await night.restart()
    await night.wait(20 * MINUTE)
    await night.tap(night.ann, fresh, "Di (7)")
    stale = await night.tap(night.di, await night.play(night.di), "K")
    await night.restart()
    await night.ask(night.di, "Ann 1 four")
    await night.ask(night.ann, "Di 1 two")

    panel = await night.tap(night.di, stale, Action.ASK)

    assert len(night.table.public.asks) == 3
    assert "moved on" in text(panel) and "Your turn" in text(panel)


async def test_a_panel_says_when_it_has_stopped_updating_and_a_tap_wakes_it(night):
    await night.deal(choices=["3600"])
    assert "<t:" not in text(night.panel(night.ann)), "it could not take the countdown down"

    await night.wait(15 * MINUTE)
    (asleep,) = [each for each in night.private(night.ben) if "Learn to play" not in buttons(each)]
    assert night.panels(night.ben) == []
    await night.tap(night.ben, asleep, Action.PLAY)
    await night.ask(night.ann, "Ben 1 ace")

    assert night.panel(night.ben).id == asleep.id
    assert "Your turn" in text(night.panel(night.ben))


async def test_a_pause_shows_in_the_panel_which_offers_to_resume(night):
    await night.deal()

    await night.type(night.ann, "fish pause")
    await night.tap(night.ben, night.panel(night.ben), Action.RESUME)

    assert "Your turn" in text(night.panel(night.ann))


async def test_a_leavers_panel_goes(night):
    await night.deal()

    await night.tap(night.cy, night.board, Action.MORE, "Leave", "Leave")

    assert night.panels(night.cy) == []
    assert "come last" in text(night.latest(night.cy))


@pytest.mark.parametrize(("status", "code"), [(400, 400001), (403, 50013), (413, 40005)])
async def test_an_upload_that_is_refused_is_retried_without_the_picture(night, status, code):
    await night.deal()
    night.env.inject_error("POST", "/interactions/*", status=status, code=code)

    panel = (await night.type(night.ann, "hand")).response

    assert (alt_texts(panel), "2 aces, 2 twos" in text(panel)) == ([], True)
    assert alt_texts(await night.tap(night.ann, panel, "3"))


async def test_a_picture_is_uploaded_again_only_if_it_changed_or_discord_lost_it(night):
    await night.deal()

    async def uploads(*labels):
        before = len(night.env.http_requests)
        await night.tap(night.ann, night.panel(night.ann), *labels)
        answers = [
            each.json["data"] for each in night.env.http_requests[before:] if "data" in each.json
        ]
        return ["attachments" in each for each in answers]

    assert await uploads("3", "4") == [False, False]
    night.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    assert await uploads("3", "4") == [False, True, True]


async def test_a_picture_that_cannot_be_drawn_leaves_the_hand_as_text(night, monkeypatch, caplog):
    monkeypatch.setattr("bot.display.hand.draw_hand", lambda *_: 1 / 0)

    await night.deal()

    assert alt_texts(night.panel(night.ann)) == []
    assert "hand.png could not be drawn" in caplog.text
    caplog.clear()


async def test_an_answer_that_fails_is_not_passed_off_as_done(night):
    await night.deal()
    night.env.inject_error("POST", "/interactions/*", status=400, code=50035, times=4)

    assert "couldn't show" in said(await night.type(night.ann, "hand"))


async def test_without_attach_files_the_game_is_played_in_text(night):
    overwrites = {night.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    night.channel = night.guild.create_text_channel("plain", overwrites=overwrites)

    await night.deal(1, ["quick"], seed=1)
    assert "**Attach Files**" in "".join(map(text, night.private(night.ann)))
    await night.play_out()

    assert "🏆" in night.news
    assert not any(alt_texts(each) for each in night.channel.history(viewer=night.ann))
