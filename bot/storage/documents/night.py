"""Version 1 of a night's document. It names nobody: people are numbers, explained in other rows."""

from typing import Literal

from pydantic import TypeAdapter
from pydantic_core import to_json
from typing_extensions import TypedDict

from bot.config.tuning import Timings
from bot.nights.night import Board, Entrant, Match, MatchStage, Night, NightScore, Phase, Status
from bot.storage.documents import Damaged
from bot.storage.documents.shapes import exact


@exact
class _Match(TypedDict):
    round: int
    number: int
    entrants: tuple[int, ...]
    step: MatchStage
    thread_id: int
    attempt: int
    scores: list[tuple[int, float, int, float]]


@exact
class _Board(TypedDict):
    changes: int
    shown: int
    message_id: int
    posted_at: float
    posts: int
    posting: bool
    below: int
    litter: tuple[int, ...]


@exact
class _Document(TypedDict):
    version: Literal[1]
    channel_id: int
    rounds: int
    seconds: int
    starts_at: float | None
    language: str
    pictures: bool
    phase: Phase
    round: int
    entrants: list[tuple[int, Status, int]]
    matches: list[_Match]
    began: float
    until: float
    hindered: bool
    ended_at: float
    now: float
    board: _Board


_DOCUMENT = TypeAdapter(_Document)


def write_night(night: Night) -> str:
    board = night.board
    document: _Document = {
        "version": 1,
        "channel_id": night.channel_id,
        "rounds": night.rounds,
        "seconds": night.seconds,
        "starts_at": night.starts_at,
        "language": night.language,
        "pictures": night.pictures,
        "phase": night.phase,
        "round": night.round,
        "entrants": [(each.number, each.status, each.tapped_in) for each in night.entrants],
        "matches": list(map(_write_match, night.matches)),
        "began": night.began,
        "until": night.until,
        "hindered": night.hindered,
        "ended_at": night.ended_at,
        "now": night.now,
        "board": {
            "changes": board.changes,
            "shown": board.shown,
            "message_id": board.message_id,
            "posted_at": board.posted_at,
            "posts": board.posts,
            "posting": board.posting,
            "below": board.below,
            "litter": board.litter,
        },
    }
    return to_json(document).decode()


def read_night(night_id: int, guild_id: int, text: str | bytes, timings: Timings) -> Night:
    """With everyone still anonymous. Raises `Damaged`."""
    try:
        data = _DOCUMENT.validate_json(text, strict=True)
    except ValueError:
        raise Damaged("it is not a night's document") from None
    night = Night(
        id=night_id,
        guild_id=guild_id,
        channel_id=data["channel_id"],
        rounds=data["rounds"],
        seconds=data["seconds"],
        timings=timings,
        starts_at=data["starts_at"],
        language=data["language"],
        pictures=data["pictures"],
        phase=data["phase"],
        round=data["round"],
        entrants=tuple(Entrant(n, None, status, tapped) for n, status, tapped in data["entrants"]),
        matches=tuple(map(_read_match, data["matches"])),
        began=data["began"],
        until=data["until"],
        hindered=data["hindered"],
        ended_at=data["ended_at"],
        now=data["now"],
        board=Board(**data["board"]),
    )
    if not _agrees(night):
        raise Damaged("its parts do not agree")
    return night


def _agrees(night: Night) -> bool:
    named = {n for match in night.matches for n in (*match.entrants, *dict(match.scores))}
    in_play = night.phase is Phase.OVER or bool(night.unsettled) == (night.phase is Phase.ROUND)
    last = night.rounds + (night.phase is not Phase.BREAK)
    return in_play and 0 <= night.round <= last and named <= {e.number for e in night.entrants}


def _write_match(match: Match) -> _Match:
    return {
        "round": match.round,
        "number": match.number,
        "entrants": match.entrants,
        "step": match.step,
        "thread_id": match.thread_id,
        "attempt": match.attempt,
        "scores": [(number, s.points, s.sets, s.share) for number, s in match.scores],
    }


def _read_match(data: _Match) -> Match:
    return Match(
        round=data["round"],
        number=data["number"],
        entrants=data["entrants"],
        step=data["step"],
        thread_id=data["thread_id"],
        attempt=data["attempt"],
        scores=tuple(
            (n, NightScore(points, sets, share)) for n, points, sets, share in data["scores"]
        ),
    )
