"""A hand, fanned in groups of one rank, and as low as it can be: a phone has little height."""

from bot.display.pictures.canvas import WIDTH, png
from bot.display.pictures.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    INDEX_WIDTH,
    TAG_HEIGHT,
    face,
    felt,
    set_tag,
)
from bot.language.words import Words
from game.cards import SET_SIZE, Hand, by_rank

_MARGIN = 10
_ROOM = WIDTH - 2 * _MARGIN
# How much further apart two groups are than two cards of one group.
_TIGHTEST, _LOOSEST = 8, CARD_WIDTH - INDEX_WIDTH + 12


def draw_hand(words: Words, hand: Hand, new: Hand) -> bytes:
    rows = _rows(list(by_rank(hand).values()))
    canvas = felt(WIDTH, _MARGIN + len(rows) * (CARD_HEIGHT + _MARGIN))
    unmarked = list(new)
    for number, row in enumerate(rows):
        gap = min(_LOOSEST, (_ROOM - _span(row, 0)) // max(1, len(row) - 1))
        x, y = (WIDTH - _span(row, gap)) // 2, _MARGIN + number * (CARD_HEIGHT + _MARGIN)
        for group in row:
            # The newest cards come last in a hand, so of two equal cards the later is marked.
            faces = [face(words, card, _take(unmarked, card)) for card in reversed(group)]
            for place, sprite in enumerate(reversed(faces)):
                sprite.onto(canvas, x + place * INDEX_WIDTH, y)
            if len(group) >= SET_SIZE:
                text = words.say_n("✓ SET", "✓ {n} SETS", len(group) // SET_SIZE)
                tag = set_tag(INDEX_WIDTH * len(group), text)
                tag.onto(canvas, x, y + CARD_HEIGHT - TAG_HEIGHT)
            x += INDEX_WIDTH * len(group) + gap
    return png(canvas)


def _rows(groups: list[Hand]) -> list[list[Hand]]:
    """As few rows as the groups fit in, and as even as they can then be."""
    fullest = _wrap(groups, _ROOM)
    even = _wrap(groups, min(_ROOM, _span(groups, _TIGHTEST) // len(fullest) + 2 * CARD_WIDTH))
    return even if len(even) == len(fullest) else fullest


def _wrap(groups: list[Hand], width: int) -> list[list[Hand]]:
    rows: list[list[Hand]] = [[]]
    for group in groups:
        if rows[-1] and _span([*rows[-1], group], _TIGHTEST) > width:
            rows.append([])
        rows[-1].append(group)
    return rows


def _span(row: list[Hand], gap: int) -> int:
    return INDEX_WIDTH * (sum(map(len, row)) - 1) + gap * (len(row) - 1) + CARD_WIDTH


def _take(cards: list[str], card: str) -> bool:
    if found := card in cards:
        cards.remove(card)
    return found
