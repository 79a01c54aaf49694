-- Every key starts with guild_id, so that nothing crosses guilds and a guild can be moved as a whole.

-- A table's id is its channel's, or 0 for the server's own table, which needs no row until it is changed.
CREATE TABLE tables (
    guild_id INTEGER NOT NULL,
    id       INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    settings TEXT    NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;

-- The record comes last, so that listing characters never reads it.
CREATE TABLE characters (
    guild_id   INTEGER NOT NULL,
    id         INTEGER NOT NULL,
    table_id   INTEGER NOT NULL,
    owner_id   INTEGER NOT NULL,
    system     TEXT    NOT NULL,
    name       TEXT    NOT NULL,
    is_npc     INTEGER NOT NULL,
    is_deleted INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    origin     TEXT    NOT NULL,
    record     TEXT    NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE INDEX characters_by_table ON characters (guild_id, table_id, is_deleted, owner_id, is_npc, id, system, name);

CREATE TABLE seats (
    guild_id     INTEGER NOT NULL,
    table_id     INTEGER NOT NULL,
    user_id      INTEGER NOT NULL,
    character_id INTEGER,
    is_absent    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, table_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE attempts (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    system   TEXT    NOT NULL,
    count    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, table_id, user_id, system)
) STRICT, WITHOUT ROWID;

-- character_id is the character being advanced or edited, and NULL for a new one.
CREATE TABLE drafts (
    guild_id     INTEGER NOT NULL,
    id           INTEGER NOT NULL,
    table_id     INTEGER NOT NULL,
    owner_id     INTEGER NOT NULL,
    system       TEXT    NOT NULL,
    character_id INTEGER,
    attempt      INTEGER NOT NULL,
    turn         INTEGER NOT NULL,
    draft        TEXT    NOT NULL,
    PRIMARY KEY (guild_id, id),
    FOREIGN KEY (guild_id, character_id) REFERENCES characters ON DELETE CASCADE
) STRICT;
CREATE UNIQUE INDEX drafts_by_player ON drafts (guild_id, table_id, owner_id, system) WHERE character_id IS NULL;
CREATE INDEX drafts_by_character ON drafts (guild_id, character_id);

-- changes holds the amounts that Undo takes back, and is NULL for what cannot be undone.
CREATE TABLE history (
    guild_id     INTEGER NOT NULL,
    character_id INTEGER NOT NULL,
    id           INTEGER NOT NULL,
    user_id      INTEGER NOT NULL,
    story        TEXT    NOT NULL,
    changes      TEXT,
    is_undone    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, character_id, id),
    FOREIGN KEY (guild_id, character_id) REFERENCES characters ON DELETE CASCADE
) STRICT;
CREATE INDEX history_to_undo ON history (guild_id, user_id, id) WHERE changes IS NOT NULL AND NOT is_undone;

-- A pack's text never changes: a new version is a new row. Tables list the packs that they use.
CREATE TABLE packs (
    guild_id INTEGER NOT NULL,
    id       INTEGER NOT NULL,
    text     TEXT    NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
