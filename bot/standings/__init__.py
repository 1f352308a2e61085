"""What finished games count for. Pure: nothing here stores, waits or speaks."""
