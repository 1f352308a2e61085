"""Every reason makes its sentence true."""

from random import Random

from game.analysis.hints import hint, reason_for
from game.analysis.reasons import AskedFor, Counted, Gamble, SureMiss, Took, Tracked
from game.cards import held
from game.computer import choose_move
from game.events import Asked, Laid
from game.house import HouseRules
from game.moves import Ask
from game.record import positions
from game.view import seat_view
from tests.tools.styles import game_of


def turns(style, decks):
    for state, move, _ in positions(game_of(style, 0, rules=HouseRules(decks)).state):
        if isinstance(move, Ask):
            yield state, seat_view(state, state.turn), move


def change(event, seat, rank):
    if isinstance(event, Asked) and event.rank == rank and event.got:
        return event.count * ((event.seat == seat) - (event.target == seat))
    return -4 if event == Laid(seat, rank) else 0


def assert_true(reason, ask, state, view):
    moves = {played.number: played.events[0] for played in view.public.played()}
    truth = held(state.hands[ask.target], ask.rank)
    if isinstance(reason, Gamble | SureMiss):
        assert reason.draws == bool(state.pile)
        assert 0.01 <= reason.chance <= 0.99 if isinstance(reason, Gamble) else truth < ask.count
        return
    seat, rank = reason.seat, reason.rank
    assert (seat, rank) == (ask.target, ask.rank)
    if not isinstance(reason, Counted):
        asked = moves[reason.move]
        assert (type(asked), asked.seat, asked.rank) == (Asked, seat, rank)
    if isinstance(reason, AskedFor | Took):
        assert all(change(moves[n], seat, rank) >= 0 for n in moves if n > reason.move)
    match reason:
        case AskedFor():
            proved = 1
        case Took():
            assert (asked.got, asked.count, asked.target) == (True, reason.count, reason.victim)
            proved = reason.count + 1
        case Tracked():
            proved = 0
            for event in map(moves.get, reason.moves):
                proved = max(proved, isinstance(event, Asked) and event.seat == seat)
                proved += change(event, seat, rank)
            assert proved == reason.at_least
        case Counted():
            proved = reason.at_least
    assert ask.count <= proved <= truth


def test_a_hint_is_hards_ask_with_a_true_reason():
    asked = 0
    for asked, (state, view, _) in enumerate(turns("mixed", decks=2)):
        given = hint(view, Random(asked))

        assert given.ask == choose_move(view, "hard", Random(asked))
        assert_true(given.reason, given.ask, state, view)
    assert asked > 50


def test_every_kind_of_reason_comes_up_and_is_true():
    kinds = set()
    for style, decks in [("keepers", 2), ("bluffers", 2), ("beginner", 1)]:
        for state, view, ask in turns(style, decks):
            reason = reason_for(view, ask)
            assert_true(reason, ask, state, view)
            kinds.add(type(reason))

    assert kinds == {AskedFor, Took, Tracked, Counted, Gamble, SureMiss}
