"""A night's live message: the sign-up, then the standings, then the podium."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from bot.config.timings import MINUTE
from bot.display.buttons import join_night_button, night_button
from bot.display.layout import Block, Button, Divider, Picture, Public, Row, Style, Tone
from bot.display.markup import fitting, heading, lines, moment, small, timestamp
from bot.display.names import MEDALS, bold, escape
from bot.display.pictures.podium import draw_podium
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.nights.night import Entrant, Identity, MatchStage, Night, Phase, Status
from bot.nights.points import FIRST, LAST, NightStanding, podium, standings
from bot.nights.rounds import overdue_for
from bot.nights.sign_up import is_open_to
from game.house import FEWEST_SEATS

SHOWN = 15

_ABSENCES = {Status.NO_SHOW: phrase("missed a game"), Status.LEFT: phrase("has left")}
_ROOM_FOR_NAMES = 1400
_LONGEST_NAME = 15


def live_night(words: Words, night: Night) -> Public:
    if night.phase is Phase.OVER and not night.has_results:
        return Public(headline(words, night), Tone.QUIET)
    if night.phase is Phase.SIGN_UP:
        return Public([*headline(words, night), Row(_buttons(words, night))], Tone.TABLE)
    rows = standings(night) if any(match.scores for match in night.matches) else []
    more = words.say_n("and {n} more", "and {n} more", len(rows) - SHOWN)
    return Public(
        [
            *headline(words, night),
            *standing_lines(words, night, rows[:SHOWN]),
            small(more) if len(rows) > SHOWN else None,
            *footnotes(words, night, rows[:SHOWN]),
            Row(_buttons(words, night)),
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


def standing_lines(
    words: Words, night: Night, rows: Sequence[NightStanding], reader: Entrant | None = None
) -> list[str]:
    names, over = labels(night), night.phase is Phase.OVER

    def line(row: NightStanding) -> str:
        medal = MEDALS.get(row.place) if over and row.has_earned else None
        name = bold(names[row.entrant.number])
        if row.entrant == reader:
            name = words.say("{name} (you)", name=name)
        who, points = f"{medal or f'`{row.place}`'} {name}", words.decimal(row.points)
        if row.final:
            final = words.say_n("{n} set in the final", "{n} sets in the final", row.final.sets)
            rounds = words.say("{points} points from the rounds", points=points)
            told = final if row.final.sets else words.say("finalist")
            return lines(f"{who} · {told}", small(rounds))
        # Translators: points come in tens or so, and can end in a half.
        parts = [who, words.say("{points} points", points=points)]
        if not over and row.entrant.status in _ABSENCES:
            parts.append(words.say(_ABSENCES[row.entrant.status]))
        return " · ".join(parts)

    return list(map(line, rows))


def footnotes(words: Words, night: Night, rows: Sequence[NightStanding]) -> list[str]:
    key = words.say(
        "Each round earns {most} points for first place, down to {least} for last.",
        most=FIRST,
        least=LAST,
    )
    notes = [key] if rows else []
    in_the_final = [(row.final.points, row.place) for row in rows if row.final]
    if len(set(in_the_final)) > len(dict(in_the_final)):
        notes.append(words.say("A tie in the final goes by the points from the rounds."))
    if any(_parted_by_share(row, rows) for row in rows):
        notes.append(words.say("On equal points, whoever made more of their tables' sets leads."))
    if night.final and not night.final.is_settled:
        cut = [(row.entrant.number in night.final.entrants, row) for row in rows]
        places = {row.place for through, row in cut if through}
        out = (row for through, row in cut if not through and row.entrant.status is Status.IN)
        if any(row.place in places for row in out):
            notes.append(words.say("A dead heat for the final goes to whoever joined first."))
    if any(e.status is Status.NO_SHOW and is_open_to(night, e) for e in night.entrants):
        notes.append(words.say("Missed a game? Tap Join to be seated again."))
    return list(map(small, notes))


def can_start(night: Night) -> bool:
    return night.phase is Phase.SIGN_UP and len(night.playing) >= FEWEST_SEATS


def champions(words: Words, night: Night) -> tuple[str, int]:
    """Their names, escaped, and how many they are."""
    names = labels(night)
    best = [escape(names[row.entrant.number]) for row in podium(night) if row.place == 1]
    many = words.say("{n} players", n=len(best))
    return words.listed(best) if len(best) <= 3 else many, len(best)


def leave_button(words: Words, night: Night) -> Button:
    return Button(words.say("Leave"), Tap(Action.LEAVE_NIGHT, night_id=night.id))


def start_button(words: Words, night: Night, style: Style = Style.GO) -> Button:
    return Button(words.say("Start"), Tap(Action.START_NIGHT, night_id=night.id), style)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def _parted_by_share(row: NightStanding, rows: Sequence[NightStanding]) -> bool:
    def points(each: NightStanding) -> tuple[float | None, float]:
        return each.final.points if each.final else None, each.points

    return any(points(each) == points(row) and each.place != row.place for each in rows)


def _buttons(words: Words, night: Night) -> list[Button]:
    """Each is there only while it would work for somebody."""
    could_join = [None, *(each for each in night.entrants if each.status is not Status.IN)]
    buttons = []
    if any(is_open_to(night, each) for each in could_join):
        buttons.append(join_night_button(words, night.id))
    if any(is_open_to(night, each) for each in night.playing):
        buttons.append(leave_button(words, night))
    if night.phase is not Phase.SIGN_UP:
        return [*buttons, night_button(words, night.id, Style.PLAIN)]
    return [*buttons, start_button(words, night, Style.PLAIN)] if can_start(night) else buttons


def _sign_up(words: Words, night: Night) -> list[Block | None]:
    plan = words.say_n(
        "A tournament: {n} round of quick games, lasting up to {minutes} minutes.",
        "A tournament: {n} rounds of quick games, lasting up to {minutes} minutes.",
        night.rounds,
        minutes=night.seconds // MINUTE,
    )
    count = len(night.entrants)
    names = _listed(words, night, night.entrants, _ROOM_FOR_NAMES)
    who = words.say_n("**{n} player:** {names}", "**{n} players:** {names}", count, names=names)
    final = small(words.say("With 8 or more players, the top four play a final."))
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


def _listed(words: Words, night: Night, entrants: Sequence[Entrant], room: int) -> str:
    known = labels(night)
    names = fitting([escape(known[each.number]) for each in entrants], room)
    if others := len(entrants) - len(names):
        names.append(words.say_n("{n} other", "{n} others", others))
    return words.listed(names)


def _start(words: Words, night: Night) -> list[Block]:
    if (late := overdue_for(night)) and can_start(night):
        how = words.say(
            "It starts when an organiser taps Start, or when these people tap Join again to show "
            "that they are still here: {names}.",
            names=_listed(words, night, late, _ROOM_FOR_NAMES // 2),
        )
        return [words.say("**It is well past its starting time.**"), how, Divider()]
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
    if night.final and night.final.stage is MatchStage.PLAYED:
        how = words.say("The final decided the top places.")
    else:
        how = words.say("Points from the rounds decided the places.")
    return [heading(title), Picture("podium.png", alt, partial(draw_podium, words, steps)), how]
