"""What `/fish-admin` shows."""
