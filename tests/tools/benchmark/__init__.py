"""Measures the real bot against a do-nothing one, and beside another checkout if one is given.

turns      the requests and the CPU that a tapped turn costs, at four seats and at ten
speed      first responses, one action at a time
tables     200 busy tables, and then 1,000. `tables:300:40` is 300 for 40 seconds
lag        how far the public table falls behind, by the number of tables. `lag:300` is one size
history    start-up, a move and the leaderboard, after 10,000 games and after 100,000
pages      every command and page, on a new server and after 100,000 games
backup     moves while a database of 100,000 games is copied
computers  how long computers think
games      memory over many games

The bot is the real `run` in a process of its own, with SQLite on the disk, talking to the loopback.
The first three parts also run the other checkout's bot, with the same Python, loopback and people,
and print its figures in a second column. Each part's module gives its method.
"""
