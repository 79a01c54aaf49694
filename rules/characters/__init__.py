"""What is done to a whole character, whatever the game: making, amending, exporting and importing it."""
