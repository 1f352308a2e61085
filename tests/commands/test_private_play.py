"""Solo games, the lesson, reviews and the daily deal."""

import json
import re
from random import Random

import discord

from bot.config.tuning import DAY, HOUR
from bot.display.taps import Action
from bot.storage.private_play import practice_record
from bot.tables.table import Kind
from game.computer import hard
from game.computer.memory import normal_ask
from game.legal import legal_moves
from game.moves import Ask
from game.record import replay
from game.review import asks_reviewed
from game.words import cards
from tests.commands.test_settings import dump
from tests.commands.test_table import A_RANK
from tests.support.night import said
from tests.support.screens import alt_texts, buttons, taps, text


def own(night, person, kind):
    return next((each for each in night.tables.private(person.id) if each.kind is kind), None)


def forgetful(view, rng):
    legal = legal_moves(view)
    return Ask(rng.choice(legal.targets), 1, rng.choice(legal.ranks))


async def play(night, person, kind, turns=1000, choose=normal_ask, rng=None):
    """Types the moves of a private game, and returns the last panel."""
    rng = rng or Random(0)
    for _ in range(turns):
        if not (table := own(night, person, kind)):
            break
        if (view := table.view_for(person.id)).may_ask:
            ask = choose(view, rng)
            await night.ask(person, f"seat {ask.target + 1} {cards(ask.count, ask.rank)}")
        else:
            await night.type(person, "lay")
    return night.latest(person)


async def until_midnight(night, past=0):
    await night.wait(DAY - discord.utils.utcnow().timestamp() % DAY + past)


async def test_a_solo_game_is_private_lasts_through_a_restart_and_counts_for_its_level(night):
    night.stack(seed=1)
    await night.type(night.ann, "fish solo")
    assert own(night, night.ann, Kind.SOLO).setup.level == "beginner"
    await play(night, night.ann, Kind.SOLO, turns=3)
    moves = own(night, night.ann, Kind.SOLO).state.moves

    await night.restart()
    await night.wait(6 * DAY)
    assert "Your turn" in said(await night.type(night.ann, "fish solo"))
    assert own(night, night.ann, Kind.SOLO).state.moves == moves
    result = await play(night, night.ann, Kind.SOLO)

    assert "You win" in text(result)
    assert (night.public, night.table, len(night.tables)) == ([], None, 0)
    assert await practice_record(night.database, night.ann.id) == {"beginner": (1, 1)}
    assert "No results" in said(await night.type(night.ann, "fish leaderboard"))
    await night.tap(night.ann, result, "Try easy")
    assert own(night, night.ann, Kind.SOLO).setup.level == "easy"
    await night.wait(7 * DAY + 1)
    assert len(night.tables) == 0


async def test_another_level_never_replaces_a_game_unasked_and_a_dm_will_do(night):
    await night.ann.user.slash("fish solo")
    first = own(night, night.ann, Kind.SOLO)

    question = (await night.type(night.ann, "fish solo", level="hard")).response
    assert own(night, night.ann, Kind.SOLO).id == first.id
    await night.tap(night.ann, question, Action.SOLO)

    assert [each.setup.level for each in night.tables.private(night.ann.id)] == ["hard"]


async def test_a_hint_is_hards_ask_with_a_reason_and_is_only_for_solo_games(night):
    night.stack(seed=1)
    await night.type(night.ann, "fish solo", level="easy")
    await play(night, night.ann, Kind.SOLO, turns=6)
    panel = (await night.type(night.ann, "hand")).response
    table = own(night, night.ann, Kind.SOLO)
    best = hard.ask(table.view_for(night.ann.id), Random(0))

    hint = text(await night.tap(night.ann, panel, "Hint")).splitlines()[0]

    assert re.fullmatch(rf"💡 Ask .* for \*\*{cards(best.count, best.rank)}\*\*\. \w.*\.", hint)
    assert own(night, night.ann, Kind.SOLO).step == table.step
    await night.deal()
    for command in ("hand", "fish daily", "fish learn"):
        assert "Hint" not in buttons((await night.type(night.ann, command)).response)


async def test_a_solo_game_the_daily_deal_and_a_channels_game_go_on_side_by_side(night):
    await night.deal(choices=["86400"])
    solo = (await night.type(night.ann, "fish solo")).response
    await night.type(night.ann, "fish daily")
    await night.restart()
    home, elsewhere = night.channel, night.guild.create_text_channel("elsewhere")

    def steps():
        return [
            table.step for table in (night.tables.at(home.id), *map(game, (Kind.SOLO, Kind.DAILY)))
        ]

    def game(kind):
        return own(night, night.ann, kind)

    async def moved(action):
        before = steps()
        await action
        return [now > then for now, then in zip(steps(), before, strict=True)]

    assert await moved(night.ask(night.ann, "Ben 1 five")) == [True, False, False]
    night.channel = elsewhere
    assert await moved(play(night, night.ann, Kind.DAILY, turns=1)) == [False, False, True]
    await until_midnight(night, past=1)
    assert await moved(night.tap(night.ann, solo, Action.CHOOSE, Action.ASK)) == [
        False,
        True,
        False,
    ]
    assert await moved(play(night, night.ann, Kind.SOLO, turns=1)) == [False, True, False]
    assert said(await night.type(night.ann, "fish games")).count("\n") == 3


async def test_the_lesson_is_offered_until_a_game_is_finished_and_is_taken_by_taps(night):
    offer = (await night.type(night.ann, "fish start")).followups[0]
    assert "Asking shows what you hold" in text(
        rules := await night.tap(night.ann, night.board, "Rules")
    )
    assert taps(rules, Action.LEARN)

    panel = await night.tap(night.ann, offer, "Learn to play", "K")
    assert "Whoever you ask goes next" in text(panel)
    await night.tap(night.ann, panel, Action.ASK)
    await night.restart()
    panel = (await night.type(night.ann, "fish learn")).response
    for idea in ("Asking shows", "exactly as many", "can be snatched"):
        assert idea in text(panel)
        for start in re.search("Tap (.*)", text(panel))[1].replace("*", "").split(" → "):
            await night.tap(
                night.ann, panel, next(b for b in buttons(panel) if b.startswith(start))
            )
        await night.tap(night.ann, panel, Action.LAY)

    assert "the whole game" in text(panel)
    assert not taps((await night.type(night.ann, "fish rules")).response, Action.LEARN)
    assert (await night.tap(night.ann, panel, "Play a real game")).id == panel.id
    assert own(night, night.ann, Kind.SOLO)


async def test_a_review_gives_ones_own_figures_and_moments_to_try_again(night):
    assert "no game to review" in await night.refusal(night.ann, "fish review")
    night.stack(seed=3)
    await night.type(night.ann, "fish solo", level="normal")
    result = await play(night, night.ann, Kind.SOLO, choose=forgetful)
    await night.restart()

    summary = await night.tap(night.ann, result, "Review")
    (file,) = (await night.tap(night.ann, summary, "Download")).attachments
    mine = [
        a
        for a in asks_reviewed(replay(json.loads(night.env.backend.cdn.get(file.url))))
        if a.seat == 0
    ]
    missed = sum(each.missed_sure_set for each in mine)
    assert f"{sum(each.took_sure_set for each in mine)} taken, {missed} missed" in text(summary)
    assert f"{sum(each.hit for each in mine)} of {len(mine)} asks hit" in text(summary)
    assert text(summary) == said(await night.type(night.ann, "fish review"))

    moment = await night.tap(night.ann, summary, "Replay 3 moments")
    assert alt_texts(moment) and "Can you find it?" in text(moment) and "💡" not in text(moment)
    moment = await night.tap(night.ann, moment, Action.REVIEW)
    moment = await night.tap(night.ann, moment, buttons(moment)[-1])
    assert re.search("Asking .* for 1 ", text(moment)) and re.search(
        r"turn \d+|nowhere", text(moment)
    )
    last = await night.tap(night.ann, moment, "Next moment", "Show me", "Next moment", "Show me")
    assert "💡" in text(last) and buttons(last) == ["Summary"]


async def test_the_daily_deal_is_the_same_for_all_once_and_closed_until_midnight(night):
    manager = night.member("Boss", manage_guild=True)
    assert "time zone" in await night.refusal(manager, "fish setup", time_zone="Atlantis")
    assert "Asia/Tokyo" in said(await night.type(manager, "fish setup", time_zone="tokyo"))
    openings, results = [], []
    for person in (night.ann, night.ben):
        await night.type(person, "fish daily")
        openings.append(own(night, person, Kind.DAILY).state.deck)
        await play(night, person, Kind.DAILY, turns=2)
        await night.restart(chance=Random(person.id))
        results.append(await play(night, person, Kind.DAILY))

    assert openings[0] == openings[1]
    assert re.search(r"🥇 Ann ⭐(\d+)\n🥇 \*\*Ben\*\* ⭐\1\n", text(results[1]))
    assert "Streak: 1 day" in text(results[1]) and "Par is" in text(results[1])
    assert "You made" in said(await night.type(night.ann, "fish daily"))
    assert night.tables.private(night.ann.id) == night.public == []
    await night.tap(night.ben, results[1], "Share")
    (line,) = night.public
    assert "\n" not in line.content and not A_RANK.search(line.content) and not line.reference

    await night.wait(15 * HOUR - 60)
    assert "still playing" in await night.refusal(night.ann, "fish review")
    assert "No game has finished" in await night.refusal(night.ann, "fish record")
    await night.wait(60)
    assert "Your review" in said(await night.type(night.ann, "fish review"))
    await night.type(night.ann, "fish daily")
    assert own(night, night.ann, Kind.DAILY).state.deck != openings[0]
    assert "Streak: 2 days" in text(await play(night, night.ann, Kind.DAILY))


async def test_giving_up_earns_no_second_attempt_and_a_late_finish_is_not_ranked(night):
    panel = (await night.type(night.ann, "fish daily")).response
    await night.type(night.ben, "fish daily")

    await night.tap(night.ann, panel, Action.MORE, "Give up", Action.QUIT)
    assert "gave this one up" in said(await night.type(night.ann, "fish daily"))
    await until_midnight(night, past=1)

    assert "not ranked" in text(await play(night, night.ben, Kind.DAILY))


async def test_forgetting_reaches_all_private_play(night):
    await night.type(night.ann, "fish daily")
    await play(night, night.ann, Kind.DAILY)
    await night.type(night.ann, "fish learn")
    await play(night, night.ann, Kind.LESSON)
    await night.type(night.ann, "fish solo")
    assert re.search(f"practice.*{night.ann.id}", dump(night))

    await night.tap(night.ann, (await night.type(night.ann, "fish forget")).response, Action.FORGET)

    assert not re.search(f"Ann|{night.ann.id}", dump(night))
    assert len(night.tables) == 0
