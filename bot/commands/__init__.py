"""Slash commands, taps and autocomplete. They translate between Discord and the tables."""
