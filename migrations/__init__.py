"""Numbered SQL scripts, applied in order."""
