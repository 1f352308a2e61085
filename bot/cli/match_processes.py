"""Plays a match's games in other processes, one to a core. Run as a module, this is one of them.

They are plain subprocesses, because `multiprocessing` would run a caller's script again in each,
and could not tell which player had killed one.
"""

import faulthandler
import json
import os
import pickle
import random
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from dataclasses import replace

from bot.cli import own_players
from bot.cli.failure import Failure
from bot.cli.own_players import OwnPlayer
from bot.cli.record_files import LONGEST_NAME
from game import simulation
from game.cards import by_rank
from game.computer import Level, Player
from game.moves import Move
from game.record import Record
from game.rules import State
from game.simulation import Match, PlayerError
from game.view import SeatView, seat_view

Send = Callable[[object], None]

_NOBODY = "", ""


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_in_processes(match: Match, games: int, jobs: int) -> Generator[State, None, None]:
    """Each game's final position, in order. Raises `Failure` at the first game that fails."""
    jobs = min(jobs, games)
    # A fixed hash seed gives sets one order, so a player that loops over one is repeatable.
    environment = os.environ | {"PYTHONHASHSEED": "0", "PYTHONPATH": os.pathsep.join(sys.path)}
    with ExitStack() as stack:
        workers = []
        for first in range(jobs):
            work = pickle.dumps((match, range(first, games, jobs))).hex()
            command = [sys.executable, "-P", "-u", "-m", "bot.cli.match_processes", work]
            worker = subprocess.Popen(command, stdout=subprocess.PIPE, env=environment)
            stack.enter_context(worker)
            stack.callback(worker.kill)
            workers.append(worker)
        for number in range(games):
            yield _receive(workers[number % jobs], _game_name(match, number))


def record_of(match: Match, number: int, state: State) -> str:
    names = (each.title() if isinstance(each, str) else each for each in match.seating(number))
    players = tuple(f"{name} {seat}"[-LONGEST_NAME:] for seat, name in enumerate(names))
    return json.dumps(Record(players, state).to_json())


def _game_name(match: Match, number: int) -> str:
    return f"game {number + 1} of seed {match.seed}"


def _receive(worker: subprocess.Popen[bytes], game_name: str) -> State:
    """Reads a worker's messages until it sends a `State` or a `Failure`.

    Each earlier message names the player whose code is running, in two texts: one to print if the
    run is interrupted, and one to print if the worker dies.
    """
    assert worker.stdout
    doing = failure = ""
    while True:
        try:
            message = pickle.load(worker.stdout)
        except KeyboardInterrupt:
            if doing:
                print(f"Interrupted while {doing}.", file=sys.stderr)
            raise
        except (EOFError, pickle.UnpicklingError):
            status = worker.wait()
            how = f"signal {-status}" if status < 0 else f"status {status}"
            blame = failure or f"A worker failed in {game_name}."
            raise Failure(f"{blame}\nIts process ended with {how}.") from None
        if isinstance(message, State):
            return message
        if isinstance(message, Failure):
            raise message
        doing, failure = message


def _work(match: Match, numbers: range) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl+C the parent ends its workers.
    faulthandler.enable()
    with suppress(BrokenPipeError), os.fdopen(os.dup(1), "wb") as pipe:
        os.dup2(2, 1)  # What a player prints goes to standard error.

        def send(message: object) -> None:
            pickle.dump(message, pipe)
            pipe.flush()

        try:
            for number in numbers:
                send(_play(match, number, send))
        except Failure as failure:
            send(failure)


def _play(match: Match, number: int, send: Send) -> State:
    game_name = _game_name(match, number)
    random.seed(f"global {match.seed} {number // match.games_a_deal}")
    players = [_fresh(player, game_name, send) for player in match.players]
    try:
        return replace(match, players=players).play_game(number)
    except PlayerError as error:
        view = seat_view(error.position, error.position.turn)
        lines = [
            _failed_at(match.seating(number)[view.seat], game_name, view),
            _traceback(error.__cause__) if error.__cause__ else error.reason,
            "The game so far, as a record for `backstab-fish replay`:",
            record_of(match, number, error.position),
        ]
        raise Failure("\n".join(lines)) from None


def _fresh(player: Level | Player, game_name: str, send: Send) -> Level | Player:
    if not isinstance(player, OwnPlayer):
        return player
    blame = f"{player} could not be loaded for {game_name}."
    send((f"{player} was being loaded for {game_name}", blame))
    try:
        function = player.load()
    except (Exception, SystemExit) as error:
        raise Failure(f"{blame}\n{_traceback(error)}") from None
    send(_NOBODY)

    def watched(view: SeatView, rng: random.Random) -> Move | str:
        doing = f"{player} was thinking in {_place(game_name, view)}"
        send((doing, _failed_at(player, game_name, view)))
        move = function(view, rng)
        send(_NOBODY)
        return move

    return watched


def _failed_at(player: Level | Player, game_name: str, view: SeatView) -> str:
    return f"{player} failed in {_place(game_name, view)}."


def _place(game_name: str, view: SeatView) -> str:
    hand = " ".join(rank * len(cards) for rank, cards in by_rank(view.hand).items()) or "nothing"
    move = view.public.moves + 1
    return f"{game_name}, at move {move}, in seat {view.seat}, holding {hand}"


def _traceback(error: BaseException) -> str:
    """Leaves out the frames that lead up to the player's own code."""
    ours = (__file__, own_players.__file__, simulation.__file__, "<frozen ")
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith(ours):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


if __name__ == "__main__":
    _work(*pickle.loads(bytes.fromhex(sys.argv.pop())))
