"""What a person plays alone: the lesson, solo games, the daily deal and reviews."""
