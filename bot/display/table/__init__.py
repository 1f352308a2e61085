"""A table in a channel: its lobby, live table, panels and result."""
