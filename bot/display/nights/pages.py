"""Private pages about nights: all the standings of one, and the list of past ones."""

from collections.abc import Sequence

from bot.display.buttons import confirm_row, join_night_button
from bot.display.layout import Block, Button, Divider, Menu, Option, Private, Row, Tone
from bot.display.markup import heading, small
from bot.display.nights import notices
from bot.display.nights.board import (
    SHOWN,
    champions,
    footnotes,
    headline,
    leave_button,
    standing_lines,
    start_button,
    takes_entries,
)
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.nights.night import Night, Phase
from bot.nights.points import standings

PAST_SHOWN = 10

_ARRANGING = phrase(
    "`/fish night starts_in` sets or moves the start. `/fish kick` takes someone off the list."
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
    lines = standing_lines(words, night, rows)
    turning = [
        Button(label, Tap(Action.NIGHT_STANDINGS, night_id=night.id, detail=str(to)))
        for label, to in ((words.say("Previous"), page - 1), (words.say("Next"), page + 1))
        if 0 <= to <= last
    ]
    acting = []
    if takes_entries(night):
        is_in = me in night.playing
        acting.append(leave_button(words, night) if is_in else join_night_button(words, night.id))
    if arranging := organiser and night.phase is Phase.SIGN_UP:
        acting.append(start_button(words, night))
    if organiser and night.phase is not Phase.OVER:
        acting.append(
            Button(words.say("End the night"), Tap(Action.OFFER_END_NIGHT, night_id=night.id))
        )
    return Private(
        [
            notice,
            *headline(words, night),
            *(
                f"{line} 👈" if r.entrant == me else line
                for r, line in zip(rows, lines, strict=True)
            ),
            *footnotes(words, night, rows),
            *_own_part(words, night, user_id, channel_id),
            *(Row(buttons) for buttons in (turning, acting) if buttons),
            small(words.say(_ARRANGING)) if arranging else None,
        ],
        Tone.QUIET,
    )


def confirm_end(words: Words, night: Night) -> Private:
    text = words.say(
        "End the night with the standings as they are? Games still in play count for nothing."
    )
    end = Tap(Action.END_NIGHT, night_id=night.id)
    return Private([text, confirm_row(words, words.say("End the night"), end)])


def past_nights(words: Words, nights: Sequence[Night]) -> Private:
    """Given one more than it shows, if there are earlier ones."""
    if not nights:
        return Private([words.say("No game night has finished here yet. `/fish night` opens one.")])
    shown, earlier = nights[:PAST_SHOWN], nights[PAST_SHOWN:]
    options = [
        Option(str(night.id), f"{at}. {_size(words, night)}") for at, night in enumerate(shown, 1)
    ]
    return Private(
        [
            heading(words.say("Past game nights")),
            *(f"`{at}` {_in_brief(words, night)}" for at, night in enumerate(shown, 1)),
            Menu(Tap(Action.PICK_NIGHT), options, placeholder=words.say("See a night's standings")),
            *(
                Row([Button(words.say("Earlier"), Tap(Action.PAST_NIGHTS, night_id=n.id))])
                for n in earlier
            ),
        ],
        Tone.QUIET,
    )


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
