"""What a table plays by: its packs and its house rules."""
