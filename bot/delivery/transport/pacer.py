"""Decides whose message goes next when there are more than Discord's rate limit lets through."""

from collections.abc import Callable

from bot.running.runtime import Runtime

_BURST = 3

Queue = dict[int, list[Callable[[], None]]]
"""Those who wait, by channel. Channels take turns, so that a busy one starves no other."""


class Pacer:
    def __init__(self, a_second: float, runtime: Runtime) -> None:
        self._gap = 1 / a_second
        self._now, self._background = runtime.clock.steady, runtime.background
        self._next = 0.0
        """The steady time of the next free slot."""
        self._urgent: Queue = {}
        self._routine: Queue = {}

    @property
    def is_busy(self) -> bool:
        return len(self._urgent) + len(self._routine) > _BURST

    def queue(self, channel_id: int, send: Callable[[], None], *, urgent: bool) -> None:
        """Makes the call when it has a slot. An urgent one goes ahead of all routine ones."""
        is_first = not (self._urgent or self._routine)
        (self._urgent if urgent else self._routine).setdefault(channel_id, []).append(send)
        if is_first:
            self._give_slots()

    def _give_slots(self) -> None:
        while queue := self._urgent or self._routine:
            if (now := self._now()) < self._next:
                self._background.later(self, self._next - now, self._give_slots)
                return
            self._next = max(self._next, now - _BURST * self._gap) + self._gap
            channel_id = next(iter(queue))
            send, *others = queue.pop(channel_id)
            if others:
                queue[channel_id] = others
            send()
