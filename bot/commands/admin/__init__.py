"""The `/fish-admin` commands."""
