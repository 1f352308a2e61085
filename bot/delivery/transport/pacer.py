"""Decides whose message goes next when there are more than Discord's rate limit lets through."""

import asyncio
from collections.abc import Callable

_BURST = 3

Queue = dict[int, list[asyncio.Future[None]]]
"""Those who wait, by channel. Channels take turns, so that a busy one starves no other."""


class Pacer:
    def __init__(self, a_second: float, now: Callable[[], float]) -> None:
        self._gap, self._now = 1 / a_second, now
        self._next = float("-inf")
        self._urgent: Queue = {}
        self._routine: Queue = {}
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_busy(self) -> bool:
        return len(self._urgent) + len(self._routine) > _BURST

    async def turn(self, channel_id: int, *, urgent: bool) -> None:
        """Waits for a slot. An urgent message goes ahead of all routine ones."""
        slot = asyncio.get_running_loop().create_future()
        (self._urgent if urgent else self._routine).setdefault(channel_id, []).append(slot)
        if not self._timer:
            self._give_slots()
        await slot

    def stop(self) -> None:
        """Cancels all who wait. Their messages are sent after the restart."""
        for queue in (self._urgent, self._routine):
            while queue:
                for slot in queue.popitem()[1]:
                    slot.cancel()

    def _give_slots(self) -> None:
        self._timer = None
        while queue := self._urgent or self._routine:
            now = self._now()
            if self._next > now:
                loop = asyncio.get_running_loop()
                self._timer = loop.call_later(self._next - now, self._give_slots)
                return
            channel_id = next(iter(queue))
            waiting = queue.pop(channel_id)
            if not (slot := waiting.pop(0)).done():
                slot.set_result(None)
                self._next = max(self._next, now - _BURST * self._gap) + self._gap
            if waiting:
                queue[channel_id] = waiting
