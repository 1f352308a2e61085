"""Everything that a player reads or types, by way of gettext catalogues."""
