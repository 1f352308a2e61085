"""What anyone can do at a table, with a seat or without: look, and ask for the next game."""

from bot.commands.bans import refuse_if_banned
from bot.commands.context import Context
from bot.display.table import pages
from bot.display.table.panel import watching
from bot.display.table.rules import rules as rules_page
from bot.display.table.story import history as history_page
from bot.display.taps import Tap
from bot.storage.queries import waiting
from bot.storage.queries.history import record_of_game
from bot.storage.queries.preferences import load_setup
from bot.storage.queries.solo import has_finished_a_game
from bot.tables import seating
from bot.tables.choices import Setup
from bot.tables.refusals import Refusal, Refused
from bot.tables.views import story_of, table_view
from game.record import BadRecord, replay


async def show(ctx: Context, notice: str | None = None) -> None:
    table, user_id, now = ctx.table, ctx.caller.id, ctx.services.clock.unix()
    page = watching(
        ctx.words,
        table_view(table),
        notice,
        seat_free=seating.can_join(table, user_id) and ctx.tables.has_room_for(user_id),
        late=not table.departure(user_id),
        waiting=user_id in await waiting.those_waiting(ctx.database, ctx.channel_id, now),
    )
    await ctx.reply.show(page)


async def next_game(ctx: Context, tap: Tap) -> None:
    caller, services = ctx.caller, ctx.services
    ctx.table_of(tap)
    if tap.detail == "off":
        await waiting.stop_waiting(ctx.database, ctx.channel_id, [caller.id])
    else:
        await refuse_if_banned(ctx)
        until = services.clock.unix() + services.timings.next_game
        await waiting.start_waiting(ctx.database, ctx.channel_id, caller.id, caller.name, until)
    await show(ctx)


async def history(ctx: Context, tap: Tap) -> None:
    current = ctx.tables.get(tap.table_id)
    if current:
        story = table_view(current.table).story
    else:
        try:
            story = story_of(replay(await record_of_game(ctx.database, tap.table_id)))
        except BadRecord:
            raise Refused(Refusal.OLD_BUTTON) from None
    # Only its own buttons turn the page in place. A panel must not be lost to it.
    page = history_page(ctx.words, story, tap.table_id, tap.page if tap.detail else None)
    await (ctx.reply.show if tap.detail else ctx.reply.private)(page)


async def more(ctx: Context) -> None:
    table, caller = ctx.table, ctx.caller
    hosting = (caller.id == table.host or caller.moderator) and not table.departure(caller.id)
    await ctx.reply.private(pages.more(ctx.words, table_view(table), caller.id, hosting=hosting))


async def rules_of(ctx: Context, tap: Tap) -> None:
    ctx.aimed_at = tap.table_id
    await rules(ctx)


async def rules(ctx: Context) -> None:
    if table := ctx.table_if_any:
        setup = table.setup
    else:
        guild_id = ctx.interaction.guild_id
        setup = await load_setup(ctx.database, guild_id) if guild_id else Setup()
    newcomer = not await has_finished_a_game(ctx.database, ctx.caller.id)
    await ctx.reply.show(rules_page(ctx.words, setup, newcomer=newcomer))
