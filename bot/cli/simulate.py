"""`simulate`."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TextIO

from bot.cli.failure import Failure
from bot.cli.match_processes import cores, play_in_processes, record_of
from bot.cli.own_players import OwnPlayer
from bot.cli.record_files import STANDARD_STREAM
from game.computer import LEVELS, Level
from game.house import FEWEST_SEATS, HouseRules, TurnOrder
from game.rules import check_seats
from game.simulation import Match, Results
from game.words import counted

DEFAULT_GAMES = 100


def simulate(
    players: int | None,
    games: int | None,
    seed: int,
    out: Path | None,
    levels: str | None,
    decks: int,
    jokers: bool,
    turn_order: TurnOrder,
    duplicate: bool,
    jobs: int | None,
    as_json: bool,
) -> int:
    rules = HouseRules(decks, jokers, turn_order)
    match = Match(_line_up(rules, players, levels), rules, seed, duplicate)
    if games is None:
        games = DEFAULT_GAMES + -DEFAULT_GAMES % match.games_a_deal
    match.check_length(games)
    if jobs is not None and jobs < 1:
        raise Failure("--jobs must be at least 1.")
    results = Results(match)
    finals = play_in_processes(match, games, jobs or cores())
    with closing(finals), _writing(out) as write, _progress(games) as show:
        for number, final in enumerate(finals):
            results.add(final)
            write(record_of(match, number, final))
            show(results.games)
    summary = json.dumps(_summary(results)) if as_json else "\n".join(_table(results))
    print(summary, file=sys.stderr if out == STANDARD_STREAM else sys.stdout)
    return 0


def _line_up(rules: HouseRules, players: int | None, levels: str | None) -> list[Level | OwnPlayer]:
    line_up = [_player(name.strip()) for name in levels.split(",")] if levels else []
    seats = (len(line_up) or FEWEST_SEATS) if players is None else players
    if line_up and seats != len(line_up):
        raise Failure(f"--levels names {len(line_up)} seats, but --players says {players}.")
    check_seats(rules, seats)
    return line_up or ["normal"] * seats


def _player(name: str) -> Level | OwnPlayer:
    for level in LEVELS:
        if name.lower() == level:
            return level
    module, _, function = name.rpartition(":")
    if module and function:
        return OwnPlayer(name)
    raise Failure(
        f'"{name}" is not a player. --levels takes {", ".join(LEVELS)}, or your own as in '
        "mine:player for the function player in mine.py, with commas between them."
    )


@contextmanager
def _writing(out: Path | None) -> Iterator[Callable[[str], None]]:
    """The file is opened at the first record, so a player that fails to load does not empty it."""
    if out is None or out == STANDARD_STREAM:
        yield print if out else lambda record: None
        return
    file: TextIO | None = None

    def write(record: str) -> None:
        nonlocal file
        file = file or stack.enter_context(out.open("w", encoding="utf-8"))
        print(record, file=file, flush=True)

    try:
        with ExitStack() as stack:
            yield write
    except OSError as error:
        raise Failure(f"Cannot write {out}: {error.strerror}.") from None


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    """A terminal gets one line, which is cleared at the end. A log gets ten lines."""
    on_screen = sys.stderr.isatty()

    def show(done: int) -> None:
        if on_screen or done * 10 // games > (done - 1) * 10 // games:
            end = "\r" if on_screen else "\n"
            print(f"{done} of {games} games", end=end, file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if on_screen:
            print(" " * len(f"{games} of {games} games"), end="\r", file=sys.stderr, flush=True)


def _summary(results: Results) -> dict[str, object]:
    match = results.match
    return {
        "games": results.games,
        "deals": results.deals,
        "seed": match.seed,
        "rules": asdict(match.rules),
        "turns": results.turns,
        "stalled": results.stalled,
        "players": [
            {"name": str(player), "seats": seats} | results.win_share(player)._asdict()
            for player, seats in Counter(match.players).items()
        ],
    }


def _table(results: Results) -> Iterator[str]:
    games, players = results.games, results.match.players
    deals = f" on {counted(results.deals, 'deal')}" if results.match.duplicate else ""
    turns = f"{results.turns / games:.0f} turns a game"
    yield f"{counted(games, 'game')}{deals}, {len(players)} seats, {turns}"
    yield f"Ended by the fifty-turn rule: {results.stalled} ({results.stalled / games:.1%})"
    width = max(8, *(len(str(player)) for player in players))
    yield f"{'Level':<{width}}Seats  Win share  95% interval"
    for player, seats in Counter(players).items():
        share, low, high = results.win_share(player)
        yield f"{player!s:<{width}}{seats:>5}{share:>11.1%}  {low:.1%} to {high:.1%}"
