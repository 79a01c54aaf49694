"""SQLite. Reads return rows as objects; writes return statements, to be committed together."""
