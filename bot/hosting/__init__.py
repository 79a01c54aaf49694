"""Keeping the bot running: starting and stopping, logs, health and backups."""
