"""A person's reviews of their own games, and their accuracy in them."""

import json
from contextlib import suppress

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.display.layout import Private
from bot.display.solo import review
from bot.display.solo.daily import not_open_yet
from bot.display.solo.retry import ANSWER, Retry
from bot.display.taps import Action, Draft
from bot.storage.errors import StorageError
from bot.storage.queries import daily
from bot.storage.queries.own_games import OwnGame, own_game, recent_games, store_accuracy
from bot.storage.queries.preferences import load_preferences
from bot.tables.refusals import Refusal, Refused
from game.analysis.judge import Mistake
from game.legal import legal_moves
from game.record import BadRecord
from game.view import SeatView


@button(Action.REVIEW)
async def page(ctx: Context) -> None:
    game = await _wanted(ctx)
    if closed_until := await _reveal(ctx, game):
        day_is_over = not game.is_closed(ctx.now)
        await ctx.reply.private(not_open_yet(ctx.words, closed_until, day_is_over=day_is_over))
        return
    if ctx.tap.detail == review.RECORD:
        text = json.dumps(game.record, ensure_ascii=False) + "\n"
        await ctx.reply.private(review.record(ctx.words, text))
        return
    try:
        story, found = await ctx.services.reviewer.review(game)
    except BadRecord:
        raise Refused(Refusal.NOTHING_TO_REVIEW) from None
    number = ctx.tap.page
    if 0 < number <= len(found.costliest):
        in_words = (await load_preferences(ctx.database, ctx.caller.id)).cards_in_words
        retry = Retry(ctx.words, story, game.id, found, number, cards_in_words=in_words)
        message = await _tried(ctx, retry, found.costliest[number - 1].view)
    elif ctx.tap.detail == review.MISTAKES:
        message = review.mistakes(ctx.words, story, game.id, found)
    else:
        games = await recent_games(ctx.database, ctx.caller.id)
        recent = [_listed(each, ctx.now) for each in games]
        message = review.summary(ctx.words, story, game.id, found, recent)
    # The result that it was opened from stays.
    await (ctx.reply.show if ctx.tap.detail else ctx.reply.private)(message)


async def recent_accuracy(ctx: Context, user_id: int, *, judging: bool) -> list[float]:
    """A figure for each recent game, oldest first.

    Judging a game takes a while, so it is done only with `judging`, and its figure is then stored.
    """
    games, fresh = await recent_games(ctx.database, user_id), {}
    for game in games:
        if judging and game.judged_asks is None:
            with suppress(BadRecord):
                _, fresh[game.id] = await ctx.services.reviewer.review(game)
    with suppress(StorageError):
        await store_accuracy(ctx.database, user_id, fresh)
    figures = (fresh.get(game.id, game).accuracy for game in reversed(games))
    return [each for each in figures if each is not None]


def _listed(game: OwnGame, now: float) -> review.RecentGame:
    """The record is not replayed, since ten of them would hold up the answer."""
    turns = sum(str(move).startswith("ask") for move in game.record.get("moves", ()))
    players = list(map(str, game.record.get("players", ())))
    age = now - game.finished_at
    return review.RecentGame(game.id, game.mode, age, game.is_closed(now), turns, players)


async def _wanted(ctx: Context) -> OwnGame:
    """With no game named, it is the caller's latest that is open."""
    database, user_id = ctx.database, ctx.caller.id
    if ctx.tap.table_id:
        recent = await recent_games(database, user_id) if ctx.choice else []
        picked = next((each for each in recent if str(each.id) == ctx.choice), None)
        if game := picked or await own_game(database, user_id, ctx.tap.table_id):
            return game
        raise Refused(Refusal.NOT_YOUR_GAME)
    if recent := await recent_games(database, user_id):
        return min(recent, key=lambda each: each.is_closed(ctx.now))
    raise Refused(Refusal.NOTHING_TO_REVIEW)


async def _reveal(ctx: Context, game: OwnGame) -> float | None:
    """If its cards must stay hidden for now, this returns until when."""
    if game.is_closed(ctx.now):
        return game.closed_until
    deal = await daily.day_of_game(ctx.database, ctx.caller.id, game.id)
    return await daily.reveal(ctx.database, *deal, ctx.now) if deal else None


async def _tried(ctx: Context, retry: Retry, view: SeatView) -> Private:
    draft = Draft.read(ctx.tap.detail, ctx.choice)
    if not ctx.tap.detail.endswith(ANSWER):
        return retry.question(draft)
    if not (ask := draft.ask.ask) or ask not in legal_moves(view):
        return retry.answer()
    verdict = await ctx.services.thinker.judge(view, ask)
    if isinstance(verdict, Mistake):
        return retry.question(Draft(), (ask, verdict))
    return retry.answer(verdict)
