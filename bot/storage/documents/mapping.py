"""Between a table and its document, key by key, so that either can change without the other."""

from typing import cast

from bot.config.tuning import Timings
from bot.storage.documents import shapes
from bot.tables.choices import Preferences, Setup
from bot.tables.events import TableEvent, TableEventKind
from bot.tables.outbox import Call, OpenTable, Outbox
from bot.tables.players import Computer, Departure, Person, Player
from bot.tables.table import Kind, Stage, Table
from game.house import HouseRules
from game.record import read_move
from game.rules import State, deal, play
from game.tenures import SeatTenure


def write(open_table: OpenTable) -> shapes.Document:
    table, outbox = open_table
    return {
        "version": 2,
        "id": table.id,
        "guild_id": table.guild_id,
        "channel_id": table.channel_id,
        "host": table.host,
        "kind": table.kind.value,
        "occasion": table.occasion,
        "language": table.language,
        "stage": table.stage.value,
        "setup": write_setup(table.setup),
        "pictures": table.pictures,
        "players": [_write_player(player) for player in table.players],
        "departed": [_write_departure(gone) for gone in table.departed],
        "barred": table.barred,
        "rematch_players": table.rematch_players,
        "stop_votes": table.stop_votes,
        "game": _write_game(table) if table.dealt else None,
        "notes": [_write_note(note) for note in table.events],
        "step": table.step,
        "calls": table.calls,
        "is_calling": table.ping_pending,
        "reminded": table.reminded,
        "standing_in": table.standing_in,
        "clock": {
            "now": table.now,
            "since": table.since,
            "unix_time": table.unix_time,
            "played": table.played,
            "looked_at": table.looked_at,
        },
        "outbox": _write_outbox(outbox),
    }


def read(data: shapes.Document, timings: Timings) -> OpenTable:
    """Raises `ValueError` if its parts do not agree."""
    setup, game = read_setup(data["setup"]), data["game"]
    table = Table(
        id=data["id"],
        guild_id=data["guild_id"],
        channel_id=data["channel_id"],
        host=data["host"],
        setup=setup,
        players=tuple(map(_read_player, data["players"])),
        timings=timings,
        pictures=data["pictures"],
        kind=Kind(data["kind"]),
        occasion=data["occasion"],
        language=data["language"],
        stage=Stage(data["stage"]),
        dealt=_read_game(game, setup.rules, len(data["players"])) if game else None,
        salt=game["salt"] if game else "",
        tenures=tuple(map(_read_tenure, game["spells"])) if game else (),
        departed=tuple(map(_read_departure, data["departed"])),
        barred=data["barred"],
        rematch_players=data["rematch_players"],
        stop_votes=data["stop_votes"],
        events=tuple(map(_read_note, data["notes"])),
        step=data["step"],
        calls=data["calls"],
        ping_pending=data["is_calling"],
        reminded=data["reminded"],
        standing_in=data["standing_in"],
        now=data["clock"]["now"],
        since=data["clock"]["since"],
        unix_time=data["clock"]["unix_time"],
        played=data["clock"]["played"],
        looked_at=data["clock"]["looked_at"],
    )
    _check(table)
    return OpenTable(table, _read_outbox(data["outbox"]))


def write_setup(setup: Setup) -> shapes.Setup:
    rules = setup.rules
    return {
        "rules": {"decks": rules.decks, "jokers": rules.jokers, "turn_order": rules.turn_order},
        "clock": setup.turn_seconds,
        "level": setup.level,
        "notes": setup.notes,
        "language": setup.language,
        "time_limit": setup.time_limit,
    }


def read_setup(data: shapes.Setup) -> Setup:
    rules = data["rules"]
    house = HouseRules(rules["decks"], rules["jokers"], rules["turn_order"])
    return Setup(
        house,
        data["clock"],
        data["level"],
        data.get("time_limit"),
        data.get("notes", True),
        data.get("language"),
    )


def _check(table: Table) -> None:
    seats = set(range(len(table.players)))
    in_play = table.stage in (Stage.PLAYING, Stage.PAUSED)
    if table.stage is not Stage.CLOSED and in_play != bool(table.dealt and not table.dealt.finish):
        raise ValueError("the stage does not suit the game")
    if table.dealt and {tenure.seat for tenure in table.tenures if tenure.first_move == 1} != seats:
        raise ValueError("a seat has no holder")
    if not {gone.seat for gone in table.departed} <= seats:
        raise ValueError("someone left a seat that is not there")


def _write_game(table: Table) -> shapes.Game:
    return {
        "dealer": table.state.dealer,
        "deck": " ".join(table.state.deck),
        "salt": table.salt,
        "moves": table.state.moves,
        "spells": [_write_tenure(tenure) for tenure in table.tenures],
    }


def _read_game(data: shapes.Game, rules: HouseRules, seats: int) -> State:
    state = deal(rules, seats, data["dealer"], data["deck"].split())
    for number, text in enumerate(data["moves"], start=1):
        state = play(state, read_move(text, number))
    return state


def _write_player(player: Player) -> shapes.Person | shapes.Computer:
    if isinstance(player, Computer):
        return {"name": player.name, "level": player.level}
    return _write_person(player)


def _read_player(data: shapes.Person | shapes.Computer) -> Player:
    if "level" not in data:
        return _read_person(data)
    computer = cast(shapes.Computer, data)
    return Computer(computer["name"], computer["level"])


def _write_person(person: Person) -> shapes.Person:
    return {
        "id": person.id,
        "name": person.name,
        "sets": person.preferences.sets,
        "dm_channel_id": person.preferences.dm_channel_id,
        "pings": person.preferences.pings,
        "confirm": person.preferences.confirm,
        "language": person.preferences.language,
        "also": person.also,
        "locale": person.locale,
        "latecomer": person.latecomer,
        "left_at": person.left_at,
        "turns": person.turns,
        "stood_in": person.stood_in,
        "timeouts": person.timeouts,
    }


def _read_person(data: shapes.Person) -> Person:
    return Person(
        id=data["id"],
        name=data["name"],
        preferences=Preferences(
            data["sets"], data["dm_channel_id"], data["pings"], data["confirm"], data["language"]
        ),
        also=data["also"],
        locale=data["locale"],
        latecomer=data["latecomer"],
        left_at=data["left_at"],
        turns=data["turns"],
        stood_in=data["stood_in"],
        timeouts=data["timeouts"],
    )


def _write_departure(gone: Departure) -> shapes.Departure:
    return {
        "person": _write_person(gone.person),
        "seat": gone.seat,
        "after": gone.after,
        "kicked_by": gone.kicked_by,
        "out": gone.out,
        "undoable": gone.undoable,
    }


def _read_departure(data: shapes.Departure) -> Departure:
    return Departure(
        person=_read_person(data["person"]),
        seat=data["seat"],
        after=data["after"],
        kicked_by=data["kicked_by"],
        out=data["out"],
        undoable=data["undoable"],
    )


def _write_tenure(tenure: SeatTenure) -> shapes.Spell:
    return {
        "seat": tenure.seat,
        "first_move": tenure.first_move,
        "name": tenure.name,
        "user_id": tenure.user_id,
        "computer": tenure.computer,
        "stand_in": tenure.stand_in,
    }


def _read_tenure(data: shapes.Spell) -> SeatTenure:
    return SeatTenure(
        seat=data["seat"],
        first_move=data["first_move"],
        name=data["name"],
        computer=data["computer"],
        stand_in=data["stand_in"],
        user_id=data["user_id"],
    )


def _write_note(note: TableEvent) -> shapes.Note:
    return {
        "after": note.after,
        "what": note.what.value,
        "who": note.who,
        "user_id": note.user_id,
        "computer": note.computer,
        "votes_needed": note.votes_needed,
    }


def _read_note(data: shapes.Note) -> TableEvent:
    return TableEvent(
        after=data["after"],
        what=TableEventKind(data["what"]),
        who=data["who"],
        user_id=data["user_id"],
        computer=data["computer"],
        votes_needed=data["votes_needed"],
    )


def _write_outbox(outbox: Outbox) -> shapes.Outbox:
    return {
        "changes": outbox.changes,
        "shown": outbox.shown,
        "deal_id": outbox.deal_id,
        "message_id": outbox.message_id,
        "posted_at": outbox.posted_at,
        "nonce": outbox.nonce,
        "litter": outbox.litter,
        "called": outbox.called,
        "calls": [(call.number, call.message_id, call.nonce) for call in outbox.calls],
    }


def _read_outbox(data: shapes.Outbox) -> Outbox:
    return Outbox(
        changes=data["changes"],
        shown=data["shown"],
        deal_id=data["deal_id"],
        message_id=data["message_id"],
        posted_at=data["posted_at"],
        nonce=data["nonce"],
        litter=data["litter"],
        called=data["called"],
        calls=tuple(Call(number, message, nonce) for number, message, nonce in data["calls"]),
    )
