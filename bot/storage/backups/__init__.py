"""Backs up, restores and copies a database."""
