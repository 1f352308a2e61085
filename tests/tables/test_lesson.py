from random import Random

import pytest

from bot.display.layout import text_of
from bot.display.solo.lesson import coach, graduation
from bot.display.table.panel import panel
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
from tests.support.tables import ANN, ENGLISH, computers_play, new_table


def take_the_lesson(choose, keeps=lambda: False, plan=None):
    """Returns the closed table, each piece of coaching, and all that was said."""
    table, coached, said = private.taught(new_table(turn_seconds=None)), [], []
    while (table := computers_play(table)).stage is Stage.PLAYING:
        player = player_view(table, ANN.id)
        said.append(text_of(panel(ENGLISH, player, Draft(), coach(ENGLISH, player, Draft()))))
        if (view := player.own).may_ask:
            coached.append(advice := lesson.coaching(view.public))
            if ask := advice.ask:
                assert held(table.state.hands[ask.target], ask.rank) >= ask.count
                assert (mine := held(view.hand, ask.rank)) > 0 and mine + ask.count >= 4
            table = turns.ask(table, ANN.id, table.moves, choose(view, advice), plan)
        elif keeps():
            table = turns.keep(table, ANN.id, table.moves)
        else:
            table = turns.lay(table, ANN.id, table.moves, None)
    return table, coached, [*said, text_of(graduation(ENGLISH, table.public))]


@pytest.mark.parametrize("first", [1, 2, 3])
def test_a_learner_who_follows_the_coach_meets_every_idea_in_four_turns(first):
    table, coached, said = take_the_lesson(lambda _, advice: advice.ask or Ask(first, 1, "K"))

    assert [each.idea for each in coached] == list(Idea)[:-1]
    assert [(each.ask.count, each.ask.rank) for each in coached[1:]] == [
        (1, "7"),
        (2, "5"),
        (4, "Q"),
    ]
    assert table.public.sets[0] == ("7", "5", "Q")
    for idea in ("gold ones", "two decks", "draw a card", "snatched", "run out", "most sets wins"):
        assert idea in "".join(said)
    assert "❌" not in "".join(said)


def test_each_wrong_move_is_told_its_cost_and_the_lesson_waits_for_a_set():
    asks = iter([*[Ask(1, 7, "K")] * 5, Ask(2, 1, "7"), *[Ask(1, 7, "K")] * 4])

    _, coached, said = take_the_lesson(lambda *_: next(asks), plan="lay")

    assert [each.idea for each in coached] == [0, 1, 1, 1, 1, 1, 2, 2, 3, 3]
    cost = "That passed up a sure set, and told everyone that you hold kings."
    assert [at for at, text in enumerate(said) if cost in text] == [2, 3, 4, 5, 8, 9, 10, 11]
    assert "Lay or keep?" in said[6]


def test_it_ends_and_advises_truly_whatever_the_learner_does():
    with_an_exercise = turns_coached = 0
    for seed in range(100):
        rng = Random(seed)

        def choose(view, advice, rng=rng, heed=seed % 2 * 0.6):
            legal = legal_moves(view)
            whim = Ask(rng.choice(legal.targets), rng.choice([1, 1, 2, 3]), rng.choice(legal.ranks))
            return advice.ask if advice.ask and rng.random() < heed else whim

        table, coached, said = take_the_lesson(choose, lambda rng=rng: rng.random() < 0.5)

        assert table.events[-1].what is TableEventKind.LESSON_OVER
        assert {each.idea for each in coached} == set(Idea) - {Idea.DONE}
        assert sum(each.idea is not Idea.GOLD_CARDS for each in coached) <= 5
        assert any("Lay or keep?" in text for text in said)
        turns_coached += len(coached) - 1
        with_an_exercise += sum(bool(each.ask) for each in coached)

    assert with_an_exercise > 0.7 * turns_coached
