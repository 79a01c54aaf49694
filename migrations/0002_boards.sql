-- A board is a message that a whole table shares. message_id is its newest copy, and NULL if that is gone.
CREATE TABLE boards (
    guild_id   INTEGER NOT NULL,
    id         INTEGER NOT NULL,
    table_id   INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    is_open    INTEGER NOT NULL,
    state      TEXT    NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE INDEX open_boards ON boards (guild_id, table_id, kind, id) WHERE is_open;
