"""Skill ratings: OpenSkill's Bradley-Terry model, damped for large tables. See docs/ratings.md."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

PROVISIONAL_GAMES = 10
MOST_SWING = 250
"""The most points that one game can add to a rating or take from it."""

_POINTS_PER_MU = 40
_FIRST_MU = 25.0
_FIRST_SIGMA = 25 / 3
# This keeps a veteran's rating moving, and neighbouring places whole points apart.
_LEAST_SIGMA = 2.0
# This is twice OpenSkill's default, because the cards decide so much.
_BETA = 25 / 3


class Skill(NamedTuple):
    mu: float = _FIRST_MU
    sigma: float = _FIRST_SIGMA

    @property
    def rating(self) -> int:
        """Leaves sigma out: it shrinks with every game, so it would reward attendance."""
        return round(1000 + _POINTS_PER_MU * (self.mu - _FIRST_MU))


class Finisher(NamedTuple):
    skill: Skill
    place: int
    """Lower is better, and equal places tie."""
    forfeited: bool = False
    """They left, or a stand-in played for them. The caller places them last."""
    barely_played: bool = False
    """They forfeited by leaving before their third turn."""
    shut_out: bool = False
    """They were given hardly a turn."""


def is_provisional(rated_games: int) -> bool:
    return rated_games < PROVISIONAL_GAMES


def rate(finishers: Sequence[Finisher], *, beta: float = _BETA) -> list[Skill]:
    """Each person's skill after a game, in the order given. A larger `beta` means more luck."""
    others = [each for each in finishers if not each.barely_played and not each.shut_out]
    skills = iter(_rate_table(others, beta))

    def skill_of(index: int, each: Finisher) -> Skill:
        if each.barely_played:
            return _rate_early_leaver(finishers, index, beta)
        if each.shut_out:
            after = _rate_table([each, *others], beta)[0]
            return after if after.mu > each.skill.mu else each.skill
        return next(skills)

    return [skill_of(index, each) for index, each in enumerate(finishers)]


def _rate_early_leaver(finishers: Sequence[Finisher], index: int, beta: float) -> Skill:
    """They lose to everyone, other leavers too, and by at least a point."""
    before = finishers[index].skill
    table = [Finisher(each.skill, place=int(at == index)) for at, each in enumerate(finishers)]
    after = _rate_table(table, beta)[index]
    if after.rating < before.rating:
        return after
    return after._replace(mu=_FIRST_MU + (before.rating - 1 - 1000) / _POINTS_PER_MU)


def _rate_table(finishers: Sequence[Finisher], beta: float) -> list[Skill]:
    if len(finishers) < 2:
        return [each.skill for each in finishers]
    # The model takes a game for independent duels, but one lucky hand wins them all. That makes
    # a place (n + 1) / 3 times as variable as it expects, so each duel counts for that much less.
    weight = 3 / (len(finishers) + 1)
    model = BradleyTerryFull(beta=beta, tau=0, gamma=lambda *_: weight)
    teams = [[model.rating(each.skill.mu, _within_range(each.skill.sigma))] for each in finishers]
    places = [each.place for each in finishers]
    limit = MOST_SWING / _POINTS_PER_MU
    skills = []
    for each, (new,) in zip(finishers, model.rate(teams, ranks=list(places)), strict=True):
        # Left alone, a tie pulls ratings together, even a tie for first or last.
        least = 0 if each.place == min(places) else -limit
        most = 0 if each.place == max(places) or each.forfeited else limit
        change = min(max(weight * (new.mu - each.skill.mu), least), most)
        skills.append(Skill(each.skill.mu + change, _within_range(new.sigma)))
    return skills


def _within_range(sigma: float) -> float:
    return min(max(sigma, _LEAST_SIGMA), _FIRST_SIGMA)
