"""What a result does to each person's rating and streak."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.standings.ratings import Finisher, Skill, rate
from bot.standings.verdicts import Verdict


class Career(NamedTuple):
    skill: Skill = Skill()
    streak: int = 0
    best_streak: int = 0


class RatingChange(NamedTuple):
    before: int
    after: int


def careers_after(verdicts: Sequence[Verdict], before: Mapping[int, Career]) -> dict[int, Career]:
    careers = [before.get(verdict.user_id, Career()) for verdict in verdicts]
    finishers = [
        Finisher(career.skill, each.place, each.part.comes_last, each.barely_played, each.shut_out)
        for each, career in zip(verdicts, careers, strict=True)
    ]
    skills = rate(finishers) if len(finishers) > 1 else [career.skill for career in careers]
    after = {}
    for verdict, career, skill in zip(verdicts, careers, skills, strict=True):
        streak = career.streak + 1 if verdict.won else 0
        best = max(streak, career.best_streak)
        after[verdict.user_id] = Career(skill, streak, best)
    return after
