"""Keeps the messages on Discord in step with the tables and nights."""
