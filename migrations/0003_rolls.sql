CREATE TABLE rolls (
    guild_id   INTEGER NOT NULL,
    id         INTEGER NOT NULL,
    table_id   INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    visibility TEXT    NOT NULL,
    who        TEXT    NOT NULL,
    what       TEXT    NOT NULL,
    outcome    TEXT    NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;

-- How often each face has come up, so that judging a table's dice never reads its whole log.
CREATE TABLE tallies (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    sides    INTEGER NOT NULL,
    face     INTEGER NOT NULL,
    count    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, table_id, sides, face)
) STRICT, WITHOUT ROWID;

-- Public rolls only: any other could be read from the tallies before and after it.
CREATE TRIGGER tally_faces AFTER INSERT ON rolls WHEN new.visibility = 'public' BEGIN
    INSERT INTO tallies
    SELECT new.guild_id, new.table_id, json_extract(value, '$[0]') AS sides, json_extract(value, '$[1]'), 1
    FROM json_each(new.outcome, '$.faces') WHERE sides IN (4, 6, 8, 10, 12, 20, 100)
    ON CONFLICT DO UPDATE SET count = count + 1;
END;
