"""Results to store, written as who finished where."""

from datetime import UTC, datetime
from itertools import count

from bot.config.timings import SaveTimings
from bot.standings.results import AskCounts, Result, Score, Sitter
from bot.standings.verdicts import Part, Verdict
from bot.storage.queries.saves import Save, Saves
from bot.tables.choices import Setup

GUILD = 1 << 60
TUESDAY = datetime(2026, 3, 31, 23, tzinfo=UTC).timestamp()
_IDS = count(1 << 61)


def result(places, guild=GUILD, when=TUESDAY):
    """`places` maps user ids to places. Each steals two cards from each user with a higher id."""
    scores = [
        Score(
            Verdict(user, f"P{user}", 0, Part.PLAYED, place, place == 1, 5, len(places) > 1),
            AskCounts(10, 4, 6, 3, {victim: 2 for victim in places if victim > user}),
        )
        for user, place in places.items()
    ]
    record = {"players": [f"P{user}" for user in places]}
    seated = {user: Sitter(seat) for seat, user in enumerate(places)}
    return Result(next(_IDS), guild, 7, when, Setup(), record, seated, scores)


def save(key, document, result=None):
    """A table's row, with any text for its document."""
    row = {"guild_id": GUILD, "people": "", "document": document}
    return Save(key, row | {"owner_id": None, "expires_at": None}, result)


async def store(database, *results):
    for each in results:
        await Saves(database, SaveTimings()).commit(Save(each.game_id, result=each))
