"""The one connection that writes, for each kind of database."""
