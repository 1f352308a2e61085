"""Playing by taps, in a panel that keeps itself up to date."""

import re

import pytest

from bot.config.timings import MINUTE
from bot.display.taps import Action
from bot.storage.queries.preferences import load_preferences
from game.moves import Ask
from tests.support.screens import buttons, controls, hand, raw_text, taps, text
from tests.support.server import said
from tests.support.tables import HANDS

TWO_SETS = ("A A A A 2 2 2", "2 6 6 6 7 8 K", "3 6 7 8 T J Q", "3 4 5 T J Q K")


async def test_everyone_who_joined_gets_a_panel_with_the_deal(server):
    await server.deal()

    assert "Your turn" in text(server.panel(server.ann))
    assert (hand(server.panel(server.ann)), hand(server.panel(server.ben))) == HANDS[:2]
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
    assert "**Ann took 1 two from you.**" in text(panel)
    assert "Your turn" in text(panel) and hand(panel) == "6 7 8 10 J Q"


async def test_a_waiting_panel_is_short_and_is_edited_only_when_something_happens_to_it(server):
    await server.deal()
    waiting = server.panel(server.di)
    before = len(server.env.http_requests)

    await server.tap_ask(server.ann, Ask(2, 1, "2"))
    await server.tap_ask(server.cy, Ask(1, 1, "6"))

    assert text(waiting).splitlines() == [
        "### Wait for your turn",
        "-# The table in the channel shows whose turn it is.",
        "Your hand: 3 4 5 10 J Q K",
    ]
    assert not [each for each in server.env.http_requests[before:] if str(waiting.id) in each.path]
    assert text(server.panel(server.di)) == text(waiting)


async def test_the_asker_alone_learns_what_they_drew(server):
    await server.deal()

    result = await server.ask(server.ann, "Cy 1 ace")

    assert result.response.ephemeral
    assert "You asked Cy for 1 ace and missed. You drew 1 nine." in text(result.response)
    others = [each for who in server.people[1:4] for each in server.channel.history(viewer=who)]
    assert "nine" not in "".join(map(raw_text, others))


async def test_a_player_who_lost_every_card_is_told_so_and_what_they_drew(server):
    hands = ("A 2 2 3 4 5 6", "A A A A A A A", "2 6 7 8 T J Q", "3 4 5 T J Q K")
    await server.deal(hands=hands, pile="9 9 9 K K 7 7")

    await server.ask(server.ann, "Ben 7 aces")
    await server.type(server.ann, "lay")

    panel = server.panel(server.ben)
    assert "**Ann took 7 aces from you.**\nYou ran out of cards, and drew 7 more." in text(panel)
    assert hand(panel) == "7 7 9 9 9 K K"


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

    panel = await server.tap(server.ann, server.panel(server.ann), "3", "Ask Di", "Ask Di")
    assert "Ask Di for 1 three?" in text(panel)
    assert server.table.public.asks == []
    await server.tap(server.ann, panel, Action.ASK)

    assert server.table.state.moves[0] == "ask 3 1 3"


def green(panel):
    return [each["label"] for each in controls(panel) if each.get("style") == 3]


async def shown_aces(server):
    """Ann has taken two aces from Ben and kept the set, and it is Ben's turn."""
    await server.deal()
    await server.ask(server.ann, "Ben 2 aces")
    await server.type(server.ann, "keep")
    return server.panel(server.ben)


async def test_proven_cards_are_face_up_and_taken_in_two_taps(server):
    panel = await shown_aces(server)
    assert "**Ann** · 0 sets · 9 cards\nIncluding [A] [A] [A]\n**Cy** · 0 sets · 7 cards\n" in text(
        panel
    )
    assert green(panel) == ["A"]

    panel = await server.tap(server.ben, panel, "A")
    assert ("ask for 3 aces" in text(panel), green(panel)) == (True, ["Ask Ann"])
    await server.tap(server.ben, panel, "Ask Ann")

    assert server.table.state.moves[2] == "ask 0 3 A"


async def test_only_an_ask_that_is_sure_to_make_a_set_is_green(server):
    panel = await server.tap(server.ben, await shown_aces(server), "K")
    assert ("ask for 1 king" in text(panel), green(panel)) == (True, [])

    panel = await server.tap(server.ben, panel, "Other rank", "A", "Other number")

    assert green((await server.choose(server.ben, panel, "3")).response) == ["Ask Ann"]
    assert green((await server.choose(server.ben, panel, "2")).response) == []
    assert green((await server.choose(server.ben, panel, "4")).response) == []


async def test_the_cards_that_the_table_knows_about_are_gold_in_ones_own_hand(server):
    await shown_aces(server)

    assert hand(server.panel(server.ann)) == "[A] [A] [A] A 2 2 3 4 5"
    assert "your gold cards" in text(server.panel(server.ann))
    assert "your gold cards" not in text(server.panel(server.cy))


async def test_the_host_can_turn_proven_cards_face_down_for_a_memory_game(server):
    panel = await server.tap(server.ben, await shown_aces(server), "A")
    assert "Play from memory" not in buttons(await server.tap(server.ben, server.board, "Menu"))

    await server.tap(server.ann, server.board, "Menu", "Play from memory")

    assert "Ann made this a memory game" in server.news
    everything = (server.board, server.panel(server.ann), server.panel(server.ben))
    assert "gold" not in "".join(map(raw_text, everything))
    panel = await server.tap(server.ben, server.panel(server.ben), "Other rank", "A")
    assert ("ask for 1 ace" in text(panel), green(panel)) == (True, [])


async def test_the_deadline_shows_at_every_step_of_a_turn(server):
    await server.deal()
    panel = server.panel(server.ann)

    for label in ("A", "2 aces", "Other number", "Ask Ben", "Keep"):
        assert ":R>" in text(panel), label
        panel = await server.tap(server.ann, panel, label)


async def test_a_double_tap_is_answered_as_the_first_tap_was(server):
    await server.deal()
    panel = await server.tap(server.ann, server.panel(server.ann), "2")
    stale = server.env.backend.get_message(server.channel.id, panel.id).components
    first = text(await server.tap(server.ann, panel, "Ask Cy"))

    # The second tap leaves the phone before the first one's answer has reached it.
    server.env.backend.get_message(server.channel.id, panel.id).components = stale
    second = text(await server.tap(server.ann, panel, "Ask Cy"))

    assert (second, len(server.table.public.asks)) == (first, 1)
    assert "You took 1 two from Cy." in second


async def test_one_tap_lays_this_set_and_every_later_one(server):
    await server.deal(hands=("A A 2 2 3 3 5", "A A 2 2 7 8 K", *HANDS[2:]))
    await server.tap_ask(server.ann, Ask(1, 2, "A"))

    panel = await server.tap(server.ann, server.panel(server.ann), "Always lay")
    assert "From now on" in text(panel) and server.table.public.sets[0] == ("A",)
    await server.ask(server.ben, "Ann 1 king")
    await server.tap_ask(server.ann, Ask(1, 2, "2"))

    assert (server.table.public.sets[0], server.mover) == (("A", "2"), server.ben)
    assert (await load_preferences(server.database, server.ann.id)).sets == "lay"


async def test_always_lay_chooses_nothing_if_it_is_refused(server):
    await server.deal()
    await server.tap_ask(server.ann, Ask(1, 2, "A"))
    old = server.panel(server.ann)
    await server.restart()
    await server.miss_turn()

    assert "came too late" in text(await server.tap(server.ann, old, "Always lay"))
    assert (await load_preferences(server.database, server.ann.id)).sets == "ask"


async def test_a_player_can_have_their_cards_in_words_in_their_own_language(server):
    await server.set_to(server.ben, "de")
    await server.set_to(server.ben, "words")
    await server.deal()
    await server.ask(server.ann, "Cy 1 two")
    await server.ask(server.cy, "Ben 1 queen")

    panel = raw_text(await server.play(server.ben))

    assert "<:" not in panel and "3 Asse" in panel and "2 Zweien" in panel


async def test_every_page_from_the_menu_leads_back_to_the_panel(server):
    await server.deal()

    for path in (["Rules", "Back"], ["Settings", "Back"], []):
        menu = await server.tap(server.ann, server.panel(server.ann), "Menu", *path)
        await server.tap(server.ann, menu, "Back to the game")
        assert server.panel(server.ann).id == menu.id
    await server.tap(server.ann, server.panel(server.ann), "History", "Back to the game")

    assert "Your turn" in text(server.panel(server.ann))


async def test_the_last_panel_names_the_winner_in_its_readers_language(server):
    await server.set_to(server.ben, "de")
    await server.deal(2, ["quick"], seed=5)
    await server.play(server.ben)

    await server.play_out()

    winner = (await server.record())["players"][(await server.finished()).winners[0]]
    assert re.search(f"🏆 {winner}.* (gewinnt|teilen)", text(server.latest(server.ben)))


async def test_sets_are_laid_by_taps_before_and_after_the_ask(server):
    await server.deal(hands=TWO_SETS)

    panel = await server.tap(server.ann, server.panel(server.ann), "Lay aces")
    assert not taps(panel, Action.ASK), "a double tap on Lay must send nothing"
    panel = await server.tap(server.ann, panel, "2", "Ask Ben")
    assert "can snatch them" in text(panel)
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
    await server.tap(server.ann, server.panel(server.ann), "A", "2 aces")

    await server.type(server.eve, "fish join")
    await server.tap(server.ann, server.panel(server.ann), "Ask Eve")

    assert server.table.state.moves[0] == "ask 3 2 A"


async def test_a_panel_that_a_restart_left_behind_works_if_it_is_fresh_and_not_if_stale(server):
    await server.deal(choices=["3600"])
    fresh = await server.tap(server.ann, server.panel(server.ann), "3")
    await server.restart()
    await server.wait(20 * MINUTE)
    await server.tap(server.ann, fresh, "Ask Di")
    stale = await server.tap(server.di, await server.play(server.di), "K")
    await server.restart()
    await server.ask(server.di, "Ann 1 four")
    await server.ask(server.ann, "Di 1 two")

    panel = await server.tap(server.di, stale, Action.ASK)

    assert len(server.table.public.asks) == 3
    assert "too late" in text(panel) and "Your turn" in text(panel)


async def test_a_panel_says_when_it_has_stopped_updating_and_a_tap_wakes_it(server):
    await server.deal(choices=["3600"])
    assert ":f>" in text(server.panel(server.ann)), "it could not take a countdown down"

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


async def test_an_answer_that_fails_is_not_passed_off_as_done(server):
    await server.deal()
    server.env.inject_error("POST", "/interactions/*", status=400, code=50035, times=4)

    assert "couldn't show" in said(await server.type(server.ann, "hand"))


async def test_a_set_that_is_kept_in_the_last_turn_is_not_said_to_be_kept(server):
    await server.deal(choices=["limit-600", "off"])
    await server.wait(601)
    await server.ask(server.ann, "Ben 2 aces")

    last = said(await server.type(server.ann, "keep"))

    assert "You laid four aces" in last and "You kept" not in last
