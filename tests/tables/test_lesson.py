from itertools import product
from random import Random

import pytest

from bot.display.refusals import explain
from bot.display.solo.lesson import coach
from bot.display.taps import Draft
from bot.tables import lesson, lobby, turns
from bot.tables import solo as private
from bot.tables.events import TableEventKind
from bot.tables.lesson import Step
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage
from bot.tables.views import player_view
from game import Ask, HouseRules, legal_moves, proven_cards, shuffle_and_deal
from game.analysis.judge import Judge
from game.cards import held
from game.phrases import PartialAsk
from tests.support.advice import LANGUAGES
from tests.support.tables import ANN, ENGLISH, computers_play, new_table, refusal


def begun():
    return private.taught(new_table(turn_seconds=None))


def as_told(table, anyone=1):
    wanted = lesson.exercise(table.public)
    return Ask(wanted.target or anyone, wanted.count, wanted.rank)


def positions(first=1, fished=1):
    """The table before each of the learner's asks, and then at the end."""
    table = begun()
    for anyone in (first, None, fished, None):
        yield table
        table = turns.ask(table, ANN.id, table.moves, as_told(table, anyone))
        if table.person_to_move:
            table = turns.lay(table, ANN.id, table.moves, None)
        table = computers_play(table)
    yield table


@pytest.mark.parametrize(("first", "fished"), list(product([1, 2, 3], repeat=2)))
def test_whoever_is_asked_it_takes_four_turns_and_what_it_says_is_so(first, fished):
    *tables, end = positions(first, fished)
    mine = [{"7": 3}, {"5": 2}, {"9": 1, "K": 1}, {"Q": 1}]
    theirs = [None, (2, "5"), (2, "9"), (4, "Q")]

    for table, step, own, gold in zip(tables, Step, mine, theirs, strict=True):
        wanted, player = lesson.exercise(table.public), player_view(table, ANN.id)
        assert wanted.step is step
        assert {rank: held(player.own.hand, rank) for rank in own} == own
        if gold:
            (count, rank), seat = gold, wanted.gold.target
            assert proven_cards(table.public)[seat][rank] == count
            assert step is Step.SNATCHING or held(table.state.hands[seat], rank) == count
            for words in LANGUAGES:
                told = coach(words, player, Draft())
                assert table.players[seat].name in told
                assert step is Step.SNATCHING or words.cards(count, rank) in told
    assert end.events[-1].what is TableEventKind.LESSON_OVER
    assert end.public.sets[0] == ("7", "5", "Q")
    assert [ask.drew for ask in end.public.asks if ask.seat == 0] == [False, False, True, False]


def test_the_hint_and_the_review_agree_with_it():
    for table in list(positions())[:-1]:
        judge, wanted = Judge(table.view_for(ANN.id)), lesson.exercise(table.public)

        assert not judge.mistake(as_told(table))
        if wanted.step is Step.BAIT:
            assert judge.mistake(wanted.gold)
        elif wanted.gold:
            assert judge.best == as_told(table)


@pytest.mark.parametrize("words", LANGUAGES, ids=lambda words: words.say("English"))
def test_every_screen_says_what_to_tap(words):
    for table in list(positions())[:-1]:
        wanted, player = lesson.exercise(table.public), player_view(table, ANN.id)
        for rank in (None, "A", *player.legal.ranks):
            told = coach(words, player, Draft(PartialAsk(1, 1, rank)))
            if rank == wanted.rank:
                assert f"**{words.cards(wanted.count, rank)}**" in told
            else:
                assert told.endswith(f"**{words.index(wanted.rank)}**.\n")
                has_back = f"**{words.say('Other rank')}**" in told
                assert has_back == (rank in player.legal.ranks)


@pytest.mark.parametrize(
    ("step", "ask", "why"),
    [
        (Step.ASKING, Ask(1, 1, "K"), "in a real game"),
        (Step.ASKING, Ask(1, 2, "7"), "more than they have"),
        (Step.GOLD_CARDS, Ask(1, 3, "5"), "more than they have"),
        (Step.GOLD_CARDS, Ask(1, 1, "5"), "too few"),
        (Step.GOLD_CARDS, Ask(2, 2, "5"), "pass up a sure set"),
        (Step.BAIT, Ask(1, 2, "9"), "would show everyone your nines"),
        (Step.SNATCHING, Ask(1, 1, "Q"), "too few"),
    ],
)
def test_a_wrong_move_is_told_why_and_is_not_made(step, ask, why):
    table = list(positions())[step]

    with pytest.raises(Refused) as refused:
        turns.ask(table, ANN.id, table.moves, ask)

    assert why in explain(ENGLISH, refused.value, None)


def test_it_ends_with_a_set_laid_whatever_the_learner_tries():
    slips = set()
    for seed in range(30):
        table, rng = begun(), Random(seed)
        while (table := computers_play(table)).stage is Stage.PLAYING:
            legal = legal_moves(table.view_for(ANN.id))
            try:
                if legal.ranks:
                    ask = Ask(rng.choice(legal.targets), rng.randint(1, 4), rng.choice(legal.ranks))
                    table = turns.ask(table, ANN.id, table.moves, ask)
                elif rng.random() < 0.7:
                    table = turns.keep(table, ANN.id, table.moves)
                else:
                    table = turns.lay(table, ANN.id, table.moves, None)
            except Refused as refused:
                slips.add(refused.why)

        assert table.events[-1].what is TableEventKind.LESSON_OVER and table.public.sets[0]
        assert sum(ask.seat == 0 for ask in table.public.asks) == len(Step)

    assert slips == set(lesson.SLIPS)


def test_a_lesson_from_an_earlier_release_starts_again():
    opening = shuffle_and_deal(HouseRules(), 4, Random(1))._replace(turn=1)
    old = computers_play(lobby.dealt(begun()._replace(dealt=None), opening, salt=""))
    assert old.moves and coach(ENGLISH, player_view(old, ANN.id), Draft())

    again = private.looked_at(old)

    assert (again.state, again.tenures) == (begun().state, begun().tenures)
    assert refusal(turns.ask, again, ANN.id, 0, Ask(1, 2, "7")) is Refusal.LESSON_TOO_MANY
