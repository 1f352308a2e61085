"""The database as it is after every migration. Times are Unix seconds."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

REVISION = "11"
"""The latest migration."""

metadata = MetaData()


def _key(name: str) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


# Lobbies and games in play, and closed ones until their last message is sent.
tables = Table(
    "tables",
    metadata,
    _key("id"),
    _required("guild_id", BigInteger),
    _required("people", Text),
    _required("document", Text),
    # A private table has these. It is loaded only when its owner wants it.
    Column("owner_id", BigInteger),
    Column("expires_at", Double),
    Index("tables_by_owner", "owner_id"),
)

# The public messages that the bot keeps up to date. An owner is named as in "table 123".
receipts = Table(
    "receipts",
    metadata,
    Column("owner", Text, primary_key=True),
    _required("guild_id", BigInteger),
    _required("document", Text),
)

# Rows of `tables` that could not be read, kept as they were found.
damaged = Table(
    "damaged",
    metadata,
    _key("id"),
    _required("guild_id", BigInteger),
    _required("people", Text),
    _required("document", LargeBinary),
)

# People who were erased while a table in another process still knew them.
forgotten = Table("forgotten", metadata, _key("table_id"), _key("user_id"))

games = Table(
    "games",
    metadata,
    _key("id"),
    _required("guild_id", BigInteger),
    _required("channel_id", BigInteger),
    _required("finished_at", Double),
    _required("setup", JSON),
    _required("record", JSON),
    # A daily deal's record shows the cards that others have yet to play.
    Column("closed_until", Double),
    Index("games_by_channel", "guild_id", "channel_id", "finished_at"),
)

# What happened in a finished game besides its moves, for History.
game_events = Table(
    "game_events",
    metadata,
    Column("game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    _key("number"),
    _required("after", Integer),
    *(_required(name, Text) for name in ("what", "who", "computer")),
    Column("user_id", BigInteger),
    Index("game_events_by_user", "user_id"),
)

# Everyone who sat in a game. `seat` and `movers` say where the record names them.
# Release 1's rows have no `movers`, and their ratings are on its scale.
seats = Table(
    "seats",
    metadata,
    Column("game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    _key("user_id"),
    Column("seat", Integer),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("movers", JSON),
    # These are null until someone first wants the accuracy.
    Column("judged_asks", Integer),
    Column("accuracy", Double),
    # Their place among those for whom the game counted. It is null unless they were rated.
    Column("place", Integer),
    # This is copied from the game, so that an index can find someone's latest games.
    Column("finished_at", Double),
    Index("seats_by_user", "user_id", "finished_at", "game_id"),
)

players = Table(
    "players",
    metadata,
    _key("guild_id"),
    _key("user_id"),
    _required("name", Text),
    _required("mu", Double),
    _required("sigma", Double),
    *(
        _required(name, Integer)
        for name in ("asks", "hits", "stolen", "lost", "streak", "best_streak")
    ),
    Column("backstabs", Integer, nullable=False, server_default="0"),
    # The key of the season that the skill is from. In any other, they start afresh.
    Column("season", Text, nullable=False, server_default="all"),
    Index("players_by_name", "guild_id", "name"),
)

# Running totals, so that a leaderboard never reads the games. `merit` is what it sorts by.
tallies = Table(
    "tallies",
    metadata,
    _key("guild_id"),
    Column("period", Text, primary_key=True),
    _key("user_id"),
    Column("rated", Boolean, primary_key=True),
    *(_required(name, Integer) for name in ("games", "wins", "sets", "merit")),
    # The points of a month's or week's best games. Release 1's rows have a point for each win.
    Column("best", JSON(none_as_null=True)),
    Index("tallies_by_merit", "guild_id", "period", "rated", "merit", "user_id"),
    Index("tallies_by_user", "user_id", "guild_id"),
)

# The months that have a board.
months = Table("months", metadata, _key("guild_id"), Column("month", Text, primary_key=True))

# When each season began. The first has no row.
seasons = Table(
    "seasons", metadata, _key("guild_id"), _key("number"), _required("began_at", Double)
)

bans = Table("bans", metadata, _key("guild_id"), _key("user_id"))

# An id is blanked when its person is forgotten.
admin_actions = Table(
    "admin_actions",
    metadata,
    _key("id"),
    _required("guild_id", BigInteger),
    _required("at", Double),
    _required("action", Text),
    Column("admin_id", BigInteger),
    Column("user_id", BigInteger),
)

# `topic` is "champion" or "daily", and `announced` is the last month or date dealt with.
announcements = Table(
    "announcements",
    metadata,
    _key("guild_id"),
    Column("topic", Text, primary_key=True),
    _required("channel_id", BigInteger),
    _required("announced", Text),
)

steals = Table(
    "steals",
    metadata,
    _key("guild_id"),
    _key("thief_id"),
    _key("victim_id"),
    _required("cards", Integer),
    Index("steals_by_victim", "guild_id", "victim_id"),
)

preferences = Table(
    "preferences",
    metadata,
    _key("user_id"),
    _required("sets", Text),
    Column("dm_channel_id", BigInteger),
    Column("pings", Text),
    Column("confirm", Boolean),
    Column("language", Text),
    Column("cards_in_words", Boolean),
    # The language of their Discord, when they last asked to be pinged for something.
    Column("locale", Text),
)

# Solo games against each level, on every server. A finished lesson counts under "lesson".
practice = Table(
    "practice",
    metadata,
    _key("user_id"),
    Column("level", Text, primary_key=True),
    _required("games", Integer),
    _required("wins", Integer),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    _key("guild_id"),
    Column("day", Text, primary_key=True),
    _required("seed", Text),
    _required("par", Integer),
    _required("ends_at", Double),
    Column("begins_at", Double),
    # When its cards or its podium were first shown.
    Column("revealed_at", Double),
)

# An attempt has no `sets` until it is finished.
daily_attempts = Table(
    "daily_attempts",
    metadata,
    _key("guild_id"),
    Column("day", Text, primary_key=True),
    _key("user_id"),
    _required("name", Text),
    _required("game_id", BigInteger),
    Column("sets", Integer),
    Column("finished_at", Double),
    Column("shared", Boolean),
    Column("late", Boolean),
    # Their streak once it was finished. Release 3's rows have none.
    Column("streak", Integer),
    Index("daily_attempts_by_user", "user_id", "guild_id", "day"),
)

# Those who were erased after trying a deal that is still open.
daily_marks = Table(
    "daily_marks",
    metadata,
    _key("guild_id"),
    Column("day", Text, primary_key=True),
    Column("mark", Text, primary_key=True),
)

# Each stretch of time for which a shard has run. Downtime breaks no daily streak.
uptime = Table(
    "uptime",
    metadata,
    _key("shard"),
    Column("began_at", Double, primary_key=True),
    _required("seen_at", Double),
)

# `state` is "open", "past" or "damaged". The document knows people only by their numbers.
nights = Table(
    "nights",
    metadata,
    _key("id"),
    _required("guild_id", BigInteger),
    _required("state", Text),
    _required("document", Text),
    Index("nights_by_state", "state", "guild_id", "id"),
)

# `medal` is the place of someone who earned points, bans aside, once the night is past.
night_entrants = Table(
    "night_entrants",
    metadata,
    _key("night_id"),
    _key("number"),
    _required("guild_id", BigInteger),
    _required("user_id", BigInteger),
    _required("name", Text),
    Column("medal", Integer),
    Index("night_entrants_by_user", "user_id", "guild_id"),
)

# What the games of nights that are still open have earned.
night_scores = Table(
    "night_scores",
    metadata,
    _key("game_id"),
    _key("user_id"),
    _required("guild_id", BigInteger),
    _required("points", Double),
    _required("sets", Integer),
    _required("share", Double),
)

# Watchers who have asked for a seat at their channel's next game.
waiting = Table(
    "waiting",
    metadata,
    _key("channel_id"),
    _key("user_id"),
    _required("name", Text),
    _required("until", Double),
)

# Who has agreed to be pinged to come to a table.
invitees = Table(
    "invitees",
    metadata,
    _key("guild_id"),
    _key("user_id"),
    *(_required(name, Boolean) for name in ("alerts", "invitations")),
)

# Each person's latest use of each allowance of pings.
allowances = Table(
    "allowances",
    metadata,
    Column("key", Text, primary_key=True),
    *(_required(name, Text) for name in ("name", "message")),
    *(_required(name, BigInteger) for name in ("user_id", "guild_id")),
    _required("turn", Integer),
    *(_required(name, Double) for name in ("used_at", "expires_at")),
)

servers = Table(
    "servers",
    metadata,
    _key("guild_id"),
    Column("setup", JSON(none_as_null=True)),
    Column("removed_at", Double),
    Column("time_zone", Text),
)

# On PostgreSQL, the process that last took each shard, and how many commits it has made.
claims = Table(
    "claims",
    metadata,
    _key("shard"),
    *(_required(name, BigInteger) for name in ("shard_count", "owner", "commits")),
)
