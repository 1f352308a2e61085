"""Makes the requests to Discord, through discord.py."""
