"""Whole games between programs, and how sure one can be of their win shares."""

import reprlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import NamedTuple

from game.computer import LEVELS, Level, Player, choose_move, move_among
from game.errors import BadSetup, IllegalMove
from game.events import Asked, Finish
from game.house import HouseRules
from game.moves import End, Move, Seat, Time, parse_move
from game.rules import State, check_seats, play, shuffle_and_deal
from game.view import public_view, seat_view
from game.words import listed, why_illegal

# A few deals can agree by luck, so their spread is pooled with this many that cancel no luck.
_PRIOR_DEALS = 4

Mover = Callable[[State], Move]


class PlayerError(Exception):
    """A player raised an exception, which is then `__cause__`, or returned no legal move."""

    def __init__(self, reason: str, position: State) -> None:
        super().__init__(reason, position)
        self.reason = reason
        self.position = position
        """The game as it stood when the player was to move."""

    def __str__(self) -> str:
        seat, move = self.position.turn, len(self.position.moves) + 1
        return f"Seat {seat} failed at move {move}. {self.reason}"


def play_game(rules: HouseRules, players: Sequence[Level | Player], rng: Random) -> State:
    """Deals a game and plays it to its end, with one player a seat. Raises `PlayerError`."""
    _check_line_up(rules, players)
    state = shuffle_and_deal(rules, len(players), rng)
    while not state.finish:
        player = players[state.turn]
        if callable(player):
            state = _play_checked(state, player, rng)
        else:
            state = play(state, choose_move(seat_view(state, state.turn), player, rng))
    return state


def play_on(state: State, players: Mapping[Seat, Mover], most_turns: int) -> list[Move]:
    """The moves of these seats, until the turn passes to another or they have had so many turns."""
    moves: list[Move] = []
    while most_turns and not state.finish and state.turn in players:
        moves.append(players[state.turn](state))
        state = play(state, moves[-1])
        most_turns -= isinstance(moves[-1], End)
    return moves


def repeatable_move(level: Level, seed: str, state: State) -> Move:
    """With one seed, the same moves always get the same reply."""
    return choose_move(seat_view(state, state.turn), level, _chance(seed, state))


def repeatable_free_move(level: Level, seed: str, state: State) -> Move:
    """Like `repeatable_move`, but it may ask anyone, however long another seat has waited."""
    view = seat_view(state, state.turn)
    return move_among(view, view.targets, level, _chance(seed, state))


def _chance(seed: str, state: State) -> Random:
    return Random(f"{seed} {state.moves}")


def _check_line_up(rules: HouseRules, players: Sequence[Level | Player]) -> None:
    check_seats(rules, len(players))
    for player in players:
        if not callable(player) and player not in LEVELS:
            choices = listed([*LEVELS, "a function"], "or")
            raise BadSetup(f"A player is {choices}, not {player!r}.")


def _play_checked(state: State, player: Player, rng: Random) -> State:
    try:
        answer = player(seat_view(state, state.turn), rng)
    except (Exception, SystemExit) as error:
        raise PlayerError(f"It raised {error!r}.", state) from error
    try:
        # Reading a move from its own text refuses those that no record could hold.
        move = parse_move(str(answer) if isinstance(answer, Move | str) else "")
    except ValueError:
        shown = repr(answer) if isinstance(answer, Move) else reprlib.repr(answer)
        form = 'A move is "ask SEAT COUNT RANK", "lay RANK" or "end", and a ten is T.'
        raise PlayerError(f"It returned {shown}, which is not a move. {form}", state) from None
    if move == Time():
        raise PlayerError('"time" is illegal. Only the table can call time.', state)
    try:
        return play(state, move)
    except IllegalMove as error:
        reason = why_illegal(error.fault, move, f"Seat {state.turn}", state.rules)
        raise PlayerError(f'"{move}" is illegal. {reason}', state) from None


@dataclass(frozen=True)
class Match:
    """A series of games, in which the players move round one seat after each.

    Games count from 0. Each depends only on `seed` and its number, so they can be played in any
    order or in several processes. With `duplicate`, each deal is played once for every rotation.
    """

    players: Sequence[Level | Player]
    rules: HouseRules = field(default_factory=HouseRules)
    seed: int = 0
    duplicate: bool = False

    def __post_init__(self) -> None:
        _check_line_up(self.rules, self.players)

    @property
    def games_a_deal(self) -> int:
        return len(self.players) if self.duplicate else 1

    def check_length(self, games: int) -> None:
        """Raises `BadSetup` unless so many games are a whole number of deals."""
        if games < 1:
            raise BadSetup("A match needs at least 1 game.")
        if short := -games % self.games_a_deal:
            raise BadSetup(
                f"In duplicate each deal is played {self.games_a_deal} times, "
                f"so {games} games would leave one unfinished. Play {games + short}."
            )

    def seating(self, number: int) -> list[Level | Player]:
        """Who sits in each seat in one game."""
        shift = number % len(self.players)
        return [*self.players[shift:], *self.players[:shift]]

    def play_game(self, number: int) -> State:
        """The final position of one game. Raises `PlayerError`."""
        rng = Random(f"{self.seed} {number // self.games_a_deal}")
        try:
            return play_game(self.rules, self.seating(number), rng)
        except PlayerError as error:
            error.add_note(f"With seed {self.seed}, `play_game({number})` plays this game again.")
            raise

    def play(self, games: int) -> "Results":
        """Plays the first so many games. Raises `PlayerError`."""
        self.check_length(games)
        results = Results(self)
        for number in range(games):
            results.add(self.play_game(number))
        return results


class WinShare(NamedTuple):
    """A share of the wins, and its 95% interval. A tie is split between the winners."""

    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%})"


class Results:
    """The totals of a match."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.games = 0
        self.turns = 0
        self.stalled = 0
        """How many games the fifty-turn rule ended."""
        self._wins: list[list[float]] = [[] for _ in match.players]

    @property
    def deals(self) -> int:
        return self.games // self.match.games_a_deal

    def add(self, final: State) -> None:
        """Counts the match's next game."""
        for place, wins in enumerate(self._wins):
            wins.append(share_of_the_win(final, (place - self.games) % len(self._wins)))
        self.games += 1
        self.turns += sum(isinstance(event, Asked) for event in final.events)
        self.stalled += final.finish is Finish.FIFTY_TURNS

    def win_share(self, player: Level | Player) -> WinShare:
        """What all of a player's seats won between them."""
        self.match.check_length(self.games)
        seats = [
            wins
            for each, wins in zip(self.match.players, self._wins, strict=True)
            if each == player
        ]
        if not seats:
            raise ValueError(f"{player!r} is not in this match.")
        wins = list(map(sum, zip(*seats, strict=True)))
        share = min(1.0, sum(wins) / self.games)
        worth = self.games / _design_effect(wins, self.match.games_a_deal)
        return WinShare(share, *wilson_interval(share * worth, worth))


def _design_effect(wins: Sequence[float], games_a_deal: int) -> float:
    """The variance of a deal's wins, as a multiple of what unrelated games would give."""
    if games_a_deal == 1:
        return 1
    share = sum(wins) / len(wins)
    unrelated = games_a_deal * share * (1 - share)
    if unrelated < 1e-9:
        return games_a_deal  # All won or all lost shows no spread, so a deal counts as one game.
    deals = [sum(wins[at : at + games_a_deal]) for at in range(0, len(wins), games_a_deal)]
    squares = sum((deal - games_a_deal * share) ** 2 for deal in deals)
    return (squares / unrelated + _PRIOR_DEALS) / (len(deals) - 1 + _PRIOR_DEALS)


def share_of_the_win(state: State, seat: Seat) -> float:
    """1 for the only winner, a half for one of two, and 0 for a seat that did not win."""
    winners = public_view(state).winners
    return 1 / len(winners) if seat in winners else 0


def wilson_interval(wins: float, games: float) -> tuple[float, float]:
    """The 95% interval for a win share. Split ties only make it a little too wide."""
    z, share = 1.96, wins / games
    centre = share + z * z / (2 * games)
    spread = z * sqrt(max(0, share * (1 - share)) / games + (z / (2 * games)) ** 2)
    scale = 1 + z * z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
