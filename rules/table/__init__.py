"""What happens at a table, whatever the game: rolls, group rolls, fights and house rules."""
