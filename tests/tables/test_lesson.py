from random import Random

import pytest

from bot.display.solo.lesson import coach
from bot.display.taps import Draft
from bot.tables import lesson, turns
from bot.tables import solo as private
from bot.tables.events import TableEventKind
from bot.tables.lesson import Idea
from bot.tables.table import Stage
from bot.tables.views import player_view
from game.cards import held
from game.legal import legal_moves
from game.moves import Ask
from tests.support.tables import ANN, ENGLISH, new_table


def scripted(table):
    while decision := turns.next_decision(table):
        assert decision.scripted in legal_moves(decision.view)
        table = turns.computer_move(table, decision.move_number, decision.scripted)
    return table


def take_the_lesson(choose, keeps):
    """Returns the closed table, and each piece of coaching."""
    table, coached = private.taught(new_table(turn_seconds=None)), []
    while (table := scripted(table)).stage is Stage.PLAYING:
        view = table.view_for(ANN.id)
        assert coach(ENGLISH, player_view(table, ANN.id), Draft())
        if view.may_ask:
            coached.append(advice := lesson.coaching(view))
            if ask := advice.ask:
                assert held(table.state.hands[ask.target], ask.rank) >= ask.count
            table = turns.ask(table, ANN.id, table.moves, choose(view, advice))
        elif keeps():
            table = turns.keep(table, ANN.id, table.moves)
        else:
            table = turns.lay(table, ANN.id, table.moves, None)
    return table, coached


@pytest.mark.parametrize("first", [1, 2, 3])
def test_a_learner_who_follows_the_coach_tries_every_idea_in_four_turns(first):
    table, coached = take_the_lesson(
        lambda _, advice: advice.ask or Ask(first, 1, "K"), lambda: False
    )

    assert [each.idea for each in coached] == list(Idea)[:-1]
    assert [(each.ask.count, each.ask.rank) for each in coached[1:]] == [
        (1, "7"),
        (2, "5"),
        (4, "Q"),
    ]
    assert table.public.sets[0] == ("7", "5", "Q")


def test_it_ends_soon_and_advises_truly_whatever_the_learner_does():
    with_an_exercise = turns_coached = 0
    for seed in range(150):
        rng = Random(seed)

        def choose(view, advice, rng=rng):
            legal = legal_moves(view)
            whim = Ask(rng.choice(legal.targets), rng.choice([1, 1, 2, 3]), rng.choice(legal.ranks))
            return advice.ask if advice.ask and rng.random() < 0.4 else whim

        table, coached = take_the_lesson(choose, lambda rng=rng: rng.random() < 0.5)

        assert table.events[-1].what is TableEventKind.LESSON_OVER
        assert {each.idea for each in coached} == set(Idea) - {Idea.DONE}
        assert len(coached) <= 7
        turns_coached += len(coached) - 1
        with_an_exercise += sum(bool(each.ask) for each in coached)

    assert with_an_exercise > 0.7 * turns_coached
