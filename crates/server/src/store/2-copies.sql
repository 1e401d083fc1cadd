CREATE TABLE copies (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    -- The whole text of the game that it was copied from. Null for an upload or an expansion.
    original TEXT,
    revision INTEGER NOT NULL,
    updated  INTEGER NOT NULL
) STRICT;

-- A copy's latest version is its draft, and its latest playable one is what games start from.
CREATE TABLE versions (
    copy_id  TEXT NOT NULL REFERENCES copies ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    text     TEXT NOT NULL,
    -- A JSON map from each name that its `extends` reaches to the text that was found then.
    bases    TEXT NOT NULL,
    playable INTEGER NOT NULL,
    -- Until this time, the next save may take its place.
    open_until INTEGER NOT NULL,
    saved    INTEGER NOT NULL,
    PRIMARY KEY (copy_id, number)
) STRICT;
