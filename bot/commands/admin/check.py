"""`/fish-admin check`."""

import discord

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import check_manager
from bot.config.version import version
from bot.delivery.check import Check, check_a_tap
from bot.display.admin import check as display
from bot.display.taps import Action


async def check(ctx: Context) -> None:
    check_manager(ctx)
    await ctx.reply.acknowledge()
    # Otherwise the first follow-up would take the place of the deferred answer.
    if not (answer := await ctx.reply.private(display.under_way(ctx.words))):
        return
    outcomes = await Check(ctx.interaction, ctx.reply, ctx.services.channels, ctx.words).run()
    needed = display.needed(isinstance(ctx.interaction.channel, discord.Thread))
    lacking = [name for name in needed if not getattr(ctx.interaction.app_permissions, name)]
    if await ctx.reply.private(display.report(ctx.words, version(), outcomes, lacking)):
        await answer.delete()
        await ctx.reply.private(display.offer_a_tap(ctx.words))


@button(Action.CHECK_TAP)
async def check_tap(ctx: Context) -> None:
    await check_a_tap(ctx.reply, ctx.words)
