"""Finished characters: finding them, who may touch them, and what is done to them in play."""
