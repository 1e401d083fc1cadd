CREATE TABLE reports (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The key of the game or the copy that it was run from.
    game    TEXT NOT NULL,
    title   TEXT NOT NULL,
    -- The fingerprint of that game's model at the time, before any preset or change.
    model   TEXT NOT NULL,
    created INTEGER NOT NULL,
    partial INTEGER NOT NULL,
    -- Why it failed, if it did.
    problem TEXT,
    -- JSON: a list of the frozen models that it measured, and the lab's record.
    models  TEXT NOT NULL,
    record  TEXT NOT NULL
) STRICT;

CREATE INDEX reports_by_game ON reports (game);
