"""Talking to Discord: who is asking, where each interaction goes, and how it is answered."""
