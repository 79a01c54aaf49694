"""The wizard: each kind of question is drawn once, for every game."""
