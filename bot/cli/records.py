"""`replay`, and how any command prints a file of records."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from bot.cli.record_files import TooBig, read_records
from game.events import Asked, Event, Finish, Finished, Laid, Refilled, WentOut
from game.record import BadRecord, Record, shuffle_hash
from game.tenures import holder, holders_by_move
from game.view import public_view
from game.words import cards, counted, listed, plural


def replay(file: Path, as_json: bool) -> int:
    return print_records(read_records(file), as_json, _summary, _story)


def print_records(
    records: Iterator[Record | BadRecord],
    as_json: bool,
    summary: Callable[[Record], dict[str, object]],
    story: Callable[[Record], Iterator[str]],
) -> int:
    """Prints each record's summary or story, or why it is illegal. Gives the exit status."""
    status = 0
    for number, record in enumerate(records, start=1):
        status |= isinstance(record, BadRecord)
        if as_json:
            print(json.dumps(_error(record) if isinstance(record, BadRecord) else summary(record)))
        elif isinstance(record, BadRecord):
            print(describe_error(number, record), end="\n\n")
        else:
            print(f"Game {number}", *map(_printable, story(record)), sep="\n", end="\n\n")
    return status


def _error(error: BadRecord) -> dict[str, object]:
    return {"error": str(error), "move": error.move}


def _summary(record: Record) -> dict[str, object]:
    public = public_view(record.state)
    return {
        "finished": public.finish is not None,
        "scores": public.scores,
        "winners": public.winners,
        "turn": public.turn,
        "pile": public.pile,
        "hand_sizes": public.hand_sizes,
    }


def describe_error(number: int, error: BadRecord) -> str:
    where = f" at move {error.move}" if error.move else ""
    verdict = "is too big" if isinstance(error, TooBig) else f"is illegal{where}"
    return _printable(f"Game {number} {verdict}: {error}")


def _story(record: Record) -> Iterator[str]:
    public, names = public_view(record.state), record.players
    dealt_in = [holder(record.tenures, seat, 1).name for seat in range(len(names))]
    yield f"{dealt_in[public.dealer]} deals to {listed(dealt_in)}."
    if record.salt:
        yield f"Shuffle SHA-256: {shuffle_hash(record.salt, record.state.deck)}"
    for move, tenures in zip(
        public.played(), holders_by_move(record.tenures, len(names)), strict=False
    ):
        holders = tuple(tenure.name for tenure in tenures)
        if isinstance(move.events[0], Asked) and move.number in tenures[move.seat].stand_in:
            yield f"A stand-in plays for {holders[move.seat]}."
        yield from filter(None, (_sentence(event, holders) for event in move.events))
    scores = (f"{name} {score}" for name, score in zip(names, public.scores, strict=True))
    yield f"Sets: {', '.join(scores)}."
    if public.turn is None:
        winners = [names[seat] for seat in public.winners]
        yield f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}."
    else:
        yield f"Unfinished: it is {names[public.turn]}'s turn."


def _sentence(event: Event, names: tuple[str, ...]) -> str | None:
    match event:
        case Asked(seat, target, count, rank, got, drew):
            outcome = "and gets them" if got else "and goes fishing" if drew else "in vain"
            outcome = "and gets it" if got and count == 1 else outcome
            return f"{names[seat]} asks {names[target]} for {cards(count, rank)} {outcome}."
        case Laid(seat, rank):
            return f"{names[seat]} lays four {plural(rank)}."
        case Refilled(seat, count):
            return f"{names[seat]} runs out and draws {counted(count, 'card')}."
        case WentOut(seat):
            return f"{names[seat]} is out."
        case Finished(Finish.FIFTY_TURNS):
            return "Fifty turns have passed with no draw and no set, so the game ends."
        case Finished(Finish.TIME):
            return "Time is called, so the game ends."
        case Finished():
            return "Nobody is left to ask, so the game ends."
    return None


def _printable(text: str) -> str:
    """A name in a record must not be able to drive the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
