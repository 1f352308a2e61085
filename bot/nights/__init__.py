"""A game night as pure values: sign-up, seating, rounds and points."""
