"""What anyone can do at a table, with a seat or without: look, and ask for the next game."""

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import check_not_banned
from bot.commands.table.finding import at_table, find_table, show_to_a_watcher
from bot.display.buttons import back_button, back_to_the_game, help_button
from bot.display.table import pages, story
from bot.display.table.rules import rules as rules_page
from bot.display.taps import Action, Tap
from bot.storage.queries import waiting
from bot.storage.queries.history import events_of_game, record_of_game
from bot.storage.queries.preferences import load_setup, note_locale
from bot.storage.queries.solo import has_finished_a_game
from bot.tables.choices import Setup
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Table
from bot.tables.views import story_of, table_view
from game.record import BadRecord, replay


@button(Action.NEXT_GAME)
@at_table()
async def next_game(ctx: Context, table: Table) -> None:
    caller = ctx.caller
    if ctx.tap.detail == "off":
        await waiting.stop_waiting(ctx.database, ctx.channel_id, [caller.id])
    else:
        await check_not_banned(ctx)
        until = ctx.now + ctx.timings.next_game
        await waiting.start_waiting(ctx.database, ctx.channel_id, caller.id, caller.name, until)
        await note_locale(ctx.database, caller.id, caller.locale)
    await show_to_a_watcher(ctx, table)


@button(Action.HISTORY)
async def history(ctx: Context) -> None:
    tap = ctx.tap
    if table := await find_table(ctx):
        told, onward = table_view(table).story, back_to_the_game(ctx.words, table.id)
    else:
        try:
            record = replay(await record_of_game(ctx.database, tap.table_id))
        except BadRecord:
            raise Refused(Refusal.OLD_BUTTON) from None
        told = story_of(record, await events_of_game(ctx.database, tap.table_id))
        onward = help_button(ctx.words)
    # Only its own buttons turn the page in place. A panel must not be lost to it.
    page = story.history(ctx.words, told, tap.table_id, tap.page if tap.detail else None, onward)
    await (ctx.reply.show if tap.detail else ctx.reply.private)(page)


@button(Action.MORE)
@at_table()
async def menu(ctx: Context, table: Table) -> None:
    caller = ctx.caller
    hosting = (caller.id == table.host or caller.moderator) and not table.departure(caller.id)
    page = pages.menu(ctx.words, table_view(table), caller.id, hosting=hosting)
    # Back on one of the menu's pages shows the menu in place. It never replaces a panel.
    await (ctx.reply.show if ctx.tap.detail else ctx.reply.private)(page)


@button(Action.RULES)
async def rules(ctx: Context) -> None:
    guild_id, public = ctx.joined_guild_id, ctx.words
    if table := await find_table(ctx):
        setup, public = table.setup, ctx.services.languages[table.language or ctx.language]
    elif guild_id:
        setup, public = await load_setup(ctx.database, guild_id), await ctx.public_words()
    else:
        setup = Setup()
    newcomer = not await has_finished_a_game(ctx.database, ctx.caller.id)
    play = None if table and table.mode.private else public.say("Play")
    back = back_button(ctx.words, table.id if table and table.dealt else 0)
    if table and not table.dealt:
        back = back._replace(tap=Tap(Action.OPTIONS, table.id))
    await ctx.reply.show(rules_page(ctx.words, setup, back, play=play, newcomer=newcomer))
