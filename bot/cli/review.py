"""`review` and `hint`."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from gettext import NullTranslations
from pathlib import Path
from random import Random

from bot.cli.record_files import TooBig, read_records
from bot.cli.records import describe_error, print_records
from bot.display.solo.advice import sentence
from bot.language.words import Words
from game.analysis.game_review import (
    BestTurn,
    CostlyTurn,
    GameReview,
    JudgedAsk,
    judge_asks,
    review_game,
)
from game.analysis.judge import advise, explain_move
from game.cards import by_rank
from game.computer import Level, choose_move, move_among
from game.computer.turn_sharing import fair_targets
from game.moves import Ask
from game.record import BadRecord, Record
from game.tenures import holder
from game.view import public_view, seat_view
from game.words import cards, counted

# A review looks back over the whole game at every ask, and does so for each person.
MOST_REVIEWED_ASKS = 600
MOST_REVIEWED_MOVERS = 50

_ENGLISH = Words(NullTranslations())


def review(file: Path, as_json: bool) -> int:
    return print_records(map(_reviewable, read_records(file)), as_json, _summary, _story)


def hint(file: Path, level: Level | None, seed: int, as_json: bool) -> int:
    """With no level, the plain move is `normal`'s and the JSON one is the judge's."""
    if as_json:
        return print_records(read_records(file), as_json, partial(_hint, level, seed), _story)
    status = 0
    for number, record in enumerate(read_records(file), start=1):
        if isinstance(record, BadRecord):
            print(describe_error(number, record), file=sys.stderr)
            status = 1
        elif not record.state.finish:
            view, rng = seat_view(record.state, record.state.turn), Random(seed)
            # With no level it is advice, so it need not share out the turns as a computer does.
            targets = fair_targets(view) if level else view.targets
            print(move_among(view, targets, level or "normal", rng))
    return status


def _reviewable(record: Record | BadRecord) -> Record | BadRecord:
    if isinstance(record, Record):
        if len(public_view(record.state).asks) > MOST_REVIEWED_ASKS:
            return TooBig(f"A review takes at most {MOST_REVIEWED_ASKS} asks.")
        if len(record.movers) > MOST_REVIEWED_MOVERS:
            return TooBig(f'A review takes at most {MOST_REVIEWED_MOVERS} "movers".')
    return record


def _hint(level: Level | None, seed: int, record: Record) -> dict[str, object]:
    state = record.state
    if state.finish:
        return {"move": None, "purpose": None}
    view = seat_view(state, state.turn)
    given = explain_move(view, choose_move(view, level, Random(seed))) if level else advise(view)
    names = _names(record, len(state.moves) + 1)
    return {"move": str(given.move), "purpose": sentence(_ENGLISH, given.purpose, names)}


def _summary(record: Record) -> dict[str, object]:
    return {"asks": [_entry(record, each) for each in judge_asks(record)]}


def _entry(record: Record, made: JudgedAsk) -> dict[str, object]:
    mistake = made.mistake and {
        "better": str(made.mistake.better),
        "why": sentence(_ENGLISH, made.mistake.flaw, _names(record, made.move)),
    }
    return {
        "move": made.move,
        "seat": made.seat,
        "chance": round(made.chance, 3),
        "sure_set": str(made.sure_set) if made.sure_set else None,
        "ask": str(made.ask),
        "hit": made.hit,
        "mistake": mistake,
    }


def _story(record: Record) -> Iterator[str]:
    people = _people(record)
    if not people:
        yield "Only computers played, so there is nobody to review."
    for tenures in people:
        yield ""
        yield record.tenures[tenures[0]].name
        yield from (f"  {line}" for line in _report(record, review_game(record, tenures)))


def _people(record: Record) -> list[list[int]]:
    """Each person's tenures. A record has only names, and two seats may share one."""
    people: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for place, tenure in enumerate(record.tenures):
        if not tenure.computer:
            people[tenure.seat, tenure.name].append(place)
    return list(people.values())


def _report(record: Record, found: GameReview) -> Iterator[str]:
    if found.accuracy is None:
        yield "Made no asks."
        return
    yield (
        f"Accuracy: {found.accuracy:.0%}, "
        f"with {counted(found.mistakes, 'mistake')} in {counted(found.asks, 'ask')}."
    )
    if found.sure_sets_made or found.sure_sets_missed:
        yield f"Sure sets: made {found.sure_sets_made}, missed {found.sure_sets_missed}."
    else:
        yield "Sure sets: none came up."
    yield f"Luck: {counted(found.hits, 'hit')}, where the odds promised {found.expected_hits:.1f}."
    if best := found.best_turn:
        names = _names(record, best.move)
        yield f"Best turn: {_turn(best, names)}"
        yield f"  {sentence(_ENGLISH, best.purpose, names)}"
    for costly in found.costliest:
        names = _names(record, costly.move)
        yield f"Mistake: {_turn(costly, names)}"
        yield f"  {sentence(_ENGLISH, costly.mistake.flaw, names)}"
        if costly.sequel:
            yield f"  {sentence(_ENGLISH, costly.sequel, names)}"
        yield f"  Better: ask {_asked(costly.mistake.better, names)}."
        yield f"    {sentence(_ENGLISH, costly.hint.purpose, names)}"


def _turn(turn: BestTurn | CostlyTurn, names: Sequence[str]) -> str:
    hand = " ".join(rank * len(group) for rank, group in by_rank(turn.view.hand).items())
    answer = "a hit" if turn.hit else "a miss"
    return f"move {turn.move}, holding {hand}, asked {_asked(turn.ask, names)}, {answer}."


def _asked(ask: Ask, names: Sequence[str]) -> str:
    return f"{names[ask.target]} for {cards(ask.count, ask.rank)}"


def _names(record: Record, move: int) -> list[str]:
    return [holder(record.tenures, seat, move).name for seat in range(len(record.players))]
