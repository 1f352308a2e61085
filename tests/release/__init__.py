"""What release 1 promised: its commands, its buttons, its database and its command line.

Release 1 itself wrote `database.sql`, and sent the messages in `channels.jsonl`, in March 2025 by
its clock. Never edit those files or the tests: a test that fails here means that an upgrade would
break somebody's game. Only `driver.py` follows the bot as it changes.

Each test that changes anything has a channel and people of its own, so they run in any order.
"""
