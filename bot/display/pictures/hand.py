"""A hand, fanned in groups of one rank."""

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

_GAP = 14


def draw_hand(words: Words, hand: Hand, new: Hand) -> bytes:
    rows = _rows(hand)
    canvas = felt(WIDTH, _GAP + sum(map(_height, rows)))
    unmarked = list(new)
    y = _GAP
    for row in rows:
        x = (WIDTH - _span(row)) // 2
        for group in row:
            # The newest cards come last in a hand, so of two equal cards the later is marked.
            faces = [face(words, card, _take(unmarked, card)) for card in reversed(group)]
            for place, sprite in enumerate(reversed(faces)):
                sprite.onto(canvas, x + place * INDEX_WIDTH, y)
            if len(group) >= SET_SIZE:
                text = words.say_n("✓ SET", "✓ {n} SETS", len(group) // SET_SIZE)
                set_tag(_width(group), text).onto(canvas, x, y + CARD_HEIGHT + 3)
            x += _width(group) + _GAP
        y += _height(row)
    return png(canvas)


def _rows(hand: Hand) -> list[list[Hand]]:
    """As few rows as the groups fit in, and as even as they can then be."""
    groups = list(by_rank(hand).values())
    fullest = _wrap(groups, WIDTH - 2 * _GAP)
    even = _wrap(groups, min(WIDTH - 2 * _GAP, _span(groups) // len(fullest) + CARD_WIDTH))
    return even if len(even) == len(fullest) else fullest


def _wrap(groups: list[Hand], width: int) -> list[list[Hand]]:
    rows: list[list[Hand]] = [[]]
    for group in groups:
        if rows[-1] and _span([*rows[-1], group]) > width:
            rows.append([])
        rows[-1].append(group)
    return rows


def _width(group: Hand) -> int:
    return CARD_WIDTH + INDEX_WIDTH * (len(group) - 1)


def _span(row: list[Hand]) -> int:
    return sum(map(_width, row)) + _GAP * (len(row) - 1)


def _height(row: list[Hand]) -> int:
    return CARD_HEIGHT + _GAP + (TAG_HEIGHT + 3) * any(len(group) >= SET_SIZE for group in row)


def _take(cards: list[str], card: str) -> bool:
    if found := card in cards:
        cards.remove(card)
    return found
