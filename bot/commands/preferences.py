"""Changes a person's settings."""

from contextlib import suppress

from bot.commands.context import Context
from bot.storage.queries.preferences import save_preferences
from bot.tables import seating
from bot.tables.choices import Preferences
from bot.tables.refusals import Refused


async def prefer(ctx: Context, chosen: Preferences) -> None:
    """Saves them, and applies them at every table where the caller sits."""
    user_id = ctx.caller.id
    await save_preferences(ctx.database, user_id, chosen)
    await ctx.tables.load_private(user_id)
    for table in ctx.tables.involving(user_id):
        with suppress(Refused):
            await ctx.tables.change(table, lambda table: seating.prefer(table, user_id, chosen))
