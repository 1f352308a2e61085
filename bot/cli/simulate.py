"""`simulate`."""

import json
import sys
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from bot.cli.failure import Failure
from game.computer import LEVELS, Level
from game.errors import BadSetup
from game.events import Finish
from game.house import FEWEST_SEATS, HouseRules, TurnOrder
from game.record import Record
from game.rules import check_seats
from game.simulation import play_game, wilson_interval
from game.view import PublicView, public_view
from game.words import counted


@dataclass
class _Totals:
    games: int = 0
    turns: int = 0
    stalled: int = 0
    wins: defaultdict[Level, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, public: PublicView, seated: list[Level]) -> None:
        self.games += 1
        self.turns += len(public.asks)
        self.stalled += public.finish is Finish.FIFTY_TURNS
        for seat in public.winners:
            self.wins[seated[seat]] += 1 / len(public.winners)


def simulate(
    players: int | None,
    games: int,
    seed: int,
    out: Path | None,
    levels: str | None,
    decks: int,
    jokers: bool,
    turn_order: TurnOrder,
) -> int:
    rules = HouseRules(decks, jokers, turn_order)
    line_up = _line_up(rules, players, levels)
    if games < 1:
        raise Failure("--games must be at least 1.")
    totals = _Totals()
    try:
        with ExitStack() as stack:
            file = stack.enter_context(out.open("w", encoding="utf-8")) if out else None
            for number in range(games):
                shift = number % len(line_up)
                seated = line_up[shift:] + line_up[:shift]
                state = play_game(rules, seated, Random(f"{seed} {number}"))
                totals.add(public_view(state), seated)
                if file:
                    names = tuple(f"{level.title()} {seat}" for seat, level in enumerate(seated))
                    print(json.dumps(Record(names, state).to_json()), file=file)
                _show_progress(totals.games, games)
    except OSError as error:
        raise Failure(f"Cannot write {out}: {error.strerror}.") from None
    _print_summary(totals, line_up)
    return 0


def _line_up(rules: HouseRules, players: int | None, levels: str | None) -> list[Level]:
    named = [name.strip().lower() for name in levels.split(",")] if levels else []
    line_up = [level for name in named for level in LEVELS if level == name]
    if len(line_up) != len(named):
        raise Failure(f"--levels takes only {', '.join(LEVELS)}, with commas between them.")
    seats = (len(line_up) or FEWEST_SEATS) if players is None else players
    if line_up and seats != len(line_up):
        raise Failure(f"--levels names {len(line_up)} seats, but --players says {players}.")
    try:
        check_seats(rules, seats)
    except BadSetup as error:
        raise Failure(error) from None
    return line_up or ["normal"] * seats


def _show_progress(done: int, games: int) -> None:
    on_screen = sys.stderr.isatty()
    if on_screen or done * 10 // games > (done - 1) * 10 // games:
        end = "\r" if on_screen and done < games else "\n"
        print(f"{done} of {games} games", end=end, file=sys.stderr, flush=True)


def _print_summary(totals: _Totals, line_up: list[Level]) -> None:
    games = totals.games
    print(
        f"{counted(games, 'game')}, {len(line_up)} seats, {totals.turns / games:.0f} turns a game"
    )
    print(f"Ended by the fifty-turn rule: {totals.stalled} ({totals.stalled / games:.1%})")
    print("Level   Seats  Win share  95% interval")
    for level, seats in Counter(line_up).items():
        low, high = wilson_interval(totals.wins[level], games)
        print(f"{level:<8}{seats:>5}{totals.wins[level] / games:>11.1%}  {low:.1%} to {high:.1%}")
