"""Playing by taps, in a panel that keeps itself up to date."""

import discord
import pytest

from bot.config.tuning import MINUTE
from bot.display.taps import Action
from game.moves import Ask
from tests.support.screens import alt_texts, buttons, taps, text
from tests.support.server import said

TWO_SETS = ("A A A A 2 2 2", "2 6 6 6 7 8 K", "3 6 7 8 T J Q", "3 4 5 T J Q K")


async def test_everyone_who_joined_gets_a_panel_with_the_deal(server):
    await server.deal()

    assert "Your turn" in text(server.panel(server.ann))
    assert "3 aces, 1 six" in text(server.panel(server.ben))
    assert alt_texts(server.panel(server.ann)) == [
        "Your hand: 2 aces, 2 twos, 1 three, 1 four, 1 five"
    ]
    assert not taps(server.panel(server.ben), Action.CHOOSE)


@pytest.mark.parametrize(("count", "needs"), [(1, 2), (2, 3), (3, 3), (7, 4)])
async def test_an_ask_takes_two_taps_or_three_with_a_count(server, count, needs):
    await server.deal()
    panel = server.panel(server.ann)

    assert await server.tap_ask(server.ann, Ask(1, count, "A")) == needs

    assert server.table.state.moves[0] == f"ask 1 {count} A"
    assert server.panel(server.ann).id == panel.id


async def test_the_next_players_panel_turns_by_itself_and_says_what_was_taken(server):
    await server.deal()
    before = server.panel(server.cy)

    await server.tap_ask(server.ann, Ask(2, 1, "2"))

    panel = server.panel(server.cy)
    assert panel.id == before.id
    assert text(panel).startswith("🎣 **Ann** took **1 two** from you")
    assert "Your turn" in text(panel) and "two" not in alt_texts(panel)[0]
    assert "Ann took 1 two from Cy" in text(server.panel(server.di))


async def test_the_asker_alone_learns_what_they_drew(server):
    await server.deal()

    result = await server.ask(server.ann, "Cy 1 ace")

    assert result.response.ephemeral
    assert "You drew **a nine**" in text(result.response)
    others = [each for who in server.people[1:4] for each in server.channel.history(viewer=who)]
    assert "nine" not in "".join(map(text, others))


async def test_a_player_who_lost_every_card_is_told_so_and_what_they_drew(server):
    hands = ("A 2 2 3 4 5 6", "A A A A A A A", "2 6 7 8 T J Q", "3 4 5 T J Q K")
    await server.deal(hands=hands, pile="9 9 9 K K 7 7")

    await server.ask(server.ann, "Ben 7 aces")

    assert text(server.panel(server.ben)).splitlines()[:2] == [
        "🎣 **Ann** took **7 aces** from you",
        "🃏 You ran out, and drew 2 sevens, 3 nines, 2 kings",
    ]


async def test_opening_another_panel_removes_the_last(server):
    await server.deal()

    for opening in (
        server.play(server.ann),
        server.type(server.ann, "hand"),
        server.ask(server.ann, "?"),
    ):
        before = server.panel(server.ann)
        await opening
        assert server.panel(server.ann).id != before.id


async def test_a_confirm_step_is_only_for_those_who_turn_it_on(server):
    await server.deal()
    await server.set_to(server.ann, "confirm")

    panel = await server.tap(server.ann, server.panel(server.ann), "3", "Di (7)", "Di (7)")
    assert "Ask Di for 1 three?" in text(panel)
    assert server.table.public.asks == []
    await server.tap(server.ann, panel, Action.ASK)

    assert server.table.state.moves[0] == "ask 3 1 3"


async def test_notes_say_what_the_asks_prove_unless_the_host_turns_them_off(server):
    await server.deal()
    await server.ask(server.ann, "Di 1 ace")
    await server.ask(server.di, "Ben 1 king")

    panel = await server.tap(server.ben, server.panel(server.ben), "A ×3")
    assert "Ann holds at least 1 ace. Di holds no aces." in text(panel)
    assert "Turn notes off" not in buttons(await server.tap(server.ben, server.board, Action.MORE))
    await server.tap(server.ann, server.board, Action.MORE, "Turn notes off")

    assert "holds" not in text(server.panel(server.ben))
    assert "1 ace from…" in text(server.panel(server.ben))
    assert "Ann turned notes off" in server.news


@pytest.mark.parametrize(("plan", "sets"), [("lay", ("A",)), ("keep", ())])
async def test_deciding_about_a_set_beforehand_never_pauses_the_turn(server, plan, sets):
    await server.deal()
    panel = await server.tap(server.ann, server.panel(server.ann), "A ×2", "×2")
    assert "set" not in text(panel) + str(buttons(panel))

    await server.choose(server.ann, await server.tap(server.ann, panel, "More"), plan)
    await server.tap(server.ann, panel, "Ben (7)")

    assert (server.table.public.sets[0], server.mover) == (sets, server.ben)


async def test_sets_are_laid_by_taps_before_and_after_the_ask(server):
    await server.deal(hands=TWO_SETS)

    panel = await server.tap(server.ann, server.panel(server.ann), "Lay aces")
    assert "Ask for 1 two from" in text(panel), "the only rank left is chosen already"
    panel = await server.tap(server.ann, panel, "Ben (7)")
    assert "can be snatched" in text(panel)
    await server.tap(server.ann, panel, "Lay twos")

    assert (server.table.public.sets[0], server.mover) == (("A", "2"), server.ben)


async def test_one_of_two_sets_is_laid_and_the_other_kept(server):
    await server.deal(hands=TWO_SETS)
    await server.tap_ask(server.ann, Ask(1, 1, "2"))

    await server.choose(server.ann, server.panel(server.ann), "2")
    await server.tap(server.ann, server.panel(server.ann), Action.KEEP)

    assert (server.table.public.sets[0], server.mover) == (("2",), server.ben)


async def test_a_half_made_ask_outlasts_someone_taking_a_seat(server):
    await server.deal(3)
    await server.tap(server.ann, server.panel(server.ann), "A ×2", "×2")

    await server.type(server.eve, "fish join")
    await server.tap(server.ann, server.panel(server.ann), "Eve (7)")

    assert server.table.state.moves[0] == "ask 3 2 A"


async def test_a_panel_that_a_restart_left_behind_works_if_it_is_fresh_and_not_if_stale(server):
    await server.deal(choices=["3600"])
    fresh = await server.tap(server.ann, server.panel(server.ann), "3")
    await server.restart()
    await server.wait(20 * MINUTE)
    await server.tap(server.ann, fresh, "Di (7)")
    stale = await server.tap(server.di, await server.play(server.di), "K")
    await server.restart()
    await server.ask(server.di, "Ann 1 four")
    await server.ask(server.ann, "Di 1 two")

    panel = await server.tap(server.di, stale, Action.ASK)

    assert len(server.table.public.asks) == 3
    assert "moved on" in text(panel) and "Your turn" in text(panel)


async def test_a_panel_says_when_it_has_stopped_updating_and_a_tap_wakes_it(server):
    await server.deal(choices=["3600"])
    assert "<t:" not in text(server.panel(server.ann)), "it could not take the countdown down"

    await server.wait(15 * MINUTE)
    (asleep,) = [
        each for each in server.private(server.ben) if "Learn to play" not in buttons(each)
    ]
    assert server.panels(server.ben) == []
    await server.tap(server.ben, asleep, Action.PLAY)
    await server.ask(server.ann, "Ben 1 ace")

    assert server.panel(server.ben).id == asleep.id
    assert "Your turn" in text(server.panel(server.ben))


async def test_a_pause_shows_in_the_panel_which_offers_to_resume(server):
    await server.deal()

    await server.type(server.ann, "fish pause")
    await server.tap(server.ben, server.panel(server.ben), Action.RESUME)

    assert "Your turn" in text(server.panel(server.ann))


async def test_a_leavers_panel_goes(server):
    await server.deal()

    await server.tap(server.cy, server.board, Action.MORE, "Leave", "Leave")

    assert server.panels(server.cy) == []
    assert "come last" in text(server.latest(server.cy))


@pytest.mark.parametrize(("status", "code"), [(400, 400001), (403, 50013), (413, 40005)])
async def test_an_upload_that_is_refused_is_retried_without_the_picture(server, status, code):
    await server.deal()
    server.env.inject_error("POST", "/interactions/*", status=status, code=code)

    panel = (await server.type(server.ann, "hand")).response

    assert (alt_texts(panel), "2 aces, 2 twos" in text(panel)) == ([], True)
    assert alt_texts(await server.tap(server.ann, panel, "3"))


async def test_a_picture_is_uploaded_again_only_if_it_changed_or_discord_lost_it(server):
    await server.deal()

    async def uploads(*labels):
        before = len(server.env.http_requests)
        await server.tap(server.ann, server.panel(server.ann), *labels)
        answers = [
            each.json["data"] for each in server.env.http_requests[before:] if "data" in each.json
        ]
        return ["attachments" in each for each in answers]

    assert await uploads("3", "4") == [False, False]
    server.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    assert await uploads("3", "4") == [False, True, True]


async def test_a_picture_that_cannot_be_drawn_leaves_the_hand_as_text(server, monkeypatch, caplog):
    monkeypatch.setattr("bot.display.table.hand.draw_hand", lambda *_: 1 / 0)

    await server.deal()

    assert alt_texts(server.panel(server.ann)) == []
    assert "hand.png could not be drawn" in caplog.text
    caplog.clear()


async def test_an_answer_that_fails_is_not_passed_off_as_done(server):
    await server.deal()
    server.env.inject_error("POST", "/interactions/*", status=400, code=50035, times=4)

    assert "couldn't show" in said(await server.type(server.ann, "hand"))


async def test_without_attach_files_the_game_is_played_in_text(server):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    server.channel = server.guild.create_text_channel("plain", overwrites=overwrites)

    await server.deal(1, ["quick"], seed=1)
    assert "**Attach Files**" in "".join(map(text, server.private(server.ann)))
    await server.play_out()

    assert "🏆" in server.news
    assert not any(alt_texts(each) for each in server.channel.history(viewer=server.ann))
