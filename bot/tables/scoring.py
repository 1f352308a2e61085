"""What a finished game counts for each person."""

from collections import Counter

from bot.storage.results import Result, Score
from bot.tables.players import Person
from bot.tables.table import Table
from game.events import Asked, Finish, Laid
from game.moves import Seat


def result_of(table: Table) -> Result | None:
    """None unless the game ended by its own rules."""
    if not (record := table.record):
        return None
    counted = contenders(table) if counts(table) else {}
    return Result(
        game_id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        finished_at=table.now,
        setup=table.setup,
        record=record.to_json(),
        seated={person.id: table.seat_of(person.id) for person in table.people},
        scores=[_score(table, seat, counted) for seat in counted],
    )


def counts(table: Table) -> bool:
    """Two friends can force the fifty-turn end, so it counts only once the pile is used up."""
    return table.public.finish is Finish.PLAYED_OUT or not table.public.pile


def contenders(table: Table) -> dict[Seat, Person]:
    """The people who were dealt in, less those who were kicked before they could walk out."""
    stayed = [(table.seat_of(person.id), person) for person in table.people]
    left = [(gone.seat, gone.person) for gone in table.departed if gone.person.left_at is not None]
    return {seat: person for seat, person in stayed + left if not person.latecomer}


def comes_last(person: Person) -> bool:
    return person.left_at is not None or person.stood_in * 3 > person.turns


def _score(table: Table, seat: Seat, people: dict[Seat, Person]) -> Score:
    public, person = table.public, people[seat]
    merit = {at: -1 if comes_last(each) else public.scores[at] for at, each in people.items()}
    # What a computer did with a leaver's cards is not theirs.
    events = public.events[: person.left_at]
    asks = [(index, event) for index, event in enumerate(events) if isinstance(event, Asked)]
    hits = [(index, ask) for index, ask in asks if ask.got and ask.seat == seat]
    victims: Counter[int] = Counter()
    for index, ask in hits:
        victim = people.get(ask.target)
        if victim and (victim.left_at is None or index < victim.left_at):
            victims[victim.id] += ask.count
    return Score(
        user_id=person.id,
        name=person.name,
        place=1 + sum(other > merit[seat] for other in merit.values()),
        won=seat in public.winners and not comes_last(person),
        sets=sum(isinstance(event, Laid) and event.seat == seat for event in events),
        asks=sum(ask.seat == seat for _, ask in asks),
        hits=len(hits),
        stolen=sum(ask.count for _, ask in hits),
        lost=sum(ask.count for _, ask in asks if ask.got and ask.target == seat),
        stolen_from=victims,
    )
