"""Leaderboards, statistics and champions."""
