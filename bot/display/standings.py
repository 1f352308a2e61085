"""The leaderboard, one person's statistics, and a game's record."""

from bot.display.controls import MAIN, PLAIN, Action, Tap, button
from bot.display.message import Message, lines
from bot.display.names import bold, escape
from bot.storage.results import Period
from bot.storage.standings import Leaderboard, Rival, Standing, Stats
from game.words import counted

PERIOD_NAMES: dict[Period, str] = {"all": "All time", "month": "This month", "week": "This week"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(board: Leaderboard) -> Message:
    order = "rating" if board.period == "all" else "wins in rated games (UTC)"
    rated = [_row(row, board) for row in board.rows if row.rated]
    solo = [_row(row, board) for row in board.rows if not row.rated]
    own = [_row(row, board) for row in board.own if row not in board.rows]
    text = lines(
        f"### 🏆 {PERIOD_NAMES[board.period]}",
        *([f"-# By {order}", *rated] if rated else []),
        *(["**Solo** against computers, unranked", *solo] if solo else []),
        None if board.rows else "No results here yet. `/fish start` opens a game.",
        *(["**You**", *own] if own else []),
        "-# You have no result here yet." if board.rows and not board.own else None,
    )
    periods = [
        button(name, _tap(period, 0, "tab"), MAIN if period == board.period else PLAIN)
        for period, name in PERIOD_NAMES.items()
    ]
    pages = [
        button(
            "Previous", _tap(board.period, max(0, board.page - 1), "back"), enabled=board.page > 0
        ),
        button("Next", _tap(board.period, board.page + 1, "next"), enabled=board.more),
    ]
    return Message(text, [periods, pages] if board.page or board.more else [periods])


def stats(name: str, figures: Stats | None) -> Message:
    if not figures:
        return Message(f"{bold(name)} has not finished a game here yet. `/fish start` opens one.")
    rows = figures.standings
    rated = next((row for row in rows if row.rated), None)
    games = sum(row.games for row in rows)
    rate = f"{figures.hits / figures.asks:.0%}" if figures.asks else "none"
    text = lines(
        f"### 🐟 {escape(name)}",
        f"**Rating:** {rated.merit}, place {rated.place}" if rated else None,
        f"**Games:** {games} ({rated.games if rated else 0} rated)",
        f"**Wins:** {sum(row.wins for row in rows)}",
        f"**Best streak:** {counted(figures.best_streak, 'win')}",
        f"**Sets:** {sum(row.sets for row in rows)}",
        f"**Ask hit rate:** {rate} of {figures.asks}",
        f"**Cards:** {figures.stolen} stolen, {figures.lost} lost",
        f"**Favourite victim:** {_rival(figures.victim)}",
        f"**Nemesis:** {_rival(figures.nemesis)}",
    )
    return Message(text)


def record(json: str) -> Message:
    text = "The last game finished here. `backstab-fish replay` checks it and tells it in words."
    return Message(text, download=("backstab-fish.json", json.encode()))


def _row(row: Standing, board: Leaderboard) -> str:
    place = _MEDALS.get(row.place, f"`{row.place}`") if row.rated else "🐟"
    merit = str(row.merit) if row.rated and board.period == "all" else counted(row.wins, "win")
    you = " ← you" if row in board.own else ""
    totals = [counted(row.wins, "win"), counted(row.games, "game"), counted(row.sets, "set")]
    detail = " · ".join(total for total in totals if total != merit)
    return lines(f"{place} {bold(row.name)} · {merit}{you}", f"-# {detail}")


def _tap(period: Period, page: int, which: str) -> Tap:
    return Tap(Action.LEADERBOARD, step=page, detail=f"{period}/{which}")


def _rival(rival: Rival | None) -> str:
    return f"{escape(rival.name)} ({counted(rival.cards, 'card')})" if rival else "nobody yet"
