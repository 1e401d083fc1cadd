-- The name that the host has given the table, if any.
ALTER TABLE tables ADD COLUMN title TEXT;
ALTER TABLE tables ADD COLUMN host_name TEXT NOT NULL DEFAULT 'Host';
-- A JSON list: for each seat from the first, who holds it and whether a guest may take it.
ALTER TABLE tables ADD COLUMN chairs TEXT NOT NULL DEFAULT '[]';
-- The latest version that was not reached by adding a moment.
ALTER TABLE tables ADD COLUMN rewound INTEGER NOT NULL DEFAULT 0;
-- How many choices in a row bots have made.
ALTER TABLE tables ADD COLUMN bot_run INTEGER NOT NULL DEFAULT 0;

-- A guest's id, or 0 for the host.
ALTER TABLE moments ADD COLUMN chooser INTEGER NOT NULL DEFAULT 0;

CREATE TABLE guests (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    name     TEXT NOT NULL
) STRICT;

CREATE TABLE chat (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    name     TEXT NOT NULL,
    text     TEXT NOT NULL
) STRICT;

-- With a guest, it is that guest's key; with only a table, its invitation; with neither, the host's.
CREATE TABLE keys (
    sha256   BLOB PRIMARY KEY,
    table_id TEXT REFERENCES tables ON DELETE CASCADE,
    guest    INTEGER REFERENCES guests ON DELETE CASCADE
) STRICT;

CREATE INDEX guests_by_table ON guests (table_id);
CREATE INDEX chat_by_table ON chat (table_id);
CREATE INDEX keys_by_table ON keys (table_id);
CREATE INDEX keys_by_guest ON keys (guest);

-- Its one row says whether the server opens itself to the local network when it starts.
CREATE TABLE door (is_open INTEGER NOT NULL) STRICT;
INSERT INTO door VALUES (FALSE);
