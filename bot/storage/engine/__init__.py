"""Opens, claims and migrates a database."""
