"""A night's live message: the sign-up, then the standings, then the podium."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from bot.config.tuning import MINUTE
from bot.display.buttons import join_night_button, night_button
from bot.display.layout import Block, Button, Picture, Public, Row, Style, Tone
from bot.display.markup import fitting, heading, lines, moment, small, timestamp
from bot.display.names import MEDALS, bold, escape
from bot.display.pictures.podium import draw_podium
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.nights.night import Identity, Night, Phase, Status
from bot.nights.points import NightStanding, podium, standings
from bot.nights.rounds import has_a_final
from game.house import FEWEST_SEATS

SHOWN = 15

_MARKS = {Status.IN: "", Status.NO_SHOW: " 💤", Status.LEFT: " 🚪"}
_ROOM_FOR_NAMES = 1400
_LONGEST_NAME = 15


def live_night(words: Words, night: Night) -> Public:
    if night.phase is Phase.OVER and not night.has_results:
        return Public(headline(words, night), Tone.QUIET)
    if night.phase is Phase.SIGN_UP:
        return Public([*headline(words, night), Row(_buttons(words, night))], Tone.TABLE)
    rows = standings(night) if any(match.scores for match in night.matches) else []
    more = words.say_n("and {n} more", "and {n} more", len(rows) - SHOWN)
    buttons = _buttons(words, night)
    return Public(
        [
            *headline(words, night),
            *standing_lines(words, night, rows[:SHOWN]),
            small(more) if len(rows) > SHOWN else None,
            *footnotes(words, night, rows[:SHOWN]),
            Row(buttons) if night.phase is not Phase.OVER or len(rows) > SHOWN else None,
        ],
        Tone.TABLE,
    )


def headline(words: Words, night: Night) -> Sequence[Block | None]:
    if night.phase is Phase.OVER:
        return _ending(words, night)
    title = heading(words.say("🐟 Game night"))
    if night.phase is Phase.SIGN_UP:
        return [title, *_sign_up(words, night)]
    when = timestamp(night.in_unix_time(night.until))
    if night.phase is Phase.BREAK and night.round == night.rounds:
        return [title, words.say("**The final** starts {when}", when=when)]
    if night.phase is Phase.BREAK:
        return [title, words.say("**Round {n}** starts {when}", n=night.round + 1, when=when)]
    return [title, *_under_way(words, night, when)]


def labels(night: Night) -> dict[int, str]:
    """By number: short enough for one line on a phone, and with namesakes told apart."""
    names = {each.number: _shortened(each.name) for each in night.entrants}
    uses = Counter(name.casefold() for name in names.values())
    return {n: f"{name} #{n}" if uses[name.casefold()] > 1 else name for n, name in names.items()}


def on_the_list(night: Night) -> dict[str, Identity]:
    """By label, everyone who has not left."""
    names = labels(night)
    return {names[e.number]: e.who for e in night.entrants if e.who and e.status is not Status.LEFT}


def standing_lines(words: Words, night: Night, rows: Sequence[NightStanding]) -> list[str]:
    names, over = labels(night), night.phase is Phase.OVER

    def line(row: NightStanding) -> str:
        medal = MEDALS.get(row.place) if over and row.has_earned else None
        name = (bold if medal else escape)(names[row.entrant.number])
        mark = "" if over else _MARKS[row.entrant.status]
        # Translators: points come in tens or so, and can end in a half.
        earned = words.say("{points} points", points=words.decimal(row.points))
        if _parted_by_share(row, rows):
            share = words.say("share {share}", share=words.decimal(row.share))
            earned = f"{earned} ({share})"
        told = f"{medal or f'`{row.place}`'} {name}{mark} · {earned}"
        if not row.final:
            return told
        final = words.say_n("{n} set in the final", "{n} sets in the final", row.final.sets)
        return lines(told, small(final if row.final.sets else words.say("finalist")))

    return list(map(line, rows))


def footnotes(words: Words, night: Night, rows: Sequence[NightStanding]) -> list[str]:
    notes = []
    in_the_final = [(row.final.points, row.place) for row in rows if row.final]
    if len(set(in_the_final)) > len(dict(in_the_final)):
        notes.append(words.say("A tie in the final goes by the rounds."))
    if any(_parted_by_share(row, rows) for row in rows):
        notes.append(words.say("Equal points go by share of sets."))
    if night.final and not night.final.is_settled:
        cut = [(row.entrant.number in night.final.entrants, row) for row in rows]
        places = {row.place for through, row in cut if through}
        out = (row for through, row in cut if not through and row.entrant.status is Status.IN)
        if any(row.place in places for row in out):
            notes.append(words.say("A dead heat for the final goes to whoever joined first."))
    benched = any(row.entrant.status is Status.NO_SHOW for row in rows)
    if benched and takes_entries(night):
        notes.append(words.say("💤 Missed a game? Tap Join to be seated again."))
    return list(map(small, notes))


def takes_entries(night: Night) -> bool:
    last = night.rounds + has_a_final(night)
    return night.phase is Phase.SIGN_UP or (night.phase is not Phase.OVER and night.round < last)


def champions(words: Words, night: Night) -> tuple[str, int]:
    """Their names, escaped, and how many they are."""
    names = labels(night)
    best = [escape(names[row.entrant.number]) for row in podium(night) if row.place == 1]
    many = words.say("{n} players", n=len(best))
    return words.listed(best) if len(best) <= 3 else many, len(best)


def leave_button(words: Words, night: Night) -> Button:
    return Button(words.say("Leave"), Tap(Action.LEAVE_NIGHT, night_id=night.id))


def start_button(words: Words, night: Night) -> Button:
    return Button(words.say("Start"), Tap(Action.START_NIGHT, night_id=night.id), Style.GO)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def _parted_by_share(row: NightStanding, rows: Sequence[NightStanding]) -> bool:
    def points(each: NightStanding) -> tuple[float | None, float]:
        return each.final.points if each.final else None, each.points

    return any(points(each) == points(row) and each.place != row.place for each in rows)


def _buttons(words: Words, night: Night) -> list[Button]:
    entries = [join_night_button(words, night.id), leave_button(words, night)]
    entries = entries if takes_entries(night) else []
    if night.phase is Phase.SIGN_UP:
        return [*entries, start_button(words, night)]
    return [*entries, night_button(words, night.id, Style.PLAIN)]


def _sign_up(words: Words, night: Night) -> list[str | None]:
    plan = words.say_n(
        "{n} round of quick games, over in {minutes} minutes.",
        "{n} rounds of quick games, over in {minutes} minutes.",
        night.rounds,
        minutes=night.seconds // MINUTE,
    )
    count = len(night.entrants)
    names = fitting([escape(name) for name in labels(night).values()], _ROOM_FOR_NAMES)
    if len(names) < count:
        names.append(words.say_n("{n} other", "{n} others", count - len(names)))
    who = words.say_n(
        "**{n} player:** {names}", "**{n} players:** {names}", count, names=words.listed(names)
    )
    final = small(words.say("With 8 or more players, the best play a final."))
    asked = small(words.say("Whoever is asked goes next"))
    order = [asked] if night.turn_order == "asked" else []
    return [
        *_start(words, night),
        plan,
        final,
        *order,
        *([who] if count else []),
        _wait(words, night),
    ]


def _start(words: Words, night: Night) -> list[str]:
    if not (start := night.starts_at) or start <= night.unix_time:
        return []
    return [words.say("Starts {when}", when=timestamp(start)), small(moment(start))]


def _wait(words: Words, night: Night) -> str | None:
    if (short := FEWEST_SEATS - len(night.playing)) > 0:
        return small(words.say_n("{n} more player needed.", "{n} more players needed.", short))
    return None if night.starts_at else small(words.say("An organiser starts it when all are in."))


def _under_way(words: Words, night: Night, when: str) -> list[str]:
    if night.final:
        told = [words.say("**The final** ends {when}", when=when)]
    else:
        text = words.say(
            "**Round {n} of {rounds}** ends {when}", n=night.round, rounds=night.rounds, when=when
        )
        told = [text]
    left = night.unsettled
    if night.hindered:
        hint = words.say(
            "⚠️ I can't open the tables. An admin must allow me **Create Public Threads** and "
            "**Send Messages in Threads** here."
        )
        return [*told, hint]
    if any(match.is_being_set_up for match in left):
        return [*told, small(words.say("Opening the tables…"))]
    if len(left) == 1:
        return [*told, small(words.say("Playing in {thread}", thread=f"<#{left[0].thread_id}>"))]
    return [
        *told,
        small(words.say_n("{n} table is playing.", "{n} tables are playing.", len(left))),
    ]


def _ending(words: Words, night: Night) -> list[Block]:
    who, count = champions(words, night)
    if not count:
        return [words.say("Game night ended with no winner. `/fish night` opens another.")]
    title = words.say_n("🏆 {who} wins the night!", "🏆 {who} share the night!", count, who=who)
    names = labels(night)
    steps = tuple((row.place, names[row.entrant.number]) for row in podium(night))
    listed = "; ".join(f"{place}: {name}" for place, name in steps[:SHOWN])
    alt = words.say("The podium. {places}.", places=listed)
    return [heading(title), Picture("podium.png", alt, partial(draw_podium, words, steps))]
