"""The only code that turns a layout into discord.py, and gets it to Discord."""
