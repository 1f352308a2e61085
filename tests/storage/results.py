"""Results to store, written as who finished where."""

from datetime import UTC, datetime
from itertools import count

from bot.storage.preferences import Setup
from bot.storage.results import Result, Score
from bot.storage.saves import Save, Saves

GUILD = 1 << 60
TUESDAY = datetime(2026, 3, 31, 23, tzinfo=UTC).timestamp()
_IDS = count(1 << 61)


def result(places, guild=GUILD, when=TUESDAY):
    """`places` maps user ids to places. Each steals two cards from each user with a higher id."""
    scores = [
        Score(
            user, f"P{user}", place, place == 1, 5, 10, 4, 6, 3, {v: 2 for v in places if v > user}
        )
        for user, place in places.items()
    ]
    record = {"players": [f"P{user}" for user in places]}
    seated = {user: seat for seat, user in enumerate(places)}
    return Result(next(_IDS), guild, 7, when, Setup(), record, seated, scores)


async def store(database, *results):
    for each in results:
        await Saves(database).commit(Save(each.game_id, each.guild_id, (), None, each))
