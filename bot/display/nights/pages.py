"""Private pages about nights: all the standings of one, and the list of past ones."""

from collections.abc import Sequence

from bot.display.buttons import back_button, confirm_row, join_night_button
from bot.display.layout import Block, Button, Divider, Menu, Option, Private, Row, Style, Tone
from bot.display.markup import heading, small
from bot.display.nights import notices
from bot.display.nights.board import (
    SHOWN,
    can_start,
    champions,
    footnotes,
    headline,
    leave_button,
    standing_lines,
    start_button,
)
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.nights.night import Night, Phase
from bot.nights.points import standings
from bot.nights.rounds import overdue_for
from bot.nights.sign_up import is_open_to

PAST_SHOWN = 10
MINUTES_TO_START = (10, 30, 60, 120, 180, 360, 720, 1440)
ROUNDS = range(1, 7)


def offer(words: Words) -> Private:
    about = words.say(
        "A tournament of quick games for 4 to 100 people. I seat everyone, deal, keep the score "
        "and post the podium."
    )
    next_step = words.say("The sign-up is posted in this channel. Then you choose when it starts.")
    opening = Button(words.say("Open the sign-up"), Tap(Action.OPEN_NIGHT), Style.MAIN)
    return Private(
        [heading(words.say("🐟 Game night")), about, next_step, Row([opening, back_button(words)])],
        Tone.QUIET,
    )


def night_page(
    words: Words,
    night: Night,
    user_id: int,
    page: int | None,
    *,
    organiser: bool,
    channel_id: int = 0,
    notice: str | None = None,
) -> Private:
    """With no page given, it is the reader's own. `channel_id` is where they are reading it."""
    rows = standings(night) if any(match.scores for match in night.matches) else []
    me, last = night.entrant(user_id), max(0, len(rows) - 1) // SHOWN
    own = next((at for at, row in enumerate(rows) if row.entrant == me), 0)
    page = min(own // SHOWN if page is None else page, last)
    rows = rows[page * SHOWN :][:SHOWN]
    turning = [
        Button(label, Tap(Action.NIGHT_STANDINGS, night_id=night.id, detail=str(to)))
        for label, to in ((words.say("Previous"), page - 1), (words.say("Next"), page + 1))
        if 0 <= to <= last
    ]
    acting = []
    if is_open_to(night, me) and (me not in night.playing or me in overdue_for(night)):
        acting.append(join_night_button(words, night.id))
    if is_open_to(night, me) and me in night.playing:
        acting.append(leave_button(words, night))
    if organiser and can_start(night):
        acting.append(start_button(words, night))
    if organiser and night.phase is not Phase.OVER:
        acting.append(Button(_ending(words, night), Tap(Action.OFFER_END_NIGHT, night_id=night.id)))
    return Private(
        [
            notice,
            *headline(words, night),
            *standing_lines(words, night, rows, me),
            *footnotes(words, night, rows),
            *_own_part(words, night, user_id, channel_id),
            *(Row(buttons) for buttons in (turning, acting) if buttons),
            *(_planning(words, night) if organiser and night.phase is Phase.SIGN_UP else ()),
            Row([back_button(words)]) if not acting else None,
        ],
        Tone.QUIET,
    )


def confirm_end(words: Words, night: Night) -> Private:
    if night.phase is Phase.SIGN_UP:
        text = words.say("Call the night off? The sign-up closes, and nothing is played.")
    else:
        text = words.say(
            "End the night with the standings as they are? Games still in play count for nothing."
        )
    end = Tap(Action.END_NIGHT, night_id=night.id)
    return Private([text, confirm_row(words, _ending(words, night), end)])


def past_nights(words: Words, nights: Sequence[Night]) -> Private:
    """Given one more than it shows, if there are earlier ones."""
    if not nights:
        none = words.say("No game night has finished here yet. `/fish night` opens one.")
        return Private([none, Row([back_button(words)])], Tone.QUIET)
    shown, earlier = nights[:PAST_SHOWN], nights[PAST_SHOWN:]
    options = [
        Option(str(night.id), f"{at}. {_size(words, night)}") for at, night in enumerate(shown, 1)
    ]
    further = [
        Button(words.say("Earlier"), Tap(Action.PAST_NIGHTS, night_id=n.id)) for n in earlier
    ]
    return Private(
        [
            heading(words.say("Past game nights")),
            *(f"`{at}` {_in_brief(words, night)}" for at, night in enumerate(shown, 1)),
            Menu(Tap(Action.PICK_NIGHT), options, placeholder=words.say("See a night's standings")),
            Row([*further, back_button(words)]),
        ],
        Tone.QUIET,
    )


def _ending(words: Words, night: Night) -> str:
    return words.say("Call it off") if night.phase is Phase.SIGN_UP else words.say("End the night")


def _planning(words: Words, night: Night) -> list[Block]:
    def wait(minutes: int) -> str:
        if minutes < 60:
            return words.say_n("In {n} minute", "In {n} minutes", minutes)
        return words.say_n("In {n} hour", "In {n} hours", minutes // 60)

    starts = [Option(str(each), wait(each)) for each in MINUTES_TO_START]
    rounds = [Option(str(n), words.say_n("{n} round", "{n} rounds", n)) for n in ROUNDS]
    unset = words.say("Move the start") if night.starts_at else words.say("When I tap Start")
    tap = Tap(Action.PLAN_NIGHT, night_id=night.id)
    return [
        Divider(),
        words.say("**When it starts**"),
        Menu(tap._replace(detail="start"), starts, placeholder=unset),
        words.say("**Rounds before the final**"),
        Menu(tap._replace(detail="rounds"), rounds, str(night.rounds)),
    ]


def _size(words: Words, night: Night) -> str:
    return words.say_n("{n} player", "{n} players", len(night.entrants))


def _in_brief(words: Words, night: Night) -> str:
    who, count = champions(words, night)
    winner = f"🏆 {who}" if count else words.say("🏁 No winner")
    return f"<t:{int(night.ended_at)}:d> · {winner}"


def _own_part(words: Words, night: Night, user_id: int, channel_id: int) -> list[Block | None]:
    if night.phase is Phase.OVER:
        return []
    follow = words.say("Follow the night in {channel}", channel=f"<#{night.channel_id}>")
    elsewhere = channel_id != night.channel_id
    state = notices.own_state(words, night, user_id)
    return [Divider() if state else None, state, small(follow) if elsewhere else None]
