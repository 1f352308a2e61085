"""Requests to Discord. Only this package uses discord.py's undocumented parts."""
