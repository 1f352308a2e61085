"""Upgrades release 1's documents, which have no version key, to release 2's format."""

from bisect import bisect_left
from itertools import accumulate
from typing import Any

from bot.storage.documents.versions import Data
from game.events import Asked
from game.record import replay
from game.view import Played, public_view

_ROBOT = "🤖"
_UNNAMED = f"Computer {_ROBOT}"


def upgrade_table(old: Data) -> Data:
    game, now = old["dealt"], old["now"]
    moves = public_view(replay(game).state).played() if game else []
    # It counted events where later versions count moves.
    starts = [0, *accumulate(len(move.events) for move in moves)][:-1]

    def person(data: Data) -> Data:
        left_at = None if data["left_at"] is None else bisect_left(starts, data["left_at"])
        kept = ("id", "name", "latecomer", "turns", "stood_in", "timeouts")
        new: Data = {"left_at": left_at, "pings": "auto", "confirm": False, "also": []}
        new |= {"language": None, "locale": ""}
        return {**{key: data[key] for key in kept}, **data["preferences"], **new}

    players = [each if "level" in each else person(each) for each in old["players"]]
    # It did not say whether a kick came before the deal or after it, nor who gave it.
    sat = [each for each in old["departed"] if game and each["seat"] < len(players)]
    departed: list[Data] = [
        {"person": person(each["person"]), "seat": each["seat"], "after": len(moves)}
        | {"kicked_by": 0 if each["kicked"] else None, "out": False, "undoable": False}
        for each in sat
    ]
    people = [*players, *(each["person"] for each in departed)]
    notes = _untold(old["news"], starts, {p["name"]: p.get("id") for p in people})
    document: Data = {
        key: old[key]
        for key in ("id", "guild_id", "channel_id", "host", "stage", "setup", "pictures")
    } | {
        "version": 2,
        "kind": "channel",
        "occasion": "",
        "language": "",
        "players": players,
        "departed": departed,
        "barred": [each["person"]["id"] for each in old["departed"] if each not in sat],
        "rematch_players": old["awaited"],
        "stop_votes": [[user_id, when - now] for user_id, when in old["stop_votes"]],
        "game": game
        and {key: game[key] for key in ("dealer", "deck", "moves")}
        | {"salt": old["salt"], "spells": _spells(players, departed, moves)},
        "notes": notes,
        "step": old["step"],
        "calls": old["calls"],
        "is_calling": old["told"]["calls"] < old["calls"],
        "reminded": False,
        "standing_in": False,
        "clock": {
            "now": 0,
            "since": old["since"] - now,
            "unix_time": now,
            "played": 0,
            "looked_at": 0,
        },
        # It had no live table, so one is owed.
        "outbox": {"changes": 1, "shown": 0, "message_id": None, "posted_at": 0, "nonce": ""}
        | {"litter": [], "called": old["told"]["calls"], "calls": []}
        | {"deal_id": 0 if game and all(note["what"] != "dealt" for note in notes) else None},
    }
    return document


def _untold(news: list[Any], starts: list[int], ids: Data) -> list[Data]:
    """Its news mixed notes with the indexes of events."""
    notes: list[Data] = []
    after = len(starts)
    for item in reversed(news):
        if isinstance(item, int):
            after = bisect_left(starts, item + 1) - 1
        else:
            voting = item["what"] == "stop_vote"
            notes.append(
                {"after": after, "what": item["what"], "who": item["who"]}
                | {"user_id": ids.get(item["who"]), "computer": "" if voting else item["other"]}
                | {"votes_needed": int(item["other"]) if voting else 0}
            )
    return notes[::-1]


def _spells(players: list[Data], departed: list[Data], moves: list[Played]) -> list[Data]:
    """It kept only each person's number of turns: the seat's first, or a latecomer's last."""
    spells = []
    for seat, player in enumerate(players):
        asks = [m.number for m in moves if m.seat == seat and isinstance(m.events[0], Asked)]
        asks.append(len(moves) + 1)
        if "id" in player and not player["latecomer"]:
            spells.append(_spell(seat, 1, player))
            continue
        gone = [each["person"] for each in departed if each["seat"] == seat]
        first = next((each for each in gone if not each["latecomer"]), None)
        holders = {1: first} if first else {}
        ended = asks[min(first["turns"], len(asks) - 1)] if first else 1
        if first and first["left_at"] is not None:
            ended = first["left_at"] + 1
        holders[ended] = player if "level" in player else {}
        if "id" in player:
            holders[max(ended, asks[max(0, len(asks) - 1 - player["turns"])])] = player
        spells += [_spell(seat, start, who) for start, who in holders.items()]
    return spells


def _spell(seat: int, first_move: int, player: Data) -> Data:
    computer = "id" not in player
    name = (f"{player['name']} {_ROBOT}" if computer else player["name"]) if player else _UNNAMED
    who = {"name": name, "user_id": player.get("id"), "computer": computer}
    return {"seat": seat, "first_move": first_move, "stand_in": []} | who
