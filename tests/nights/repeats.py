"""How near the seating comes to the fewest repeat meetings: python -m tests.nights.repeats"""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random

from bot.nights.seating import seat, table_count


def repeats(people, rounds, seed):
    """How many times two people sit together who have done so before."""
    rng, tables = Random(seed), []
    for _ in range(rounds):
        tables += seat(range(people), list(tables), rng)
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return sum(times - 1 for times in met.values())


def floor(people, rounds):
    """No seating does better, though with over two rounds none may do as well.

    A table with more seats than there were tables must hold people who met in round 1. And once
    there are more meetings than pairs, the rest are repeats.
    """
    count = table_count(people)
    sizes = [len(range(first, people, count)) for first in range(count)]
    forced = sum(comb(len(range(old, size, count)), 2) for size in sizes for old in range(count))
    meetings = rounds * sum(comb(size, 2) for size in sizes)
    return max((rounds - 1) * forced, meetings - comb(people, 2))


if __name__ == "__main__":
    for rounds in (2, 3, 4):
        nights = [(n, repeats(n, rounds, seed)) for n in range(8, 101) for seed in range(5)]
        over = [(n, found - floor(n, rounds)) for n, found in nights if found > floor(n, rounds)]
        print(
            f"{rounds} rounds: {len(nights) - len(over)} of {len(nights)} nights at the floor;",
            f"at most {max((by for _, by in over), default=0)} over;",
            f"sizes that were over: {sorted({n for n, _ in over})}",
        )
