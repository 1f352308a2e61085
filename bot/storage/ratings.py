"""Skill ratings: OpenSkill's Plackett-Luce model, shown on a scale that starts at 1000."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky game does not top the board."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """The skills after a game. A lower place is better, and equal places are a tie."""
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(new.mu, new.sigma) for (new,) in _MODEL.rate(teams, ranks=list(places))]
