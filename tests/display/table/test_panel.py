"""What a panel says is true, and where its buttons are is safe."""

import re
from collections import Counter
from dataclasses import replace
from itertools import product
from math import ceil

import pytest

from bot.display.cards import marks_in
from bot.display.layout import Beside, Divider, Menu, Row, Style, text_of
from bot.display.table.live import live_table
from bot.display.table.panel import panel
from bot.display.taps import Action, Draft, Hint
from bot.tables import seating, turns
from bot.tables.choices import Preferences
from bot.tables.views import player_view, table_view
from game.cards import held, rank_counts
from game.events import Asked, Laid
from game.house import HouseRules
from game.moves import Ask
from game.phrases import PartialAsk
from game.rules import play
from tests.support.positions import position
from tests.support.tables import (
    ANN,
    BEN,
    ENGLISH,
    QUICK,
    ask_and_keep,
    computers_play,
    game,
    take_turn,
)


def turns_of_a_game(people, seed, **setup):
    table = computers_play(game(people, seed=seed, **setup))
    while table.person_to_move:
        yield table
        table = take_turn(table)


def buttons(message):
    rows = [[b.button] if isinstance(b, Beside) else b.buttons for b in controls(message)]
    return [button for row in rows for button in row]


def controls(message):
    return [block for block in message.blocks if isinstance(block, Row | Beside)]


def leading_to(message, which):
    taps = ((each, each.tap.detail) for each in buttons(message))
    return {each: Draft.read(detail) for each, detail in taps if detail.endswith(which)}


def asks_in(message):
    sending = (each for each in buttons(message) if each.tap.action is Action.ASK)
    return {Draft.read(each.tap.detail).ask.ask: each.style for each in sending}


def height(block, letters_a_line=32):
    """Roughly, in pixels on a phone."""
    if isinstance(block, Beside):
        return 8 + max(32, height(block.text, 22))
    if isinstance(block, Row):
        return 40 * ceil(sum(32 + 7 * len(each.label) for each in block.buttons) / 270)
    if isinstance(block, Menu | Divider):
        return 17 if isinstance(block, Divider) else 40
    shown = re.sub(r"<t:.*?>", "in 2 minutes", re.sub(r"<(card|gold):.*?>", "xxx", block))
    return sum(
        18 * ceil(len(line[3:]) / 38) if line[:2] == "-#" else 22 * ceil(len(line) / letters_a_line)
        for line in shown.replace("**", "").replace("### ", "").splitlines()
    )


def places(message, is_wanted):
    """The span of each such control, measured from the message's top and from its bottom."""
    blocks, top = message.blocks, 0
    whole = sum(map(height, blocks))
    for block in blocks:
        row = [block.button] if isinstance(block, Beside) else getattr(block, "buttons", ())
        if any(map(is_wanted, row)):
            end = top + (32 if isinstance(block, Beside) else height(block) - 8)
            yield (top, end), (top - whole, end - whole)
        top += height(block)


def assert_safe(before, tapped, after):
    """Whether the message is held by its top or by its bottom."""
    fingers = places(before, lambda button: button == tapped)
    for finger, ask in product(fingers, places(after, lambda b: b.tap.action is Action.ASK)):
        for (start, end), (ask_start, ask_end) in zip(finger, ask, strict=True):
            assert end <= ask_start or ask_end <= start, tapped


@pytest.mark.parametrize(("people", "confirm"), [*product((4, 10), (False, True))])
def test_no_tap_puts_a_button_that_sends_an_ask_under_the_finger(people, confirm):
    for table in list(turns_of_a_game(people, seed=people))[::9]:
        user_id = table.person_to_move.id
        player = player_view(seating.prefer(table, user_id, Preferences(confirm=confirm)), user_id)
        assert not asks_in(panel(ENGLISH, player)), "a turn can arrive at any moment"

        drafts, seen = [Draft()], set()
        while drafts and len(seen) < 60:
            before = panel(ENGLISH, player, drafts.pop(0))
            for button in (each for each in buttons(before) if each.tap.action is Action.CHOOSE):
                if (draft := Draft.read(button.tap.detail), button.label) not in seen:
                    seen.add((draft, button.label))
                    drafts.append(draft)
                    assert_safe(before, button, panel(ENGLISH, player, draft))


def test_a_second_tap_on_hint_does_not_follow_it():
    table = game()
    player = player_view(table._replace(mode=replace(table.mode, hints=True)), ANN.id)
    before = panel(ENGLISH, player)

    after = panel(ENGLISH, player, Draft(hint=Hint("Ask Cy for 2 twos.", Ask(2, 2, "2"))))

    assert_safe(before, next(each for each in buttons(before) if each.label == "Hint"), after)
    assert [ask for ask, style in asks_in(after).items() if style is not Style.PLAIN] == [
        Ask(2, 2, "2")
    ]


@pytest.mark.parametrize("people", [4, 10])
def test_every_button_is_live_and_has_its_own_label_and_history_is_on_every_turn(people):
    for table in list(turns_of_a_game(people, seed=1))[::4]:
        player = player_view(table, table.person_to_move.id)
        first = panel(ENGLISH, player)
        second = panel(ENGLISH, player, Draft(PartialAsk(rank=player.legal.ranks[0])))

        assert "History" in [each.label for each in buttons(first)]
        for step in (first, second):
            labels = [each.label for each in buttons(step)]
            assert len(set(labels)) == len(labels)
        beside = [block for block in second.blocks if isinstance(block, Beside)]
        assert [each.button.label for each in beside] == [
            f"Ask {table.players[seat].name}" for seat in player.legal.targets
        ]
        assert all(each.text.startswith(f"**{each.button.label[4:]}**") for each in beside)


def makes_a_set(state, ask):
    got = held(state.hands[ask.target], ask.rank) >= ask.count
    return got and held(state.hands[state.turn], ask.rank) % 4 + ask.count >= 4


@pytest.mark.parametrize("people", [4, 10])
def test_green_means_a_set_and_the_count_starts_at_a_sure_set_or_else_at_one(people):
    seen = Counter()
    for table in turns_of_a_game(people, seed=2):
        player = player_view(table, table.person_to_move.id)
        mine, shown = rank_counts(player.own.hand), player.table.proven
        for rank_button, draft in leading_to(panel(ENGLISH, player), "rank").items():
            rank, asks = draft.ask.rank, asks_in(panel(ENGLISH, player, draft))
            green = [ask for ask, style in asks.items() if style is Style.GO]
            sure = [seat for seat in player.legal.targets if mine[rank] + shown[seat][rank] >= 4]

            assert (rank_button.style is Style.GO) == bool(green) == bool(sure)
            assert all(makes_a_set(table.state, ask) for ask in green)
            assert {ask.count for ask in asks} == {4 - mine[rank] if sure else 1}
            assert [ask.target for ask in green] == sure
            assert not green or Style.MAIN not in asks.values()
            seen[bool(green)] += 1

    assert min(seen[True], seen[False]) > 10


def test_the_caution_comes_exactly_when_a_hit_would_leave_three_showing_and_no_set():
    cautioned = 0
    for table in list(turns_of_a_game(4, seed=3))[::3]:
        player, seat = player_view(table, table.person_to_move.id), table.state.turn
        for rank, count in product(player.legal.ranks, (1, 2, 3)):
            ask = Ask(player.legal.targets[0], count, rank)
            hands = list(table.state.hands)
            hands[ask.target] += (f"{rank}S",) * count
            hit = table._replace(dealt=play(table.state._replace(hands=tuple(hands)), ask))
            showing = player_view(hit, table.person_to_move.id).table.proven[seat][rank]

            told = text_of(panel(ENGLISH, player, Draft(PartialAsk(None, count, rank))))

            assert ("⚠️" in told) == (showing == 3 == held(hit.state.hands[seat], rank))
            cautioned += "⚠️" in told

    assert cautioned > 10


def test_a_memory_game_has_no_green_no_count_and_no_caution():
    for table in list(turns_of_a_game(4, seed=2, notes=False))[::5]:
        player = player_view(table, table.person_to_move.id)
        for rank_button, draft in leading_to(panel(ENGLISH, player), "rank").items():
            two = Draft(replace(draft.ask, count=2))

            assert (rank_button.style, draft.ask.count) == (Style.MAIN, 1)
            assert set(asks_in(panel(ENGLISH, player, draft)).values()) == {Style.MAIN}
            assert not re.search("⚠️|Green|gold", text_of(panel(ENGLISH, player, two)))


def test_a_kept_set_that_the_asks_have_shown_is_two_taps_away():
    table = turns.ask(game(), ANN.id, 0, Ask(2, 1, "2"))
    table = turns.ask(table, 3, table.moves, Ask(0, 1, "6"))
    table = ask_and_keep(table, ANN.id, Ask(1, 3, "A"))
    hands = (table.state.hands[0], ("AS",), *table.state.hands[2:])
    player = player_view(table._replace(dealt=table.state._replace(hands=hands)), BEN.id)

    (draft,) = leading_to(panel(ENGLISH, player), "rank").values()

    assert asks_in(panel(ENGLISH, player, draft))[Ask(0, 3, "A")] is Style.GO


@pytest.mark.parametrize(
    ("hand", "laid", "pile", "rules", "gain", "risk"),
    [
        ("K K K K 2", (), "5", HouseRules(), "a second set", True),
        ("K K K K K", (), "5", HouseRules(), "gains little", True),
        ("K K K K 2", ("K",), "5", HouseRules(), "draw without showing", False),
        ("K K K K 2", ("K",), "", HouseRules(), "gains little", False),
        ("K K K K K K K K", (), "5", HouseRules(), "draw without showing", False),
        ("K K K K 2", (), "5", QUICK, "draw without showing", False),
        ("X X X X 2", (), "5", HouseRules(jokers=True), "draw without showing", False),
    ],
)
def test_keeping_a_set_is_told_with_its_true_gain_and_risk(hand, laid, pile, rules, gain, risk):
    state = position([hand, "3", "4", "5"], pile, rules, asked=1)._replace(sets=((), laid, (), ()))

    screen = panel(ENGLISH, player_view(game()._replace(dealt=state), ANN.id))

    told = text_of(screen)
    assert gain in told
    assert ("anyone who holds one can snatch" in told, "Nobody can" in told) == (risk, not risk)
    assert {"Keep", "Always lay", "History"} <= {each.label for each in buttons(screen)}


@pytest.mark.parametrize(
    ("pile", "order", "follows"),
    [
        ("5", "asked", "you get none and draw a card. Whoever you ask plays next.\n"),
        ("", "asked", "you get none. Whoever you ask plays next, if they still have cards."),
        ("5", "clockwise", "you get none and draw a card. Ben plays next, whoever you ask."),
        ("", "clockwise", "you get none. Ben plays next, if they still have cards."),
    ],
)
def test_the_second_step_says_what_follows(pile, order, follows):
    state = position(["K", "3", "4", "5"], pile, HouseRules(turn_order=order))
    player = player_view(game()._replace(dealt=state), ANN.id)

    assert follows in text_of(panel(ENGLISH, player, Draft(PartialAsk(rank="K")))) + "\n"


def test_once_time_is_up_nothing_is_said_of_later_turns():
    table = game(time_limit=600)._replace(played=600)
    asked = turns.ask(table, ANN.id, 0, Ask(1, 2, "A"))

    asking = text_of(panel(ENGLISH, player_view(table, ANN.id), Draft(PartialAsk(rank="A"))))
    keeping = text_of(panel(ENGLISH, player_view(asked, ANN.id)))

    assert "last turn" in asking and "plays next" not in asking
    assert "Nobody can snatch them" in keeping


def test_names_that_are_alike_once_cut_are_told_apart():
    table = game()
    for person in table.people[1:3]:
        table = table.updating(person, name=f"Christopher {person.name} Smith")
    table = table._replace(tenures=tuple(map(table.tenure_for, range(4))))

    screen = panel(ENGLISH, player_view(table, ANN.id), Draft(PartialAsk(rank="A")))

    labels = [each.label for each in buttons(screen)]
    assert labels[:3] == ["Ask Christop…h #2", "Ask Christop…h #3", "Ask Di"]
    assert r"**Christop…h \#2**" in text_of(screen)

    table = ask_and_keep(table, ANN.id, Ask(2, 4, "A"))
    told = text_of(live_table(ENGLISH, table_view(table)))
    assert r"Christop…h \#3's turn" in told and r"Ann asked Christop…h \#3 for" in told


def test_cards_in_words_leave_no_picture_on_any_step():
    table = turns.ask(game(), ANN.id, 0, Ask(1, 1, "A"))
    player = player_view(seating.prefer(table, BEN.id, Preferences(cards_in_words=True)), BEN.id)

    first, second = (panel(ENGLISH, player, Draft(PartialAsk(rank=rank))) for rank in (None, "A"))

    assert marks_in(text_of(first) + text_of(second)) == []
    assert "Your hand: 2 aces, 1 six, 1 seven, 1 eight, 1 king" in text_of(first)
    assert "Including 2 aces" in text_of(first)
    assert [each.label for each in buttons(first)][:2] == ["aces", "sixes"]


def test_the_recap_accounts_for_every_card_since_ones_own_last_ask():
    before, long_recaps = {}, 0
    table = computers_play(game(3, seed=4))
    for turn in range(40):
        if turn == 10:
            table = computers_play(table.updating(table.person(BEN.id), timeouts=2))
        for person in table.people:
            player = player_view(table, person.id)
            hand = Counter(
                before.get(person.id) or rank_counts(game(3, seed=4).view_for(person.id).hand)
            )
            for incident in player.recap:
                hand.update(rank_counts(incident.drawn))
                if isinstance(event := incident.event, Laid):
                    hand[event.rank] -= 4
                elif isinstance(event, Asked) and event.got:
                    hand[event.rank] += (
                        event.count if event.seat == player.own.seat else -event.count
                    )
            assert +hand == rank_counts(player.own.hand)
            long_recaps += "History has" in text_of(panel(ENGLISH, player))
        mover = table.person_to_move
        before[mover.id] = rank_counts(table.view_for(mover.id).hand)
        table = take_turn(table)

    assert long_recaps
