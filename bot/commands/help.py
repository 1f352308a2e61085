"""`/help`, and the buttons of its card. Most of them do what a command does.

The same card greets a server, where it may be pinned, so no handler here may rewrite a public
message that was tapped.
"""

from bot.commands import nights, standings
from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import check_caller_can_post, check_invited
from bot.commands.solo import games
from bot.commands.table import lobby, turns
from bot.commands.table.finding import show_to_a_watcher
from bot.display import help as display
from bot.display.taps import Action
from bot.tables.refusals import Refusal, Refused
from bot.tables.views import table_view


@button(Action.HELP)
async def show_help(ctx: Context) -> None:
    tables, user_id = await games.open_games_of(ctx), ctx.caller.id
    within_reach = [
        each.id
        for each in ctx.tables.involving(user_id)
        if each.mode.private or each.channel_id == ctx.channel_id
    ]
    in_a_server = ctx.joined_guild_id is not None
    card = display.help_card(
        ctx.words,
        list(map(table_view, tables)),
        user_id,
        within_reach=within_reach,
        in_a_server=in_a_server,
        nights=in_a_server and nights.is_on_offer(ctx),
        admin=in_a_server and ctx.is_manager,
    )
    await ctx.reply.show(card)


@button(Action.START)
async def start(ctx: Context) -> None:
    """A channel has room for one table, so whoever taps second is taken to that one."""
    check_invited(ctx)
    check_caller_can_post(ctx)
    table = ctx.tables.at(ctx.channel_id)
    # The command would replace an idle lobby, though people may be waiting in it.
    if not table or table.dealt:
        try:
            return await lobby.start(ctx)
        except Refused as refused:
            table = ctx.tables.at(ctx.channel_id)
            if refused.why is not Refusal.CHANNEL_TAKEN or not table:
                raise
    seated = table.person(ctx.caller.id)
    if not table.dealt:
        return await (ctx.show_table(table) if seated else lobby.join(ctx))
    if seated:
        return await turns.hand(ctx)
    return await show_to_a_watcher(
        ctx, table, ctx.words.say("A game is under way in this channel.")
    )


@button(Action.STATS)
async def own_stats(ctx: Context) -> None:
    await standings.stats(ctx, ctx.interaction.user)


button(Action.GAMES)(games.games)
