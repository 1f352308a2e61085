"""The game record: a whole game as one JSON object. See docs/reference.md."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from game.cards import Card
from game.errors import BadSetup, IllegalMove
from game.events import Finish
from game.house import HouseRules
from game.moves import Move, Time, parse_move
from game.rules import State, deal, play
from game.tenures import SeatTenure
from game.words import why_illegal

FORMAT, FORMAT_WITH_TIME = 1, 2


class BadRecord(ValueError):
    """`move` counts from 1, and is None where the set-up itself is wrong."""

    def __init__(self, message: str, move: int | None = None) -> None:
        super().__init__(message)
        self.move = move


@dataclass(frozen=True, slots=True)
class Record:
    """A game with its players' names. `to_json` writes it, and `replay` reads it back."""

    players: tuple[str, ...]
    state: State
    """The position after the last move."""
    salt: str | None = field(default=None, repr=False)
    movers: tuple[SeatTenure, ...] = ()

    @property
    def tenures(self) -> tuple[SeatTenure, ...]:
        """Where the record does not say who moved, each player held their seat throughout."""
        return self.movers or tuple(
            SeatTenure(seat, 1, name) for seat, name in enumerate(self.players)
        )

    def to_json(self) -> dict[str, Any]:
        """The object to give to `json.dump`."""
        optional = {"salt": self.salt, "movers": list(map(_write_tenure, self.movers))}
        return {
            "format": FORMAT_WITH_TIME if self.state.finish is Finish.TIME else FORMAT,
            "players": list(self.players),
            "rules": asdict(self.state.rules),
            "dealer": self.state.dealer,
            "deck": " ".join(self.state.deck),
            "moves": list(self.state.moves),
        } | {key: value for key, value in optional.items() if value}


def replay(data: object) -> Record:
    """Checks a decoded JSON record by playing it through. Raises `BadRecord`."""
    if not isinstance(data, dict):
        raise BadRecord("A record must be a JSON object. Several go one to a line.")
    if (version := _field(data, "format", int)) not in (FORMAT, FORMAT_WITH_TIME):
        raise BadRecord("This release reads only format 1 and 2 records. Try a newer one.")
    players = tuple(_field(data, "players", list))
    if not all(isinstance(name, str) for name in players):
        raise BadRecord('"players" must be a list of names.')
    rules = read_rules(_field(data, "rules", dict, default={}))
    deck = _field(data, "deck", str).upper().split()
    try:
        state = deal(rules, len(players), _field(data, "dealer", int), deck)
    except BadSetup as error:
        raise BadRecord(str(error)) from None
    for number, text in enumerate(_field(data, "moves", list), start=1):
        move = read_move(text, number)
        if move == Time() and version != FORMAT_WITH_TIME:
            raise BadRecord('A record with the move "time" needs "format": 2.', number)
        try:
            state = play(state, move)
        except IllegalMove as error:
            reason = why_illegal(error.fault, move, players[state.turn], rules)
            raise BadRecord(reason, number) from None
    salt = _field(data, "salt", str, default="") or None
    return Record(players, state, salt, _read_movers(data.get("movers"), state))


def read_rules(data: dict[str, Any]) -> HouseRules:
    decks = _field(data, "decks", int, default=2)
    order = _field(data, "turn_order", str, default="asked")
    try:
        return HouseRules(decks, _field(data, "jokers", bool, default=False), order)
    except BadSetup as error:
        raise BadRecord(str(error)) from None


def positions(final: State) -> Iterator[tuple[State, Move, State]]:
    """Each move of a game, between the states before and after it."""
    before = deal(final.rules, len(final.hands), final.dealer, final.deck)
    for number, text in enumerate(final.moves, start=1):
        move = read_move(text, number)
        after = play(before, move)
        yield before, move, after
        before = after


def shuffle_hash(salt: str, deck: Sequence[Card]) -> str:
    """Published at the deal, it shows afterwards that the deck did not change."""
    # Imported here, because it loads OpenSSL, which a process that only thinks has no use for.
    from hashlib import sha256

    return sha256(" ".join([salt, *deck]).encode(errors="replace")).hexdigest()


def read_move(text: object, number: int) -> Move:
    try:
        return parse_move(text if isinstance(text, str) else "")
    except ValueError as error:
        raise BadRecord(str(error), number) from None


def _write_tenure(tenure: SeatTenure) -> dict[str, Any]:
    kind = "computer" if tenure.computer else "person"
    written = {"seat": tenure.seat, "from": tenure.first_move, "kind": kind, "name": tenure.name}
    return written | ({"stand_in": list(tenure.stand_in)} if tenure.stand_in else {})


def _read_movers(data: object, state: State) -> tuple[SeatTenure, ...]:
    """Another program may use this key for something else, so what makes no sense is ignored."""
    if not isinstance(data, list) or not all(isinstance(each, dict) for each in data):
        return ()
    try:
        tenures = tuple(
            SeatTenure(
                _field(each, "seat", int),
                _field(each, "from", int),
                _field(each, "name", str),
                computer=_field(each, "kind", str) == "computer",
                stand_in=_move_numbers(_field(each, "stand_in", list, []), len(state.moves)),
            )
            for each in data
        )
    except BadRecord:
        return ()
    dealt_in = {tenure.seat for tenure in tenures if tenure.first_move == 1}
    return tenures if dealt_in == set(range(len(state.hands))) else ()


def _move_numbers(data: list[object], moves: int) -> tuple[int, ...]:
    """Each once, and only those that were made, so that searching them stays quick."""
    return tuple(dict.fromkeys(n for n in data if type(n) is int and 1 <= n <= moves))


def _field(data: dict[str, Any], key: str, kind: type, default: object = None) -> Any:
    value = data.get(key, default)
    if kind is int and isinstance(value, float) and value.is_integer():
        return int(value)  # To JSON, 3.0 is 3.
    # Not isinstance: to Python, true is a whole number.
    if type(value) is not kind:
        noun = {int: "a whole number", str: "text", list: "a list", dict: "an object"}
        raise BadRecord(f'The record needs "{key}" to be {noun.get(kind, "true or false")}.')
    return value
