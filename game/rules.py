"""The deal, and what each move does. A move yields a new state; no state ever changes."""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import index
from random import Random
from typing import NamedTuple

from game.cards import SET_SIZE, Card, Hand, Rank, complete_sets, held, take
from game.errors import BadSetup, Fault, IllegalMove
from game.events import (
    Asked,
    Event,
    Finish,
    Finished,
    Laid,
    Refilled,
    TimeCalled,
    TurnEnded,
    WentOut,
)
from game.house import FEWEST_SEATS, HouseRules
from game.moves import Ask, End, Lay, Move, Seat, Time, parse_move

HAND_SIZE = 7
QUIET_TURN_LIMIT = 50


class State(NamedTuple):
    """A whole game, secrets included. A tuple, because each move copies it several times."""

    rules: HouseRules
    dealer: Seat
    deck: tuple[Card, ...]
    hands: tuple[Hand, ...]
    gained: tuple[Hand, ...]
    """What each seat's latest ask or refill brought it."""
    pile: tuple[Card, ...]
    sets: tuple[tuple[Rank, ...], ...]
    turn: Seat
    asked: Seat | None = None
    quiet_turns: int = 0
    turn_is_quiet: bool = True
    finish: Finish | None = None
    events: tuple[Event, ...] = ()
    moves: tuple[str, ...] = ()
    """In record notation."""

    def __repr__(self) -> str:
        """Without the cards, so that they can never reach a log."""
        return f"<State after {len(self.moves)} moves>"


def check_seats(rules: HouseRules, seats: int) -> None:
    if not FEWEST_SEATS <= seats <= rules.most_seats:
        game = "A game" if rules.decks == 2 else "A one-deck game"
        raise BadSetup(f"{game} takes {FEWEST_SEATS} to {rules.most_seats} players, not {seats}.")


def deal(rules: HouseRules, seats: int, dealer: Seat, deck: Sequence[Card]) -> State:
    """The opening position from a deck given top first. Raises `BadSetup`."""
    # NumPy's strings and integers are not Python's own, which a record needs.
    seats, dealer, deck = index(seats), index(dealer), list(map(str, deck))
    check_seats(rules, seats)
    if not 0 <= dealer < seats:
        raise BadSetup(f"The dealer must be a seat from 0 to {seats - 1}.")
    if Counter(deck) != Counter(rules.cards):
        missing = " ".join(list(Counter(rules.cards) - Counter(deck))[:8])
        detail = f"It lacks {missing}." if missing else f"It has {len(deck)}."
        raise BadSetup(f"The deck must be exactly this game's {len(rules.cards)} cards. {detail}")
    cards = tuple(map(sys.intern, deck))
    first, dealt = (dealer + 1) % seats, seats * HAND_SIZE
    hands = tuple(cards[(seat - first) % seats : dealt : seats] for seat in range(seats))
    nothing = ((),) * seats
    return State(rules, dealer, cards, hands, nothing, cards[dealt:], sets=nothing, turn=first)


def shuffle_and_deal(rules: HouseRules, seats: int, rng: Random) -> State:
    """The opening position, with a random deck and dealer. Raises `BadSetup`."""
    seats = index(seats)
    check_seats(rules, seats)
    deck = list(rules.cards)
    rng.shuffle(deck)
    return deal(rules, seats, rng.randrange(seats), deck)


def play(state: State, move: Move | str) -> State:
    """The state after a move by the player whose turn it is. Raises `IllegalMove`."""
    if isinstance(move, str):
        move = parse_move(move)
    if state.finish:
        raise IllegalMove(Fault.GAME_OVER)
    match move:
        case Ask(target, count, rank):
            # `index` refuses a float, and turns True or a NumPy integer into a plain `int`.
            move = Ask(index(target), index(count), str(rank))
            state = _ask(state, move)
        case Lay(rank):
            state = _lay(state, str(rank))
        case End():
            state = _end_turn(state)
        case Time():
            state = _call_time(state)
        case _:
            raise TypeError(f"A move is an Ask, a Lay, an End or text, not {type(move).__name__}.")
    state = state._replace(moves=(*state.moves, sys.intern(str(move))))
    if isinstance(move, Time):
        return _finish(state, Finish.TIME)
    if not state.pile and sum(map(bool, state.hands)) <= 1:
        return _finish(state, Finish.PLAYED_OUT)
    if state.quiet_turns == QUIET_TURN_LIMIT:
        return _finish(state, Finish.FIFTY_TURNS)
    return state


def _ask(state: State, ask: Ask) -> State:
    if state.asked is not None:
        raise IllegalMove(Fault.ALREADY_ASKED)
    if not 0 <= ask.target < len(state.hands):
        raise IllegalMove(Fault.NO_SUCH_SEAT)
    if ask.target == state.turn:
        raise IllegalMove(Fault.ASKED_SELF)
    if not state.hands[ask.target]:
        raise IllegalMove(Fault.TARGET_OUT)
    if not 1 <= ask.count <= state.rules.most_asked:
        raise IllegalMove(Fault.BAD_COUNT)
    if not held(state.hands[state.turn], ask.rank):
        raise IllegalMove(Fault.RANK_NOT_HELD)

    got = held(state.hands[ask.target], ask.rank) >= ask.count
    drew = not got and bool(state.pile)
    event = Asked(state.turn, ask.target, ask.count, ask.rank, got, drew)
    state = state._replace(asked=ask.target, events=_after(state, event))
    return _hand_over(state, ask) if got else _draw(state, state.turn, 1)


def _hand_over(state: State, ask: Ask) -> State:
    taken, rest = take(state.hands[ask.target], ask.rank, ask.count)
    state = state._replace(hands=_put(state.hands, ask.target, rest))
    return _refill(_give(state, state.turn, taken), ask.target)


def _lay(state: State, rank: Rank) -> State:
    if held(state.hands[state.turn], rank) < SET_SIZE:
        raise IllegalMove(Fault.INCOMPLETE_SET)
    return _refill(_lay_down(state, state.turn, rank), state.turn)


def _end_turn(state: State) -> State:
    if state.asked is None and state.hands[state.turn]:
        raise IllegalMove(Fault.MUST_ASK)
    seats = len(state.hands)
    clockwise = state.rules.turn_order == "clockwise"
    first = state.turn + 1 if clockwise or state.asked is None else state.asked
    leftwards = (seat % seats for seat in range(first, first + seats))
    return state._replace(
        turn=next(seat for seat in leftwards if state.hands[seat]),
        asked=None,
        quiet_turns=state.quiet_turns + 1 if state.turn_is_quiet else 0,
        turn_is_quiet=True,
        events=_after(state, TurnEnded(state.turn)),
    )


def _call_time(state: State) -> State:
    if state.moves and state.moves[-1] != str(End()):
        raise IllegalMove(Fault.TURN_UNDER_WAY)
    return state._replace(events=_after(state, TimeCalled(state.turn)))


def _finish(state: State, how: Finish) -> State:
    state = state._replace(finish=how, events=_after(state, Finished(how)))
    for seat, hand in enumerate(state.hands):
        for rank in complete_sets(hand):
            state = _lay_down(state, seat, rank)
    return state


def _lay_down(state: State, seat: Seat, rank: Rank) -> State:
    _, rest = take(state.hands[seat], rank, SET_SIZE)
    return state._replace(
        hands=_put(state.hands, seat, rest),
        sets=_put(state.sets, seat, (*state.sets[seat], rank)),
        turn_is_quiet=False,
        events=_after(state, Laid(seat, rank)),
    )


def _refill(state: State, seat: Seat) -> State:
    if state.hands[seat]:
        return state
    if not state.pile:
        return state._replace(events=_after(state, WentOut(seat)))
    count = min(HAND_SIZE, len(state.pile))
    return _draw(state._replace(events=_after(state, Refilled(seat, count))), seat, count)


def _draw(state: State, seat: Seat, count: int) -> State:
    drawn = state.pile[:count]
    if drawn:
        state = state._replace(pile=state.pile[count:], turn_is_quiet=False)
    return _give(state, seat, drawn)


def _give(state: State, seat: Seat, cards: Hand) -> State:
    hands = _put(state.hands, seat, state.hands[seat] + cards)
    return state._replace(hands=hands, gained=_put(state.gained, seat, cards))


def _put(row: tuple[Hand, ...], seat: Seat, cards: Hand) -> tuple[Hand, ...]:
    return (*row[:seat], cards, *row[seat + 1 :])


def _after(state: State, event: Event) -> tuple[Event, ...]:
    return (*state.events, _shared(event))


@cache
def _shared(event: Event) -> Event:
    """One object for all equal events, so that thousands of histories cost little memory."""
    return event
