"""The lesson, solo games, the daily deal and reviews."""
