"""A person's own game, looked back on. Its summary gives away no retry's answer."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.display.buttons import help_button
from bot.display.layout import (
    Block,
    Button,
    Divider,
    Download,
    Menu,
    Option,
    Private,
    Row,
    Style,
    Tone,
)
from bot.display.markup import heading, lines, small
from bot.display.names import short
from bot.display.solo.advice import sentence
from bot.display.table.story import name_of
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.tables.modes import CHANNEL, DAILY, SOLO, Mode
from bot.tables.views import Story
from game.analysis.flaws import ExposedCards
from game.analysis.game_review import BestTurn, CostlyTurn, GameReview
from game.tenures import holder

MISTAKES, RECORD = "mistakes", "record"

_KINDS = {CHANNEL: phrase("At a table"), SOLO: phrase("Solo game"), DAILY: phrase("Daily deal")}
_LONGEST_OPTION = 100


class RecentGame(NamedTuple):
    id: int
    mode: Mode
    seconds_ago: float
    closed: bool
    turns: int
    players: Sequence[str]


def summary(
    words: Words, story: Story, game_id: int, review: GameReview, recent: Sequence[RecentGame]
) -> Private:
    parts: list[Block] = [heading(words.say("Your review")), *_figures(words, review)]
    if best := review.best_turn:
        title = words.say("⭐ **Your best ask, on turn {turn}**", turn=turn_number(best))
        purpose = sentence(words, best.purpose, names_at(story, best))
        parts += [Divider(), lines(title, _what_they_did(words, story, best), small(purpose))]
    if review.costliest:
        offer = words.say_n(
            "Can you find a better ask on your **costliest turn**?",
            "Can you find better asks on your **{n} costliest turns**?",
            len(review.costliest),
        )
        answers = Button(words.say("Show answers"), page_tap(game_id, 0, MISTAKES))
        again = Button(words.say("Retry mistakes"), page_tap(game_id, 1), Style.MAIN)
        parts += [Divider(), offer, Row([again, answers])]
    record = Button(words.say("Download the game"), page_tap(game_id, 0, RECORD))
    others = _picker(words, game_id, recent)
    return Private([*parts, Divider(), others, Row([record, help_button(words)])], Tone.QUIET)


def mistakes(words: Words, story: Story, game_id: int, review: GameReview) -> Private:
    parts: list[Block] = [heading(words.say("Your costliest mistakes"))]
    for turn in review.costliest:
        parts += [mistake(words, story, turn), Divider()]
    return Private([*parts, Row([summary_button(words, game_id)])], Tone.QUIET)


def mistake(words: Words, story: Story, turn: CostlyTurn) -> str:
    """What was asked, what was wrong with it, what came of that, and the better ask."""
    names, flaw, better = names_at(story, turn), turn.mistake.flaw, turn.mistake.better
    why = " ".join(sentence(words, each, names) for each in (flaw, turn.sequel) if each)
    instead = words.say(
        "💡 **Better: ask {who} for {cards}.**",
        who=names[better.target],
        cards=words.cards(better.count, better.rank),
    )
    # The sentence for any other flaw already says what the better ask was for.
    purpose = sentence(words, turn.hint.purpose, names) if isinstance(flaw, ExposedCards) else None
    return lines(
        words.say("❌ **A mistake on turn {turn}**", turn=turn_number(turn)),
        _what_they_did(words, story, turn),
        small(why),
        instead,
        purpose and small(purpose),
    )


def record(words: Words, json: str) -> Private:
    text = words.say("This game's record. `backstab-fish review` reviews every player in it.")
    return Private([text, Download("backstab-fish.json", json.encode())])


def summary_button(words: Words, game_id: int) -> Button:
    return Button(words.say("Back to the review"), page_tap(game_id, 0, "summary"))


def page_tap(game_id: int, number: int, detail: str = "..") -> Tap:
    """Page 0 is the summary, and the rest are retries. With any detail, the page turns in place."""
    return Tap(Action.REVIEW, game_id, page=number, detail=detail)


def names_at(story: Story, turn: BestTurn | CostlyTurn) -> list[str]:
    seats = range(len(story.labels))
    return [name_of(story, holder(story.tenures, seat, turn.move)) for seat in seats]


def turn_number(turn: BestTurn | CostlyTurn) -> int:
    """Turns are numbered as History numbers them."""
    return len(turn.view.public.asks) + 1


def _figures(words: Words, review: GameReview) -> list[str]:
    if review.accuracy is None:
        return [words.say("You made no ask yourself.")]
    told = [
        words.say("🎯 **Accuracy: {share}**", share=words.percent(review.accuracy)),
        small(words.say("100% means that every ask was as good as the hint.")),
        words.say("Mistakes: {n} of your {asks} asks", n=review.mistakes, asks=review.asks),
    ]
    if offered := review.sure_sets_made + review.sure_sets_missed:
        told.append(
            words.say_n(
                "You had {n} chance of a sure set, and took {made}.",
                "You had {n} chances of a sure set, and took {made}.",
                offered,
                made=review.sure_sets_made,
            )
        )
    luck = phrase("Asks that got cards: {hits}. With average luck it would be {expected}.")
    return [*told, small(words.say(luck, hits=review.hits, expected=round(review.expected_hits)))]


def _picker(words: Words, game_id: int, recent: Sequence[RecentGame]) -> Menu | None:
    def option(number: int, game: RecentGame) -> Option:
        label = f"{number}. {words.say(_KINDS[game.mode])} · {words.ago(game.seconds_ago)}"
        turns = words.say_n("{n} turn", "{n} turns", game.turns)
        about = short(f"{turns} · {words.listed(game.players)}", _LONGEST_OPTION)
        return Option(str(game.id), label, words.say("Not open yet") if game.closed else about)

    if all(game.id == game_id for game in recent):
        return None
    options = [option(number, game) for number, game in enumerate(recent, start=1)]
    return Menu(page_tap(game_id, 0, "pick"), options, str(game_id), words.say("Another game…"))


def _what_they_did(words: Words, story: Story, turn: BestTurn | CostlyTurn) -> str:
    if turn.hit:
        text = phrase("You took {cards} from {who}.")
    else:
        text = phrase("You asked {who} for {cards} and missed.")
    who, cards = names_at(story, turn)[turn.ask.target], words.cards(turn.ask.count, turn.ask.rank)
    return words.say(text, who=who, cards=cards)
