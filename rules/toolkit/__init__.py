"""Ready-made parts for a game's wizards and sheets."""
