"""The games, in plain Python: no Discord, no storage, no clock and no global randomness."""
