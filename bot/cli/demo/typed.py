"""Reads a slash command that was typed straight through, and not picked from the list."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

Json = Mapping[str, Any]
"""A command or an option, as SimCord's catalogue describes it."""
Names = Mapping[str, Mapping[str, int]]
"""For each type of option that names something, the ids by lower-case name."""

_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


class Unreadable(Exception):
    """Its text is for the visitor."""


def find_command(text: str, commands: Sequence[Json]) -> tuple[Json, str]:
    """The command, and what was typed after its name."""
    text = text.strip().removeprefix("/")
    for command in commands:
        depth = len(command["path"])
        words = text.split(maxsplit=depth)
        if [word.lower() for word in words[:depth]] == command["path"]:
            return command, "".join(words[depth:])
    first = "".join(text.lower().split()[:1])
    if group := [command["path"][1] for command in commands if command["path"][0] == first]:
        raise Unreadable(f"After /{first} comes one of: {', '.join(dict.fromkeys(group))}.")
    raise Unreadable(f"There is no /{first} command. Type / to see them all.")


def read_options(command: Json, text: str, names: Names) -> dict[str, str | bool]:
    """Values come in order, a word each with the rest for the last, or as `name: value`."""
    options = {option["name"]: option for option in command["options"]}
    labels = "|".join(map(re.escape, options)) or "(?!)"
    bare, *labelled = re.split(rf"(?:^|\s)({labels}):", text)
    given = dict(zip(labelled[::2], labelled[1::2], strict=True))
    unfilled = [name for name in options if name not in given]
    if bare.strip() and not unfilled:
        raise Unreadable(usage(command))
    given.update(zip(unfilled, bare.split(maxsplit=len(unfilled) - 1), strict=False))
    return {name: _value(options[name], typed.strip(), names) for name, typed in given.items()}


def usage(command: Json) -> str:
    parts = [f"/{command['invocation']}"]
    for option in command["options"]:
        what = " | ".join(choice["name"] for choice in option["choices"]) or option["name"]
        parts.append(f"<{what}>" if option["required"] else f"[{what}]")
    return f"Type it as: {' '.join(parts)}"


def _value(option: Json, typed: str, names: Names) -> str | bool:
    """What cannot be matched is left as typed, for SimCord to refuse."""
    lowered = typed.lower()
    if choices := option["choices"]:
        exact = [c for c in choices if lowered in (c["name"].lower(), str(c["value"]).lower())]
        found = exact or [choice for choice in choices if lowered in choice["name"].lower()]
        return str(found[0]["value"]) if len(found) == 1 else typed
    if option["type"] == "boolean":
        return _BOOLEANS.get(lowered, typed)
    return str(names.get(option["type"], {}).get(lowered.lstrip("@#"), typed))
