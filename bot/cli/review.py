"""`review`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.cli.records import print_records
from game.analysis.reasons import AskedFor, Counted, Evidence, Took, Tracked
from game.analysis.review import AskReview, Moment, Review, asks_reviewed
from game.analysis.review import review as review_spells
from game.cards import by_rank
from game.moves import Ask
from game.record import Record
from game.tenures import holder
from game.words import cards, counted, listed, plural


def review(file: Path, as_json: bool) -> int:
    return print_records(file, as_json, _summary, _story)


def _summary(record: Record) -> dict[str, object]:
    return {"asks": list(map(_entry, asks_reviewed(record)))}


def _entry(made: AskReview) -> dict[str, object]:
    return {
        "move": made.move,
        "seat": made.seat,
        "chance": round(made.chance, 3),
        "sure_set": str(made.sure_set) if made.sure_set else None,
        "ask": str(made.ask),
        "hit": made.hit,
    }


def _story(record: Record) -> Iterator[str]:
    people = _people(record)
    if not people:
        yield "Only computers played, so there is nobody to review."
    for tenures in people:
        yield ""
        yield record.tenures[tenures[0]].name
        yield from (f"  {line}" for line in _report(record, review_spells(record, tenures)))


def _people(record: Record) -> list[list[int]]:
    """Each person's spells. A record has only names, and two seats may share one."""
    people: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for place, tenure in enumerate(record.tenures):
        if not tenure.computer:
            people[tenure.seat, tenure.name].append(place)
    return list(people.values())


def _report(record: Record, found: Review) -> Iterator[str]:
    if not found.asks:
        yield "Made no asks."
        return
    if found.sure_sets_taken or found.sure_sets_missed:
        yield f"Sure sets: took {found.sure_sets_taken}, missed {found.sure_sets_missed}."
    else:
        yield "Sure sets: none came up."
    yield (
        f"Luck: {counted(found.hits, 'hit')} in {counted(found.asks, 'ask')}, "
        f"where the odds promised {found.expected_hits:.1f}."
    )
    if best := found.best_ask:
        asked = _asked(best.ask, _names(record, best.move))
        hope = "a certainty" if best.chance == 1 else f"a chance of {best.chance:.0%}"
        made = ("", ", and made a set", ", and made two sets")[best.sets]
        yield f"Best ask: at move {best.move}, asked {asked} ({hope}){made}."
    for moment in found.moments:
        yield from _moment(moment, _names(record, moment.move))


def _moment(moment: Moment, names: Sequence[str]) -> Iterator[str]:
    hand = " ".join(rank * len(group) for rank, group in by_rank(moment.view.hand).items())
    answer = "a lucky set" if moment.lucky_set else "a hit" if moment.hit else "a miss"
    prize = "complete a set" if moment.sure_set else "succeed"
    yield f"Move {moment.move}, holding {hand}: asked {_asked(moment.ask, names)}, {answer}."
    yield f"  Asking {_asked(moment.better, names)} was sure to {prize}."
    yield f"  {_because(moment.reason, names[moment.reason.seat])}"


def _because(reason: Evidence, name: str) -> str:
    match reason:
        case AskedFor(_, rank, move):
            return f"{name} asked for {plural(rank)} at move {move}, and had not lost one since."
        case Took(_, rank, move, count):
            return (
                f"{name} took {cards(count, rank)} at move {move}, making at least {count + 1}, "
                "and had lost none since."
            )
        case Tracked(_, rank, _, at_least, moves):
            proving = listed(list(map(str, moves)))
            return f"Going by moves {proving}, {name} held at least {cards(at_least, rank)}."
        case Counted(_, rank, at_least):
            return f"By elimination, {name} held at least {cards(at_least, rank)}."


def _asked(ask: Ask, names: Sequence[str]) -> str:
    return f"{names[ask.target]} for {cards(ask.count, ask.rank)}"


def _names(record: Record, move: int) -> list[str]:
    return [holder(record.tenures, seat, move).name for seat in range(len(record.players))]
