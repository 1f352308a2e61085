"""Measures two scripted newcomers against three of `beginner`: python -m tests.tools.newcomers"""

from random import Random

from game import (
    Ask,
    Asked,
    HouseRules,
    Match,
    Move,
    SeatView,
    choose_move,
    legal_moves,
    rank_counts,
)
from game.computer.memory import remember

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


if __name__ == "__main__":
    for player in (go_fisher, follower):
        for decks in (2, 1):
            results = Match([player, *["beginner"] * 3], HouseRules(decks), seed=1).play(GAMES)
            print(
                f"{player.__name__}, decks {decks}: wins {results.win_share(player)}, "
                f"{results.turns / GAMES:.0f} turns a game, {results.stalled} fifty-turn ends"
            )
