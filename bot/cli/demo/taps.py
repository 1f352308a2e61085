"""Sends the tap that the visitor meant, though the bot has changed the message since.

SimCord names a control by its place in the message, which an edit may have given to another.
Discord sends the control's custom id as it was on screen, and lets the bot judge.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from simcord.backend.access import can_access_message
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.enums import ComponentType
from simcord.preview._pages import _Page

_REVISIONS_KEPT = 20
_PLAIN = (ComponentType.BUTTON, ComponentType.STRING_SELECT)

Controls = dict[str, Mapping[str, Any]]


class Shown:
    """The buttons and menus in each page's last few revisions."""

    def __init__(self) -> None:
        self._pages: dict[str, dict[int, Controls]] = {}
        self._picks: Counter[str] = Counter()

    def remember(self, page: _Page) -> None:
        revisions = self._pages.setdefault(page.id, {})
        controls = [
            part
            for message in page.snapshot["messages"].values()
            for part in walk_components(message["components"])
            if part["type"] in _PLAIN and part.get("custom_id") and not part.get("disabled")
        ]
        for control in controls:
            if control["type"] == ComponentType.STRING_SELECT:
                # Under the same key, a menu would keep its last pick and ignore a repeat of it.
                version = hash(
                    (self._picks[page.id], control["custom_id"], str(control["options"]))
                )
                control["control_key"] += f".{abs(version)}"
        revisions[page.revision] = {control["control_key"]: control for control in controls}
        revisions.pop(page.revision - _REVISIONS_KEPT, None)

    def forget(self, page_id: str) -> None:
        self._pages.pop(page_id, None)
        self._picks.pop(page_id, None)

    def aim(self, page: _Page, body: Mapping[str, Any]) -> dict[str, Any]:
        """What to add to an action: if it is a tap, its message and its interaction's data."""
        seen = self._pages[page.id].get(body.get("published_revision", 0), {})
        control = seen.get(str(body.get("control_key")))
        message = control and _message_with(page, str(body.get("target_id")), control["custom_id"])
        if not control or not message:
            return {"interaction": None}
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if "id" in control:
            data["id"] = control["id"]
        if control["type"] == ComponentType.STRING_SELECT:
            self._picks[page.id] += 1
            data["values"] = body.get("values", [])
        return {"target_id": str(message.id), "interaction": data}


def _message_with(page: _Page, message_id: str, custom_id: str) -> Message | None:
    """The tapped message, or the one with the same control that was posted in its place."""
    env = page.preview.env
    messages: dict[int, Message] = env.backend.messages.get(page.channel_id, {})
    tapped = [message for message in messages.values() if str(message.id) == message_id]
    alike = (
        message
        for message in reversed(messages.values())
        if any(part.get("custom_id") == custom_id for part in walk_components(message.components))
    )
    for message in tapped or alike:
        if can_access_message(env, page.channel_id, message, page.viewer):
            return message
    return None
