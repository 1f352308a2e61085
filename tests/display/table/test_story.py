"""Each sentence of the table and the panel is true of the position, in every language."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from bot.display.buttons import help_button
from bot.display.layout import text_of
from bot.display.table.live import live_table
from bot.display.table.news import news
from bot.display.table.story import history, latest, story_lines
from bot.language.languages import shipped
from bot.language.words import Words
from bot.tables import turns
from bot.tables.modes import SOLO
from bot.tables.views import player_view, table_view
from game.events import Asked, Laid
from game.house import HouseRules
from game.moves import Ask
from tests.support.tables import (
    ANN,
    BEN,
    ENGLISH,
    ask_and_keep,
    computers_play,
    game,
    take_turn,
)

LANGUAGES = [pytest.param(Words(each), id=code) for code, each in shipped().items()]


@cache
def games(people):
    """The table at each of a person's turns, in a few games of each length."""
    played = []
    for seed in range(4):
        tables = [computers_play(game(people, seed=seed, rules=HouseRules(decks=1 + seed % 2)))]
        while tables[-1].person_to_move:
            tables.append(take_turn(tables[-1]))
        played.append(tables)
    return played


@pytest.mark.parametrize("words", LANGUAGES)
def test_the_table_states_the_position(words):
    seen = Counter()
    for table in (table for tables in games(4) for table in tables[:-1:2]):
        state, scores = table.state, table.public.scores
        told = text_of(live_table(words, table_view(table)))
        left = len(state.pile) + sum(map(len, state.hands))
        in_play = {card[0] for cards in (state.pile, *state.hands) for card in cards}
        for player, hand, score in zip(table.players, state.hands, scores, strict=True):
            row = next(line for line in told.splitlines() if f"**{player.name}** ·" in line)
            rival = sorted(scores)[-2] if score == max(scores) else max(scores)
            mark = "can't be caught" if score > rival + left // 4 else "leading"
            marks = [words.say(mark)] if score == max(scores) > min(scores) else []
            size = words.hand_size(len(hand)) if hand else words.say("out of cards")
            assert row.replace("\u00a0", " ").split(" · ")[1:] == [words.sets(score), size, *marks]
            seen.update(marks)
        decks = "one deck" if state.rules.decks == 1 else "two decks"
        so_far = f"{{made}} of {{total}} sets made, from {decks}."
        assert words.say(so_far, made=sum(scores), total=sum(scores) + left // 4) in told
        pile = words.say_n("{n} card left to draw.", "{n} cards left to draw.", len(state.pile))
        assert f"-# {pile if state.pile else words.say('No cards left to draw.')}\n" in told
        still, gone = (
            words.listed([words.ranks(r) for r in state.rules.ranks if (r in in_play) == wanted])
            for wanted in (True, False)
        )
        if left <= 12:
            last = "**Last set:** {ranks}.", "**Last {n} sets:** {ranks}."
            assert words.say_n(*last, left // 4, ranks=still) in told
        elif len(in_play) <= 7:
            assert words.say("Ranks still in play: {ranks}.", ranks=still) in told
        elif gone:
            assert words.say("Finished ranks: {ranks}.", ranks=gone) in told

    assert len(seen) == 2


@pytest.mark.parametrize("words", LANGUAGES)
def test_the_story_marks_each_backstab_and_the_ending_when_they_happen(words):
    seen = Counter()
    for tables in games(4):
        for before, after in pairwise(tables[:-1]):
            lines = story_lines(words, table_view(after).story, before.moves)
            told, mover = [line.text for line in lines], before.state.turn
            who, scores = before.players[mover].name, after.public.scores
            previous, ask = ([None, *after.public.asks])[-2:]
            laid = after.state.sets[mover][len(before.state.sets[mover]) :]
            rival = max(score for seat, score in enumerate(scores) if seat != mover)
            left, was_left = (
                each.state.rules.sets - sum(each.public.scores) for each in (after, before)
            )
            taken_back = previous and previous.got and ask.got and previous.rank == ask.rank
            about_the_set = {"who": who, "ranks": words.ranks(laid[0]) if laid else ""}
            facts = {
                words.say(
                    "🗡️ **Backstab!** {who} took {cards} back from {target}.",
                    who=who,
                    cards=words.cards(ask.count, ask.rank),
                    target=before.players[ask.target].name,
                ): taken_back
                and (previous.seat, previous.target) == (ask.target, mover)
                and ask.rank in laid,
                words.say("**The pile has run out.**"): before.state.pile and not after.state.pile,
                words.say("**The last three sets are in play.**"): left <= 3 < was_left,
            }
            if len(laid) == 1:
                level = "{who} laid four {ranks}, and **drew level** at the top."
                safe = "{who} laid four {ranks}, and **can no longer be caught**."
                lead = scores[mover] - rival
                facts[words.say(level, **about_the_set)] = not lead and left <= sum(scores)
                facts[words.say(safe, **about_the_set)] = lead > left and lead - 1 <= was_left
            for kind, (sentence, is_true) in enumerate(facts.items()):
                assert (sentence in told) == bool(is_true), sentence
                seen[kind] += bool(is_true)

    assert len(+seen) == 5


@pytest.mark.parametrize("words", LANGUAGES)
def test_a_private_games_panel_accounts_for_every_turn_and_set_since_ones_own(words):
    untold = 0
    for tables in games(1):
        for before, after in pairwise(tables):
            told = news(words, player_view(after._replace(mode=SOLO), ANN.id)).block.splitlines()
            events = after.state.events[len(before.state.events) :]
            asks = [each for each in events if isinstance(each, Asked)]
            for laid in (each for each in events if isinstance(each, Laid) and each.seat):
                name, ranks = after.players[laid.seat].name, words.ranks(laid.rank)
                assert any(name in line and ranks in line for line in told)
            more = "History has {n} more turn.", "History has {n} more turns."
            counted = next((n for n in range(99) if f"-# {words.say_n(*more, n)}" in told), 0)
            said = [words.cards(each.count, each.rank) for each in asks]
            # A set of a rank is "four aces", so it is never taken for an ask.
            assert sum(any(each in line for each in said) for line in told) + counted == len(asks)
            untold += counted

    assert untold


def robbed_and_taken_back():
    """Ben takes one of Ann's two aces, and Ann takes three of his four."""
    table = turns.ask(game(), ANN.id, 0, Ask(1, 1, "2"))
    table = ask_and_keep(table, BEN.id, Ask(0, 1, "A"))
    return turns.ask(table, ANN.id, table.moves, Ask(1, 3, "A"))


def test_a_backstab_is_told_only_once_its_set_is_laid():
    table = robbed_and_taken_back()

    kept, laid = turns.keep(table, ANN.id, table.moves), turns.lay(table, ANN.id, table.moves, "A")

    assert latest(ENGLISH, table_view(kept).story)[-1] == "Ann took 3 aces from Ben."
    assert "Backstab" not in news(ENGLISH, player_view(kept, BEN.id)).block
    assert latest(ENGLISH, table_view(laid).story)[-2:] == [
        "🗡️ **Backstab!** Ann took 3 aces back from Ben.",
        "Ann laid four aces.",
    ]
    assert (
        "Backstabbed!** Ann took 3 aces back from you" in news(ENGLISH, player_view(laid, 2)).block
    )


def test_a_run_of_computers_turns_does_not_bury_a_persons_backstab():
    told = 0
    for tables in games(1):
        for before, after in pairwise(tables[:-1]):
            lines = story_lines(ENGLISH, table_view(after).story, before.moves)
            notable = [line.text for line in lines if line.notable]
            if len(notable) <= 2:
                assert set(notable) <= set(latest(ENGLISH, table_view(after).story))
                told += any(line.notable for line in lines[:-3])

    assert told


def test_the_history_opens_on_its_end_and_never_on_a_few_lines():
    for table in games(4)[0]:
        story = table_view(table).story
        told = story_lines(ENGLISH, story)
        _, *shown = text_of(history(ENGLISH, story, 1, None, help_button(ENGLISH))).splitlines()
        assert min(6, len(told)) <= len(shown) < 18
        assert shown[-1].endswith(told[-1].text)
