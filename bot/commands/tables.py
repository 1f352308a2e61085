"""Opening a table, taking and leaving seats, and running the game."""

from dataclasses import replace

import discord

from bot.commands.visit import Visit
from bot.display import pages, refusals
from bot.display.channel import overview
from bot.display.controls import Action, Tap
from bot.display.lobby import lobby as lobby_message
from bot.display.message import Message
from bot.display.names import known
from bot.display.panel import panel
from bot.display.setup import with_choice
from bot.storage.history import LineUp, line_up
from bot.storage.preferences import load_preferences, load_setup
from bot.tables import clock, control, lobby, seating
from bot.tables.players import Person
from bot.tables.refusals import Refused, Why
from bot.tables.table import Stage, Table
from game.phrases import find_players


async def start(visit: Visit) -> None:
    await _open(visit, LineUp(await load_setup(visit.database, visit.guild_id), 0, ()))


async def rematch(visit: Visit, tap: Tap) -> None:
    if not (previous := await line_up(visit.database, tap.table_id)):
        raise Refused(Why.OLD_BUTTON)
    if not _has_lobby(visit):
        try:
            return await _open(visit, previous)
        except Refused:
            # Someone else's tap may have opened it first.
            if not _has_lobby(visit):
                raise
    return await join(visit)


async def join(visit: Visit) -> None:
    was_dealt = visit.table.stage is not Stage.LOBBY
    table = await _join(visit)
    if was_dealt:
        await visit.announce()
        await visit.reply.private(panel(table, visit.caller.id))
    await _repost(visit, table)


async def leave(visit: Visit) -> None:
    await _repost(visit, await visit.change(lambda table: seating.leave(table, visit.caller)))


async def deal(visit: Visit) -> None:
    await visit.change(lambda table: lobby.deal(table, visit.caller))


async def show(visit: Visit) -> None:
    table = visit.table
    await visit.reply.public(
        lobby_message(table) if table.stage is Stage.LOBBY else overview(table)
    )


async def kick(visit: Visit, typed: str) -> None:
    visit.table.check_host(visit.caller)
    seats = find_players(typed, known(visit.table))
    if len(seats) != 1:
        raise Refused(Why.NO_SUCH_PLAYER)
    player = visit.table.players[seats[0]]
    await _repost(
        visit, await visit.change(lambda table: seating.kick(table, visit.caller, player))
    )


async def pause(visit: Visit) -> None:
    await visit.change(lambda table: control.pause(table, visit.caller))


async def resume(visit: Visit) -> None:
    # Coming back from being away has already resumed a game that paused for that reason.
    if not (visit.table.stage is Stage.PLAYING and visit.table.is_calling):
        await visit.change(lambda table: control.resume(table, visit.caller))


async def offer_stop(visit: Visit) -> None:
    decisive = control.would_stop(replace(visit.table, now=visit.room.now()), visit.caller)
    await visit.reply.private(pages.confirm_stop(visit.table, decisive=decisive))


async def stop(visit: Visit) -> None:
    await visit.change(lambda table: control.stop(table, visit.caller))
    await visit.reply.show(pages.DONE)


async def tap_in_lobby(visit: Visit, tap: Tap) -> None:
    """Makes the change, and redraws the lobby where it stands."""
    caller, choice = visit.caller, visit.choice

    def change(table: Table) -> Table:
        # A late tap on Leave must not forfeit a game that has just been dealt.
        lobby.check_open(table)
        match tap.action:
            case Action.LEAVE:
                return seating.leave(table, caller)
            case Action.ADD_COMPUTER:
                return lobby.add_computer(table, caller)
            case Action.REMOVE_COMPUTER:
                return lobby.remove_computer(table, caller)
            case Action.HOUSE_RULE:
                return lobby.set_up(table, caller, with_choice(table.setup, tap.detail, choice))
        return lobby.deal(table, caller)

    table = visit.table_of(tap)
    try:
        table = await (_join(visit) if tap.action is Action.JOIN else visit.change(change))
    except Refused:
        if choice:  # Otherwise the caller's menu goes on showing what was refused.
            await visit.reply.update(lobby_message(table))
        raise
    await visit.reply.update(lobby_message(table))


async def _open(visit: Visit, wanted: LineUp) -> None:
    if missing := _missing_permissions(visit.interaction):
        await visit.reply.private(Message(refusals.missing_permissions(missing)))
        return
    host = await _newcomer(visit)
    if visit.room.at(visit.channel_id):
        await visit.change(clock.make_way)
        await visit.announce()
    table = Table(
        id=visit.interaction.id,
        guild_id=visit.guild_id,
        channel_id=visit.channel_id,
        host=host.id,
        setup=wanted.setup,
        players=(host,),
        pictures=visit.interaction.app_permissions.attach_files,
        awaited=wanted.people,
    )
    seats = min(1 + wanted.seats - len(wanted.people), wanted.setup.rules.most_seats)
    table = await visit.open(table, lambda new: lobby.deal_if_all_back(lobby.filled(new, seats)))
    await _repost(visit, table)
    if not table.pictures:
        await visit.reply.private(Message(refusals.NO_PICTURES))


async def _join(visit: Visit) -> Table:
    person = await _newcomer(visit)
    return await visit.change(lambda table: seating.join(table, person))


async def _newcomer(visit: Visit) -> Person:
    caller = visit.caller
    visit.room.check_room_for(caller.id)
    return Person(caller.id, caller.name, await load_preferences(visit.database, caller.id))


async def _repost(visit: Visit, table: Table) -> None:
    if table.stage is Stage.LOBBY:
        await visit.reply.public(lobby_message(table))


def _has_lobby(visit: Visit) -> bool:
    table = visit.room.at(visit.channel_id)
    return table is not None and table.stage is Stage.LOBBY


def _missing_permissions(interaction: discord.Interaction) -> list[str]:
    rights = interaction.app_permissions
    needed = {"View Channel": rights.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = rights.send_messages_in_threads
    else:
        needed["Send Messages"] = rights.send_messages
    return [name for name, granted in needed.items() if not granted]
