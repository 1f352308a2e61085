"""The leaderboard, one person's statistics, and a game's record."""

from bot.display.layout import Button, Download, Private, Public, Row, Style, heading, lines, small
from bot.display.names import bold, escape
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.standings.boards import Leaderboard, Period, Rival, Standing, Stats
from bot.standings.ratings import PROVISIONAL_GAMES, is_provisional

PERIOD_NAMES: dict[Period, str] = {
    "all": phrase("All time"),
    "month": phrase("This month"),
    "week": phrase("This week"),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def shown_rating(rating: int, *, provisional: bool) -> str:
    return f"{rating}?" if provisional else str(rating)


def leaderboard(words: Words, board: Leaderboard) -> Public:
    if board.period == "all":
        order = words.say("By rating. A ? marks fewer than {n} rated games.", n=PROVISIONAL_GAMES)
    else:
        order = words.say("By wins in rated games (UTC)")
    rated = [_row(words, row, board) for row in board.rows if row.rated]
    solo = [_row(words, row, board) for row in board.rows if not row.rated]
    own = [_row(words, row, board) for row in board.own if row not in board.rows]
    periods = [
        Button(
            words.say(name),
            _tap(each, 0, "tab"),
            Style.MAIN if each == board.period else Style.PLAIN,
        )
        for each, name in PERIOD_NAMES.items()
    ]
    previous = _tap(board.period, max(0, board.page - 1), "back")
    pages = [
        Button(words.say("Previous"), previous, enabled=board.page > 0),
        Button(words.say("Next"), _tap(board.period, board.page + 1, "next"), enabled=board.more),
    ]
    absent = board.rows and not board.own
    return Public(
        [
            heading(f"🏆 {words.say(PERIOD_NAMES[board.period])}"),
            *([small(order), *rated] if rated else []),
            *([words.say("**Solo** against computers, unranked"), *solo] if solo else []),
            None if board.rows else words.say("No results here yet. `/fish start` opens a game."),
            *([words.say("**You**"), *own] if own else []),
            small(words.say("You have no result here yet.")) if absent else None,
            Row(periods),
            Row(pages) if board.page or board.more else None,
        ]
    )


def stats(words: Words, name: str, figures: Stats | None) -> Public:
    if not figures:
        text = phrase("{who} has not finished a game here yet. `/fish start` opens one.")
        return Public([words.say(text, who=bold(name))])
    rows = figures.standings
    rated = next((row for row in rows if row.rated), None)
    games = sum(row.games for row in rows)
    rate = f"{figures.hits / figures.asks:.0%}" if figures.asks else "–"
    return Public(
        [
            heading(f"🐟 {escape(name)}"),
            _rating_line(words, rated) if rated else None,
            words.say("**Games:** {n} ({rated} rated)", n=games, rated=rated.games if rated else 0),
            words.say("**Wins:** {n}", n=sum(row.wins for row in rows)),
            words.say("**Best streak:** {wins}", wins=_wins(words, figures.best_streak)),
            words.say("**Sets:** {n}", n=sum(row.sets for row in rows)),
            words.say("**Ask hit rate:** {rate} of {n}", rate=rate, n=figures.asks),
            words.say("**Cards:** {n} stolen, {lost} lost", n=figures.stolen, lost=figures.lost),
            words.say("**Favourite victim:** {rival}", rival=_rival(words, figures.victim)),
            words.say("**Nemesis:** {rival}", rival=_rival(words, figures.nemesis)),
        ]
    )


def record(words: Words, json: str) -> Private:
    text = words.say(
        "The last game finished here. `backstab-fish replay` checks it and tells it in words."
    )
    return Private([text, Download("backstab-fish.json", json.encode())])


def _rating_line(words: Words, row: Standing) -> str:
    if is_provisional(row.games):
        text = phrase("**Rating:** {rating} (provisional), place {place}")
    else:
        text = phrase("**Rating:** {rating}, place {place}")
    return words.say(text, rating=row.merit, place=row.place)


def _row(words: Words, row: Standing, board: Leaderboard) -> str:
    place = _MEDALS.get(row.place, f"`{row.place}`") if row.rated else "🐟"
    wins, games = _wins(words, row.wins), words.say_n("{n} game", "{n} games", row.games)
    rating = shown_rating(row.merit, provisional=is_provisional(row.games))
    merit = rating if row.rated and board.period == "all" else wins
    line = f"{place} {bold(row.name)} · {merit}"
    detail = " · ".join(total for total in (wins, games, words.sets(row.sets)) if total != merit)
    return lines(words.say("{row} ← you", row=line) if row in board.own else line, small(detail))


def _wins(words: Words, count: int) -> str:
    return words.say_n("{n} win", "{n} wins", count)


def _tap(period: Period, page: int, which: str) -> Tap:
    return Tap(Action.LEADERBOARD, page=page, detail=f"{period}/{which}")


def _rival(words: Words, rival: Rival | None) -> str:
    if not rival:
        return words.say("nobody yet")
    return f"{escape(rival.name)} ({words.hand_size(rival.cards)})"
