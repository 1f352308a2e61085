"""Upgrades release 2's documents. Migration 7 has already moved their messages to `receipts`."""

from bot.storage.documents.versions import Data

_MOVED = "version kind occasion game notes step calls is_calling clock outbox"
_PREFERENCES = ("sets", "dm_channel_id", "pings", "confirm", "language")
_DISCORD_EPOCH = 1_420_070_400


def upgrade_table(old: Data) -> Data:
    game, setup = old["game"], old["setup"]
    table = _without(old, _MOVED.split())
    table |= old["clock"] | {
        "day": old["occasion"] if old["kind"] == "daily" else "",
        "night_id": int(old["occasion"]) if old["kind"] == "night" else None,
        "setup": {"time_limit": None, "notes": True, "language": None, "by_post": False}
        | _without(setup, ["clock"])
        | {"turn_seconds": setup["clock"]},
        "players": [each if "level" in each else _person(each) for each in old["players"]],
        "departed": [gone | {"person": _person(gone["person"])} for gone in old["departed"]],
        "place": "channel",
        "lobby_pings": [],
        "salt": game["salt"] if game else "",
        "tenures": game["spells"] if game else [],
        "events": [_without(note, ["votes_needed"]) for note in old["notes"]],
        "version": old["outbox"]["changes"],
        "ping_number": old["calls"],
        "ping_pending": old["is_calling"],
    }
    game = game and _without(game, ["salt", "spells"])
    return {"version": 3, "mode": old["kind"], "table": table, "game": game}


def upgrade_night(night_id: int, old: Data) -> Data:
    entrants = [
        {"number": number, "status": status, "tapped_in": tapped_in}
        for number, status, tapped_in in old["entrants"]
    ]
    matches = [
        _without(match, ["step"])
        | {"stage": match["step"], "scores": [[n, score] for n, *score in match["scores"]]}
        for match in old["matches"]
    ]
    night = _without(old, ["board"]) | {"version": old["board"]["changes"], "unix_time": 0}
    # A start was counted from the sign-up, and a Discord id holds the time at which it was made.
    opened = (night_id >> 22) / 1000 + _DISCORD_EPOCH
    night |= {
        "starts_at": old["starts_at"] and opened + old["starts_at"],
        "reminded": None,
        "turn_order": "clockwise",
        "time_limit": 60 * max(1, round((old["until"] - old["now"]) / 60) - 1),
    }
    return {"version": 2, "night": night | {"entrants": entrants, "matches": matches}}


def _person(old: Data) -> Data:
    preferences = {key: old[key] for key in _PREFERENCES}
    return _without(old, [*_PREFERENCES]) | {"preferences": preferences, "bank_full_at": 0}


def _without(data: Data, keys: list[str]) -> Data:
    return {key: value for key, value in data.items() if key not in keys}
