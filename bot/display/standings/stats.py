"""One person's statistics."""

from collections.abc import Mapping, Sequence
from functools import partial
from statistics import fmean

from bot.display.buttons import help_button
from bot.display.layout import Block, Divider, Picture, Public, Row, Tone
from bot.display.markup import heading, lines, small
from bot.display.names import bold, escape
from bot.display.pictures.rating import draw_rating
from bot.display.standings.boards import leaderboard_button, tagged
from bot.language.words import Words, phrase
from bot.standings.boards import HeadToHead, RatingPoint, Rival, Standing, Stats, Title
from bot.standings.daily import DailyRecord
from bot.standings.ratings import PROVISIONAL_GAMES, is_provisional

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
    against: str | None = None,
) -> Public:
    """`against` is the `rivalry` between this person and whoever asked."""
    solo = [
        words.say(text, games=practice[level][0], wins=practice[level][1])
        for level, text in _LEVELS.items()
        if level in practice
    ]
    return Public(
        [
            heading(f"🐟 {tagged(escape(name), figures.tag if figures else '')}"),
            against,
            *(_accuracy(words, accuracy) if accuracy else ()),
            *(_figures(words, figures) if figures else ()),
            *(_daily_deals(words, deals) if deals else ()),
            Divider() if (figures or deals) and solo else None,
            *([words.say("**Solo games**, on every server"), *solo] if solo else ()),
            Row([*([leaderboard_button(words)] if figures else []), help_button(words)]),
        ],
        Tone.TABLE,
    )


def rivalry(words: Words, name: str, other: str, record: HeadToHead) -> str:
    """Each game goes to whichever of the two was placed higher."""
    ahead, behind = (name, other) if record.wins >= record.losses else (other, name)
    if record.wins == record.losses:
        text = phrase("{who} and {other} are now level, {wins}–{losses} in games.")
    else:
        text = phrase("{who} now leads {other} {wins}–{losses} in games.")
    return words.say(
        text, who=bold(ahead), other=bold(behind), wins=max(record), losses=min(record)
    )


def _figures(words: Words, figures: Stats) -> list[Block | None]:
    won = words.say_n(
        "**Won:** {wins} of {n} game",
        "**Won:** {wins} of {n} games",
        figures.games,
        wins=figures.wins,
    )
    asks = words.say_n(
        "**Asks that got cards:** {rate} of {n} ask",
        "**Asks that got cards:** {rate} of {n} asks",
        figures.asks,
        rate=words.percent(figures.hits / max(1, figures.asks)),
    )
    rivals = (
        (phrase("**Took most from:** {rival}"), figures.victim),
        (phrase("**Lost most to:** {rival}"), figures.nemesis),
    )
    return [
        *_titles(words, figures.titles),
        _rating_line(words, figures.standing) if figures.standing else None,
        _picture(words, figures.ratings) if figures.ratings else None,
        won,
        words.say("**Rated games:** {n}", n=figures.rated_games),
        words.say("**Most wins in a row:** {n}", n=figures.best_streak),
        words.say("**Sets made:** {n}", n=figures.sets),
        words.say("**Backstabs:** {n}", n=figures.backstabs),
        asks if figures.asks else None,
        words.say("**Cards:** {n} stolen, {lost} lost", n=figures.stolen, lost=figures.lost),
        *(words.say(text, rival=_rival(words, rival)) for text, rival in rivals if rival),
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
    about = words.say("How close the asks came to the best ones.")
    each = words.say("Oldest first: {shares}", shares=" · ".join(map(words.percent, games)))
    return [mean, small(about), small(each) if len(games) > 1 else None]


def _titles(words: Words, titles: Sequence[Title]) -> list[str]:
    shown = [
        words.say(_TITLES[title.kind], month=words.month(title.when))
        for title in titles[:_TITLES_SHOWN]
    ]
    if more := len(titles) - len(shown):
        shown.append(small(words.say_n("{n} earlier title", "{n} earlier titles", more)))
    return shown


def _rating_line(words: Words, row: Standing) -> str:
    text = words.say("**Rating:** {rating}, place {place}", rating=row.merit, place=row.place)
    unsettled = words.say("It moves a lot until {n} rated games are played.", n=PROVISIONAL_GAMES)
    return lines(text, small(unsettled) if is_provisional(row.games) else None)


def _picture(words: Words, points: Sequence[RatingPoint]) -> Picture:
    alt = words.say_n(
        "The rating went from {first} to {last} in {n} game.",
        "The rating went from {first} to {last} in {n} games.",
        len(points) - 1,
        first=points[0].rating,
        last=points[-1].rating,
    )
    return Picture("rating.png", alt, partial(draw_rating, words, points))


def _rival(words: Words, rival: Rival) -> str:
    return f"{escape(rival.name)} ({words.hand_size(rival.cards)})"
