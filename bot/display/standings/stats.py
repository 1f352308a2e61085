"""One person's statistics."""

from collections.abc import Mapping, Sequence
from functools import partial
from statistics import fmean

from bot.display.layout import Block, Divider, Picture, Public, Tone
from bot.display.markup import heading, small
from bot.display.names import bold, escape
from bot.display.pictures.rating import draw_rating
from bot.display.standings.boards import tagged, wins
from bot.language.words import Words, phrase
from bot.standings.boards import RatingPoint, Rival, Standing, Stats, Title
from bot.standings.daily import DailyRecord
from bot.standings.ratings import is_provisional

Practice = Mapping[str, tuple[int, int]]
"""Games and wins, by the computers' level."""

_TITLES = {"month": phrase("👑 Champion, {month}"), "night": phrase("🏆 Game night, {month}")}
_TITLES_SHOWN = 5
_LEVELS = {
    "beginner": phrase("Against beginners: won {wins} of {games}"),
    "easy": phrase("Against easy: won {wins} of {games}"),
    "normal": phrase("Against normal: won {wins} of {games}"),
    "sharp": phrase("Against sharp: won {wins} of {games}"),
    "hard": phrase("Against hard: won {wins} of {games}"),
}


def has_played_solo(practice: Practice) -> bool:
    return any(level in practice for level in _LEVELS)


def no_stats(words: Words, name: str) -> Public:
    text = phrase("{who} has not finished a game here yet. `/fish start` opens one.")
    return Public([words.say(text, who=bold(name))])


def off_the_boards(words: Words, name: str) -> Public:
    return Public([words.say("{who} is off this server's boards.", who=bold(name))])


def stats(
    words: Words,
    name: str,
    figures: Stats | None,
    practice: Practice,
    deals: DailyRecord | None = None,
    accuracy: Sequence[float] = (),
) -> Public:
    solo = [
        words.say(text, games=practice[level][0], wins=practice[level][1])
        for level, text in _LEVELS.items()
        if level in practice
    ]
    return Public(
        [
            heading(f"🐟 {tagged(escape(name), figures.tag if figures else '')}"),
            *(_accuracy(words, accuracy) if accuracy else ()),
            *(_figures(words, figures) if figures else ()),
            *(_daily_deals(words, deals) if deals else ()),
            Divider() if (figures or deals) and solo else None,
            *([words.say("**Solo games**, on every server"), *solo] if solo else ()),
        ],
        Tone.TABLE,
    )


def _figures(words: Words, figures: Stats) -> list[Block | None]:
    rate = words.percent(figures.hits / figures.asks) if figures.asks else "–"
    return [
        *_titles(words, figures.titles),
        _rating_line(words, figures.standing) if figures.standing else None,
        _picture(words, figures.ratings) if figures.ratings else None,
        words.say("**Games:** {n} ({rated} rated)", n=figures.games, rated=figures.rated_games),
        words.say("**Wins:** {n}", n=figures.wins),
        words.say("**Best streak:** {wins}", wins=wins(words, figures.best_streak)),
        words.say("**Sets:** {n}", n=figures.sets),
        words.say("**Ask hit rate:** {rate} of {n}", rate=rate, n=figures.asks),
        words.say("**Cards:** {n} stolen, {lost} lost", n=figures.stolen, lost=figures.lost),
        words.say("**Favourite victim:** {rival}", rival=_rival(words, figures.victim)),
        words.say("**Nemesis:** {rival}", rival=_rival(words, figures.nemesis)),
    ]


def _daily_deals(words: Words, record: DailyRecord) -> list[str]:
    return [
        words.say("**Daily deals:** {n}", n=record.deals),
        words.say("**Days in a row:** {n} (best {best})", n=record.streak, best=record.best_streak),
    ]


def _accuracy(words: Words, games: Sequence[float]) -> list[str | None]:
    """The mean, and then each game from the oldest on, so that any progress shows."""
    mean = words.say_n(
        "**Accuracy:** {share} in the last game",
        "**Accuracy:** {share} in the last {n} games",
        len(games),
        share=words.percent(fmean(games)),
    )
    each = " → ".join(map(words.percent, games))
    return [mean, small(each) if len(games) > 1 else None]


def _titles(words: Words, titles: Sequence[Title]) -> list[str]:
    shown = [
        words.say(_TITLES[title.kind], month=words.month(title.when))
        for title in titles[:_TITLES_SHOWN]
    ]
    if more := len(titles) - len(shown):
        shown.append(small(words.say_n("{n} earlier title", "{n} earlier titles", more)))
    return shown


def _rating_line(words: Words, row: Standing) -> str:
    if is_provisional(row.games):
        text = phrase("**Rating:** {rating} (provisional), place {place}")
    else:
        text = phrase("**Rating:** {rating}, place {place}")
    return words.say(text, rating=row.merit, place=row.place)


def _picture(words: Words, points: Sequence[RatingPoint]) -> Picture:
    alt = words.say_n(
        "The rating went from {first} to {last} in {n} game.",
        "The rating went from {first} to {last} in {n} games.",
        len(points) - 1,
        first=points[0].rating,
        last=points[-1].rating,
    )
    return Picture("rating.png", alt, partial(draw_rating, words, points))


def _rival(words: Words, rival: Rival | None) -> str:
    if not rival:
        return words.say("nobody yet")
    return f"{escape(rival.name)} ({words.hand_size(rival.cards)})"
