"""The commands. Every module here is loaded as a discord.py extension."""
