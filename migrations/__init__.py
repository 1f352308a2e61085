"""Alembic migrations, run at start-up. A released one is never edited."""
