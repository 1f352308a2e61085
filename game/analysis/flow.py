"""Maximum flow, and how far the flow along one edge can vary among the maximum flows."""

from collections import defaultdict
from collections.abc import Hashable

Node = Hashable


class Network:
    def __init__(self) -> None:
        self._room: defaultdict[Node, dict[Node, int]] = defaultdict(dict)
        """What more each edge could carry. The room on the way back is what it carries now."""

    def connect(self, start: Node, end: Node, capacity: int) -> None:
        self._room[start][end] = self._room[start].get(end, 0) + capacity
        self._room[end].setdefault(start, 0)

    def fill(self, source: Node, sink: Node) -> None:
        while self._push(source, sink, sum(self._room[source].values()), {source}):
            pass

    def least(self, start: Node, end: Node) -> int:
        self._divert(start, end)
        return self._room[end].get(start, 0)

    def most(self, start: Node, end: Node) -> int:
        self._divert(end, start)
        return self._room[end].get(start, 0)

    def _divert(self, start: Node, end: Node) -> None:
        """Sends all that it can of an edge's flow another way round."""
        if carried := self._room[end].get(start, 0):
            room, self._room[start][end] = self._room[start][end], 0
            while carried and (pushed := self._push(start, end, carried, {start})):
                carried, room = carried - pushed, room + pushed
            self._room[start][end], self._room[end][start] = room, carried

    def _push(self, start: Node, end: Node, most: int, seen: set[Node]) -> int:
        """Sends up to `most` along any one path with room, and gives how much went."""
        if start == end:
            return most
        edges = self._room[start]
        for step in (end,) if edges.get(end) else edges:
            if edges[step] and step not in seen:
                seen.add(step)
                if pushed := self._push(step, end, min(most, edges[step]), seen):
                    edges[step] -= pushed
                    self._room[step][start] += pushed
                    return pushed
        return 0
