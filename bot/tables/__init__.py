"""Lobbies, seats, turns and clocks, with no word of Discord.

A change is a pure function from one `Table` to the next. `Room` is the one door they go through.
"""
