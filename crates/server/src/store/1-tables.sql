-- Each is frozen and fully resolved, and shared by the tables that began with it.
CREATE TABLE models (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    json TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE tables (
    id      TEXT PRIMARY KEY,
    model   INTEGER NOT NULL REFERENCES models,
    name    TEXT NOT NULL,
    emblem  TEXT,
    players INTEGER NOT NULL,
    -- The number of its latest moment.
    moment  INTEGER NOT NULL,
    version INTEGER NOT NULL,
    -- A JSON list: for each seat, the version at which its question last changed.
    asked   TEXT NOT NULL,
    round   INTEGER NOT NULL,
    -- Null while the game is on.
    won     INTEGER,
    updated INTEGER NOT NULL
) STRICT;

-- Moment 0 is the start; each later one is a choice, with its events and the state after it.
CREATE TABLE moments (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    format   INTEGER NOT NULL,
    choice   TEXT,
    sealed   INTEGER NOT NULL,
    -- JSON, compressed with zlib.
    events   BLOB NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT;
