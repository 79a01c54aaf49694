-- Servers that the bot has been removed from, and since when, in Unix time.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    since    INTEGER NOT NULL
) STRICT;
