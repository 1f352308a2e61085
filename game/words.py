"""The English of records and the command line. What players see is in `bot.language`."""

from game.cards import RANKS, Rank
from game.errors import Fault
from game.house import HouseRules
from game.moves import Ask, Lay, Move

_NAMES = "ace two three four five six seven eight nine ten jack queen king joker"
RANK_NAMES: dict[Rank, str] = dict(zip(RANKS, _NAMES.split(), strict=True))


def plural(rank: Rank) -> str:
    return "sixes" if rank == "6" else RANK_NAMES[rank] + "s"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def cards(count: int, rank: Rank) -> str:
    """Such as "3 aces" or "1 six"."""
    return f"{count} {RANK_NAMES[rank] if count == 1 else plural(rank)}"


def listed(items: list[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def why_illegal(fault: Fault, move: Move, player: str, rules: HouseRules) -> str:
    ranks = plural(move.rank) if isinstance(move, Ask | Lay) else ""
    seat = move.target if isinstance(move, Ask) else None
    return {
        Fault.GAME_OVER: "The game is already over.",
        Fault.ALREADY_ASKED: f"{player} has already asked this turn.",
        Fault.NO_SUCH_SEAT: f"There is no seat {seat}.",
        Fault.ASKED_SELF: f"{player} must ask someone else.",
        Fault.TARGET_OUT: f"Seat {seat} is out, so cannot be asked.",
        Fault.BAD_COUNT: f"An ask is for 1 to {rules.most_asked} cards.",
        Fault.RANK_NOT_HELD: f"{player} holds no {ranks}, so cannot ask for them.",
        Fault.INCOMPLETE_SET: f"{player} holds fewer than four {ranks}, so cannot lay them.",
        Fault.MUST_ASK: f"{player} must ask before ending the turn.",
        Fault.TURN_UNDER_WAY: f"Time cannot be called in the middle of {player}'s turn.",
    }[fault]
