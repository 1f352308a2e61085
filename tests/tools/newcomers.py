"""Measures two scripted newcomers against three of `beginner`: python -m tests.tools.newcomers"""

from random import Random

from game.cards import rank_counts
from game.computer import choose_move
from game.computer.memory import remember
from game.events import Asked, Finish
from game.house import HouseRules
from game.legal import legal_moves
from game.moves import Ask, Move
from game.rules import State
from game.simulation import play_game, share_of_the_win, wilson_interval
from game.view import SeatView, public_view

GAMES = 500
ASKS_FOLLOWED = 4


def go_fisher(view: SeatView, rng: Random) -> Move:
    """Lays every set, and asks anyone for one card of its commonest rank."""
    legal, mine = legal_moves(view), rank_counts(view.hand)
    if legal.lays or legal.may_end:
        return choose_move(view, "easy", rng)
    rank = max(mine, key=lambda rank: (mine[rank], rng.random()))
    return Ask(rng.choice(legal.targets), 1, rank)


def follower(view: SeatView, rng: Random) -> Move:
    """The same, except that it takes whatever the last few asks have shown."""
    move, events = go_fisher(view, rng), view.public.events
    if not isinstance(move, Ask):
        return move
    asks = [place for place, event in enumerate(events) if isinstance(event, Asked)]
    hands = remember(events[min(asks[-ASKS_FOLLOWED:], default=0) :], len(view.public.sets))
    mine = rank_counts(view.hand)
    known = [
        Ask(seat, count, rank)
        for seat in view.targets
        for rank, count in hands[seat].at_least.items()
        if count and mine[rank]
    ]
    return max(known, key=lambda ask: mine[ask.rank] + ask.count, default=move)


def _row(games: list[State]) -> str:
    wins = sum(share_of_the_win(game, 0) for game in games)
    low, high = wilson_interval(wins, len(games))
    stalled = sum(game.finish is Finish.FIFTY_TURNS for game in games)
    turns = sum(len(public_view(game).asks) for game in games) / len(games)
    return (
        f"wins {wins / len(games):.1%} ({low:.1%} to {high:.1%}), "
        f"{turns:.0f} turns a game, {stalled} ended by the fifty-turn rule"
    )


if __name__ == "__main__":
    for player in (go_fisher, follower):
        for decks in (2, 1):
            seated = [player, *["beginner"] * 3]
            games = [play_game(HouseRules(decks), seated, Random(seed)) for seed in range(GAMES)]
            print(f"{player.__name__}, decks {decks}: {_row(games)}")
