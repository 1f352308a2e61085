"""What waits: the open tables, their timers, and the computers that think for them."""
