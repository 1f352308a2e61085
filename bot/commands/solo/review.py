"""A person's review of their own game."""

import json

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.display import refusals
from bot.display.names import unmarked_story
from bot.display.solo import review
from bot.display.standings import boards as standings
from bot.display.taps import Action, Draft
from bot.storage.queries.own_games import own_game
from bot.tables.refusals import Refusal, Refused
from game.analysis.review import judge_retry
from game.legal import legal_moves
from game.record import BadRecord


@button(Action.REVIEW)
async def page(ctx: Context) -> None:
    """With no game named, it is the caller's latest."""
    if not (game := await own_game(ctx.database, ctx.caller.id, ctx.tap.table_id or None)):
        raise Refused(Refusal.NOT_YOUR_GAME if ctx.tap.table_id else Refusal.NOTHING_TO_REVIEW)
    if game.closed_until and ctx.now < game.closed_until:
        await ctx.reply.private(refusals.still_closed(ctx.words, game.closed_until))
        return
    if ctx.tap.detail == "record":
        text = json.dumps(game.record, ensure_ascii=False) + "\n"
        await ctx.reply.private(standings.record(ctx.words, text))
        return
    try:
        story, found = await ctx.services.reviewer.review(game)
    except BadRecord:
        raise Refused(Refusal.NOTHING_TO_REVIEW) from None
    story = unmarked_story(story)
    words, ask = ctx.words, Draft.read(ctx.tap.detail).ask
    if not 0 < ctx.tap.page <= len(found.moments):
        message = review.summary(words, story, game.id, found)
    elif ctx.tap.detail.endswith(review.ANSWER):
        view = found.moments[ctx.tap.page - 1].view
        move = ask.ask
        tried = (move, judge_retry(view, move)) if move and move in legal_moves(view) else None
        message = review.answer(words, story, game.id, ctx.tap.page, found, tried)
    else:
        message = review.question(
            words, story, game.id, ctx.tap.page, found.moments[ctx.tap.page - 1], ask
        )
    # The result that it was opened from stays.
    await (ctx.reply.show if ctx.tap.detail else ctx.reply.private)(message)
