"""A table's document: its fields as they are, with the game as a deck and moves to replay."""

from functools import partial
from typing import Any, get_type_hints

from msgspec import convert, json

from bot.config.timings import TableTimings
from bot.storage.documents import format_1, format_2, format_3
from bot.storage.documents.versions import Data, checking_for_damage, keeps, upgraded
from bot.tables.modes import MODES
from bot.tables.players import Computer, Person
from bot.tables.table import Stage, Table
from game.moves import End
from game.record import read_move
from game.rules import deal, play

VERSION = 4
_UPGRADES = {1: format_1.upgrade_table, 2: format_2.upgrade_table, 3: format_3.upgrade_table}
_TYPES = get_type_hints(Table)
_STORED_APART = {"timings", "mode", "dealt", "turn_began"}


def write_table(table: Table) -> str:
    return json.encode(_document(table)).decode()


def read_table(text: str | bytes, timings: TableTimings) -> Table:
    """Raises `Damaged` or `NewerRelease`."""
    with checking_for_damage():
        data = upgraded(text, _UPGRADES, VERSION)
        fields = {name: _read_field(name, value) for name, value in data["table"].items()}
        table = Table(**fields, timings=timings, mode=MODES[data["mode"]])
        table = _with_game(table, data["game"]) if data["game"] else table
        if not keeps(json.decode(write_table(table)), data) or not _is_consistent(table):
            raise ValueError
        return table


def _document(table: Table) -> Data:
    game = table.dealt
    return {
        "version": VERSION,
        "mode": table.mode.name,
        "table": {
            name: value for name, value in table._asdict().items() if name not in _STORED_APART
        },
        "game": game and {"dealer": game.dealer, "deck": " ".join(game.deck), "moves": game.moves},
    }


def _read_field(name: str, value: Any) -> Any:
    if name == "players":
        kinds = (Computer if "level" in each else Person for each in value)
        return tuple(map(partial(convert, strict=False), value, kinds))
    return convert(value, _TYPES[name], strict=False)


def _with_game(table: Table, game: Data) -> Table:
    state = turn_began = deal(
        table.setup.rules, len(table.players), game["dealer"], game["deck"].split()
    )
    for number, text in enumerate(game["moves"], start=1):
        state = play(state, move := read_move(text, number))
        if isinstance(move, End):
            turn_began = state
    in_mid_turn = state is not turn_began and table.stage is not Stage.CLOSED
    return table._replace(dealt=state, turn_began=turn_began if in_mid_turn else None)


def _is_consistent(table: Table) -> bool:
    seats = set(range(len(table.players)))
    in_play = bool(table.dealt and not table.dealt.finish)
    return (
        (table.stage is Stage.CLOSED or in_play == (table.stage is not Stage.LOBBY))
        and (not table.dealt or {t.seat for t in table.tenures if t.first_move == 1} == seats)
        and {gone.seat for gone in table.departed} <= seats
    )
