"""Who sits with whom, so that as few as possible meet again."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

from game.house import FEWEST_SEATS

Met = defaultdict[int, Counter[int]]

_TRIES = 8


def table_count(people: int) -> int:
    """As many as there can be, which makes fours and fives of every number but 6, 7 and 11."""
    return max(1, people // FEWEST_SEATS)


def seat(
    people: Sequence[int], earlier: Iterable[Sequence[int]], rng: Random
) -> list[tuple[int, ...]]:
    """The best of a few random seatings, each improved until no swap of two people helps."""
    met: Met = defaultdict(Counter)
    for table in earlier:
        for one, other in permutations(table, 2):
            met[one][other] += 1
    count, tried = table_count(len(people)), []
    for _ in range(_TRIES):
        order = rng.sample(people, len(people))
        tables = [order[first::count] for first in range(count)]
        while _swap_some(tables, met):
            pass
        repeats = sum(_known(met, person, table) for table in tables for person in table)
        tried.append((repeats, tables))
        if not repeats:
            break
    return [tuple(table) for table in min(tried)[1]]


def _swap_some(tables: list[list[int]], met: Met) -> bool:
    swapped = False
    for here, there in permutations(tables, 2):
        for at in range(len(here)):
            if not (known := _known(met, one := here[at], here)):
                continue
            for to, other in enumerate(there):
                after = _known(met, one, there) + _known(met, other, here) - 2 * met[one][other]
                if after < known + _known(met, other, there):
                    here[at], there[to], swapped = other, one, True
                    break
    return swapped


def _known(met: Met, person: int, table: list[int]) -> int:
    times = met[person]
    return sum(times.get(other, 0) for other in table)
