"""Running a wizard for a player: starting one, moving through it and finishing it."""
