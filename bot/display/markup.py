"""Discord's Markdown, and its limit on text."""

from collections.abc import Iterable, Sequence

LONGEST = 2000
"""The most text in a classic message. One with a `Tone` takes twice as much."""


def length(text: str) -> int:
    """Counts UTF-16 units, the stricter of the ways that Discord might count."""
    return len(text.encode("utf-16-le")) // 2


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part is not None)


def small(text: str) -> str:
    return f"-# {text}"


def heading(text: str) -> str:
    return f"### {text}"


def unbroken(text: str) -> str:
    """It stays on one line, so that a number keeps its word."""
    return text.replace(" ", "\u00a0")


def fitting(texts: Sequence[str], room: int) -> list[str]:
    """As many of the lines as there is room for."""
    kept = list(texts)
    while kept and length(lines(*kept)) > room:
        kept.pop()
    return kept


def timestamp(when: float) -> str:
    return f"<t:{int(when)}:R>"


def moment(when: float) -> str:
    """For a message that is never edited, in which a countdown would run on."""
    return f"<t:{int(when)}:f>"


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
