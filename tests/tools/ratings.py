"""Compares rating models on simulated communities: `python -m tests.tools.ratings`."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from math import floor, pi, sqrt
from random import Random
from statistics import NormalDist, correlation, fmean, stdev
from typing import NamedTuple

from openskill.models import BradleyTerryFull, PlackettLuce, ThurstoneMostellerFull

from bot.standings.ratings import Finisher, Skill, rate
from game.computer import Level
from game.house import HouseRules
from game.simulation import play_game

PEOPLE = 40

Model = Callable[[Sequence[Skill], Sequence[int]], list[Skill]]
Figure = Callable[[Skill], int]


class Luck(NamedTuple):
    """Both are in standard deviations of one person's luck in one game."""

    spread: float
    """The standard deviation of strength among people."""
    set_width: float
    """How much better one must play to score one more set. The wider, the more ties."""


class Game(NamedTuple):
    people: list[int]
    places: list[int]


class Community(NamedTuple):
    strengths: list[float]
    games: list[Game]


class Candidate(NamedTuple):
    name: str
    model: Model
    figure: Figure


def current(skills: Sequence[Skill], places: Sequence[int], **settings: float) -> list[Skill]:
    return rate([Finisher(*each) for each in zip(skills, places, strict=True)], **settings)


def stock(model: PlackettLuce | BradleyTerryFull | ThurstoneMostellerFull) -> Model:
    def update(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
        teams = [[model.rating(*skill)] for skill in skills]
        rated = model.rate(teams, ranks=list(places))  # type: ignore[arg-type]
        return [Skill(new.mu, new.sigma) for (new,) in rated]

    return update


def less_sigmas(count: int) -> Figure:
    """Shows mu less so many sigmas, on a scale where a newcomer has 1000."""
    first = Skill()
    return lambda skill: round(
        1000 + 40 * (skill.mu - first.mu - count * (skill.sigma - first.sigma))
    )


IN_USE = Candidate("In use", current, lambda skill: skill.rating)
CAUTIOUS = Candidate("Stock Plackett-Luce, μ − 3σ", stock(PlackettLuce()), less_sigmas(3))
CANDIDATES = (
    IN_USE,
    Candidate("The same, showing μ − σ", current, less_sigmas(1)),
    Candidate("The same, showing μ − 3σ", current, less_sigmas(3)),
    Candidate("The same, β halved", partial(current, beta=25 / 6), IN_USE.figure),
    Candidate("The same, β doubled", partial(current, beta=50 / 3), IN_USE.figure),
    Candidate("Stock Bradley-Terry, μ", stock(BradleyTerryFull()), IN_USE.figure),
    Candidate("Stock Thurstone-Mosteller, μ", stock(ThurstoneMostellerFull()), IN_USE.figure),
    Candidate("Stock Plackett-Luce, μ", CAUTIOUS.model, IN_USE.figure),
    CAUTIOUS,
)


def measure_luck(games: int, rng: Random) -> tuple[float, float]:
    """From real games: how often equals tie, and how often `normal` finishes above `easy`."""
    choices: tuple[Level, ...] = ("easy", "normal")
    ties, wins = [], []
    for _ in range(games):
        rules = HouseRules(decks=rng.randint(1, 2))
        levels = rng.choices(choices, k=rng.randint(4, rules.most_seats))
        scores = map(len, play_game(rules, levels, rng).sets)
        seats = sorted(zip(levels, scores, strict=True))
        for (level, score), (other_level, other_score) in combinations(seats, 2):
            if level == other_level:
                ties.append(score == other_score)
            else:
                wins.append((other_score > score) + (other_score == score) / 2)
    return fmean(ties), fmean(wins)


def community(luck: Luck, quotas: Sequence[int], rng: Random) -> Community:
    """Each person plays their quota of games, spread over the same season, at tables of 2 to 10."""
    strengths = [rng.gauss(0, luck.spread) for _ in quotas]
    left, games = list(quotas), []
    while len(waiting := [person for person, count in enumerate(left) if count]) > 1:
        # A sample without replacement, weighted by games left.
        waiting.sort(key=lambda person: rng.expovariate(left[person]))
        people, offset = waiting[: rng.randint(2, 10)], rng.random()
        sets = [floor(rng.gauss(strengths[at], 1) / luck.set_width + offset) for at in people]
        games.append(Game(people, [1 + sum(other > own for other in sets) for own in sets]))
        for person in people:
            left[person] -= 1
    return Community(strengths, games)


def mixed_community(luck: Luck, rng: Random) -> Community:
    return community(luck, [rng.randint(10, 100) for _ in range(PEOPLE)], rng)


def careers(model: Model, group: Community) -> list[list[Skill]]:
    """Each person's skill after 0, 1, 2... games."""
    skills = [[Skill()] for _ in group.strengths]
    for people, places in group.games:
        after = model([skills[person][-1] for person in people], places)
        for person, skill in zip(people, after, strict=True):
            skills[person].append(skill)
    return skills


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    def ranks(values: Sequence[float]) -> list[float]:
        ordered = sorted(values)
        return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]

    return correlation(ranks(first), ranks(second))


def match(candidate: Candidate, group: Community) -> float:
    """How well the final board's order matches true strength."""
    skills = careers(candidate.model, group)
    return spearman([candidate.figure(career[-1]) for career in skills], group.strengths)


def drift(candidate: Candidate, equals: Sequence[Community]) -> tuple[float, float]:
    """The mean rating after 10 games and after 100, among those who played so many."""
    skills = [career for group in equals for career in careers(candidate.model, group)]
    early, late = (
        fmean(candidate.figure(career[games]) for career in skills if len(career) > games)
        for games in (10, 100)
    )
    return early, late


def _spread(values: Sequence[float]) -> str:
    return f"{fmean(values):.3f} ± {stdev(values):.3f}"


def report(communities: int, rng: Random) -> Iterator[str]:
    ties, wins = measure_luck(400, rng)
    # The difference between two people's luck has a standard deviation of √2.
    gap, set_width = sqrt(2) * NormalDist().inv_cdf(wins), 2 * sqrt(pi) * ties
    yield f"Equals tie {ties:.1%} of the time. `normal` finishes above `easy` {wins:.1%}."
    yield f"That gap is {gap:.2f} deviations of luck, and a set is {set_width:.2f}."
    wide, close = (
        [mixed_community(Luck(spread, set_width), rng) for _ in range(communities)]
        for spread in (gap, gap / 2)
    )
    equals = [community(Luck(0, set_width), [100] * PEOPLE, rng) for _ in range(5)]

    yield "\n| Model and figure | Wide | Close | Equals, 10 games | 100 games | Ten-seat win |"
    yield "|---|---|---|---|---|---|"
    for each in CANDIDATES:
        matches = [_spread([match(each, group) for group in groups]) for groups in (wide, close)]
        means = [f"{mean:.0f}" for mean in drift(each, equals)]
        win = each.figure(each.model([Skill()] * 10, range(10))[0]) - 1000
        yield f"| {' | '.join([each.name, *matches, *means])} | {win:+} |"

    counts = (1, 3, 5, 10, 15, 20, 30)
    yield f"\n| Games each | {' | '.join(map(str, counts))} |"
    yield "|---" * (len(counts) + 1) + "|"
    for name, spread in (("Wide", gap), ("Close", gap / 2)):
        rows = []
        for _ in range(communities):
            group = community(Luck(spread, set_width), [40] * PEOPLE, rng)
            skills = careers(current, group)
            boards = [[career[count].rating for career in skills] for count in counts]
            rows.append([spearman(board, group.strengths) for board in boards])
        means = [f"{fmean(column):.2f}" for column in zip(*rows, strict=True)]
        yield f"| {name} | {' | '.join(means)} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--communities", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for line in report(arguments.communities, Random(arguments.seed)):
        print(line, flush=True)


if __name__ == "__main__":
    main()
