"""Measures the real bot against a do-nothing one: python -m tests.tools.benchmark [PART ...]

speed      first responses, one action at a time, and the sustained rate
tables     100, 500 and 1,000 busy tables. `tables:300:20` is 300 of them for 20 seconds
history    start-up, a move and the leaderboard, after 10,000 games and after 100,000
computers  how long computers think
games      memory over many games

The bot is the real `run` in a process of its own, with SQLite on the disk, talking to the loopback.
Each part's module gives its method.
"""
