"""Lobbies, seats, turns and clocks. A change is a pure function from one `Table` to the next."""
