"""Reviews, moments to try again, and accuracy in the statistics."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from random import Random
from threading import current_thread, main_thread

import discord
import pytest

from bot.config.timings import HOUR, TableTimings
from bot.display.layout import text_of
from bot.display.solo import review as display
from bot.display.solo.advice import sentence
from bot.display.solo.retry import Retry
from bot.display.taps import Action, Draft, Tap
from bot.running import reviewer
from bot.standings.results import result_of
from bot.storage.queries.own_games import recent_games
from bot.storage.schema import games
from bot.tables import lobby, modes, solo
from bot.tables.players import Person
from bot.tables.views import story_of
from game import (
    Ask,
    HouseRules,
    legal_moves,
    positions,
    proven_cards,
    public_view,
    replay,
    seat_view,
    shuffle_and_deal,
)
from game.analysis import flaws
from game.analysis.game_review import review_game
from game.analysis.judge import Judge, advise, judge_ask
from game.phrases import PartialAsk
from tests.commands.solo.dailies import begin, skip_to_midnight
from tests.commands.solo.playing import play
from tests.commands.test_settings import dump
from tests.storage.results import store
from tests.support.advice import LANGUAGES
from tests.support.positions import reshuffled
from tests.support.screens import buttons, controls, text
from tests.support.server import said
from tests.support.tables import ENGLISH, play_out
from tests.tools.styles import game_of


@cache
def played(seed):
    """The result of a one-deck solo game, and its review."""
    table = solo.blank(1, 1, Person(1, "Ann"), TableTimings())._replace(mode=modes.SOLO)
    opening = shuffle_and_deal(HouseRules(decks=1), 4, Random(seed))
    result = result_of(play_out(lobby.dealt(table, opening, "salt")))
    return result, review_game(replay(result.record), result.sitters[1].movers)


@cache
def reviewed(seed):
    return review_game(game_of("newcomers", seed, rules=HouseRules(decks=1)), [0])


async def finish(server, seed, hours_ago=0):
    """Stores that game as Ann's, with the seed for its id, and gives its review."""
    result, found = played(seed)
    when, sitters = discord.utils.utcnow().timestamp() - hours_ago * HOUR, result.sitters
    await store(
        server.database,
        replace(result, game_id=seed, finished_at=when, sitters={server.ann.id: sitters[1]}),
    )
    return found


def shows(message, found):
    return f"Accuracy: {found.accuracy:.0%}" in text(message) and f" {found.asks} asks" in text(
        message
    )


def options(message):
    return next(each["options"] for each in controls(message) if "options" in each)


async def review(server):
    return (await server.type(server.ann, "fish review")).response


async def answer(server, moment, ask):
    """Gives any ask at all as the answer to the first moment."""
    await server.tap(server.ann, moment, ENGLISH.index(ask.rank))
    if ask.count > 1:
        await server.tap(server.ann, moment, ENGLISH.cards(ask.count, ask.rank))
    draft = Draft(PartialAsk(ask.target, ask.count, ask.rank))
    await server.ann.click(moment, custom_id=str(Tap(Action.REVIEW, 3, 0, 1, f"{draft}/answer")))


async def test_a_review_gives_accuracy_the_best_turn_and_the_three_costliest(server):
    assert "no game to review" in await server.refusal(server.ann, "fish review")
    found = await finish(server, 3)

    summary = await review(server)

    (file,) = (await server.tap(server.ann, summary, "Download the game")).attachments
    record = json.loads(server.env.backend.cdn.get(file.url))
    assert review_game(replay(record), played(3)[0].sitters[1].movers) == found
    assert shows(summary, found)
    assert f"and took {found.sure_sets_made}." in text(summary)
    assert "Your best ask" in text(summary) and "Better" not in text(summary)
    await server.tap(server.ann, summary, "Show answers")
    assert text(summary).count("❌") == 3
    names = [name.split()[0] for name in record["players"]]
    for turn in found.costliest:
        for finding in filter(None, (turn.mistake.flaw, turn.sequel)):
            assert sentence(ENGLISH, finding, names) in text(summary)
    assert shows(await server.tap(server.ann, summary, "Back to the review"), found)


@pytest.mark.parametrize("words", LANGUAGES, ids=lambda words: words.say("English"))
def test_every_mistake_names_the_better_ask_and_no_retry_opens_with_it(words):
    missed_sets = 0
    for seed in range(4):
        record = game_of("newcomers", seed, rules=HouseRules(decks=1))
        story, found = story_of(record), reviewed(seed)
        assert "💡" not in text_of(display.summary(words, story, 1, found, []))
        for number, turn in enumerate(found.costliest, start=1):
            better, retry = turn.mistake.better, Retry(words, story, 1, found, number)
            for page in (display.mistake(words, story, turn), text_of(retry.answer())):
                told = page.partition("💡")[2].splitlines()[0]
                assert words.cards(better.count, better.rank) in told
                assert record.players[better.target] in told
            for draft in (Draft(), Draft(PartialAsk(rank=better.rank))):
                page = retry.question(draft)
                assert "💡" not in text_of(page) and "Style.GO" not in repr(page.blocks)
            missed_sets += isinstance(turn.mistake.flaw, flaws.MissedSet)

    assert missed_sets


async def test_a_moment_shows_the_proven_cards_and_takes_any_ask_that_is_no_mistake(server):
    turn = (await finish(server, 3)).costliest[0]
    judge, view = Judge(turn.view), turn.view
    asks = (each for each in legal_moves(view) if isinstance(each, Ask) and each != judge.best)
    another = next(each for each in asks if not judge.mistake(each))
    moment = await server.tap(server.ann, await review(server), "Retry mistakes")
    gold = sum(each.total() for each in proven_cards(view.public))
    assert len(re.findall(r"\[\w+\]", text(moment))) == gold > 0
    assert "💡" not in text(moment)
    await server.restart()

    await answer(server, moment, turn.ask)
    assert f"{ENGLISH.cards(turn.ask.count, turn.ask.rank)} is a mistake" in text(moment)
    assert "find a better ask" in text(moment) and "💡" not in text(moment)
    await answer(server, moment, another)
    assert "✅" in text(moment) and "💡" in text(moment)
    await server.tap(server.ann, moment, "Back to the review", "Retry mistakes")
    await answer(server, moment, judge.best)
    assert "✅" in text(moment)

    await server.tap(server.ann, moment, "Next mistake", "Show me", "Next mistake", "Show me")
    assert "💡" in text(moment) and buttons(moment) == ["Back to the review"]


async def test_it_opens_the_latest_open_game_and_a_daily_deal_waits_in_the_list(server):
    await begin(server, server.ann)
    await play(server, server.ann, modes.DAILY)
    assert "when its day ends" in said(await server.type(server.ann, "fish review"))
    older, newer = await finish(server, 3, hours_ago=5), await finish(server, 4, hours_ago=2)

    summary = await review(server)

    assert shows(summary, newer) and not shows(summary, older)
    daily, *others = options(summary)
    assert (daily["label"], daily["description"]) == (
        "1. Daily deal · 1 minute ago",
        "Not open yet",
    )
    assert [each["label"] for each in others] == [
        "2. Solo game · 2 hours ago",
        "3. Solo game · 5 hours ago",
    ]
    turns = len(public_view(replay(played(4)[0].record).state).asks)
    assert others[0]["description"].startswith(f"{turns} turns · Ann, Cod")
    assert "when its day ends" in said(await server.choose(server.ann, summary, daily["value"]))
    await server.choose(server.ann, summary, "3")
    assert shows(summary, older)

    await skip_to_midnight(server, past=1)
    await finish(server, 5)
    summary = await review(server)
    await server.choose(server.ann, summary, daily["value"])
    chosen = next(each for each in options(summary) if each["default"])
    assert "Daily deal" in chosen["label"]


@pytest.fixture
def reviews_made(monkeypatch):
    """The thread of each."""
    threads = []

    def counted(*game):
        threads.append(current_thread())
        return review_game(*game)

    monkeypatch.setattr(reviewer, "review_game", counted)
    return threads


async def test_a_review_is_worked_out_once_and_off_the_event_loop(server, reviews_made):
    found = await finish(server, 3)
    (game,) = await recent_games(server.database, server.ann.id)

    with ThreadPoolExecutor(1) as thread:
        shared = reviewer.Reviewer(thread)
        answers = await asyncio.gather(*(shared.review(game) for _ in range(40)))

    assert {each for _, each in answers} == {found}
    assert len(reviews_made) == 1 and main_thread() not in reviews_made


async def test_stats_show_recent_accuracy_which_is_stored_until_forgotten(server, reviews_made):
    first, second = await finish(server, 3, hours_ago=2), await finish(server, 4, hours_ago=1)
    await finish(server, 5)
    async with server.database.writing() as connection:
        await connection.execute(games.update().filter_by(id=5).values(record={"salt": "damaged"}))

    for _ in range(2):
        stats = said(await server.type(server.ann, "fish stats"))
        assert f"{(first.accuracy + second.accuracy) / 2:.0%} in the last 2 games" in stats
        assert f"{first.accuracy:.0%} · {second.accuracy:.0%}" in stats
        await server.restart()

    stored = str(first.accuracy)[2:10]
    assert len(reviews_made) == 2 and stored in dump(server).replace(".", "")
    await server.tap(
        server.ann, (await server.type(server.ann, "fish forget")).response, Action.FORGET
    )
    assert stored not in dump(server).replace(".", "")


async def test_stats_do_not_wait_for_a_review_that_would_make_them_late(server, monkeypatch):
    await finish(server, 3, hours_ago=1)
    await server.type(server.ann, "fish stats")
    await finish(server, 4)
    monkeypatch.setattr(reviewer.Reviewer, "review", lambda *_: asyncio.sleep(HOUR))

    await server.type(server.ann, "fish stats")
    await server.wait(1)

    assert len(server.public) == 2 and "in the last game" in text(server.public[-1])


@pytest.mark.parametrize("words", LANGUAGES, ids=lambda words: words.say("English"))
def test_no_page_changes_when_the_cards_that_were_hidden_do(words):
    result, found = played(3)
    record = replay(result.record)
    story, states = story_of(record), [before for before, _, _ in positions(record.state)]

    def pages(state, turn):
        view = seat_view(state, state.turn)
        judged = replace(turn, view=view, mistake=judge_ask(view, turn.ask), hint=advise(view))
        alone = replace(found, costliest=(judged,))
        moment = Retry(words, story, 1, alone, 1)
        messages = (
            display.summary(words, story, 1, alone, []),
            moment.question(Draft()),
            moment.answer(),
        )
        return [each.blocks for each in messages]

    for turn in found.costliest:
        state = states[turn.move - 1]
        other = reshuffled(state, Random(0), but=state.turn)
        assert other.hands != state.hands and pages(other, turn) == pages(state, turn)
