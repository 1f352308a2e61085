"""Settings, timings and limits, as values that are passed in."""
