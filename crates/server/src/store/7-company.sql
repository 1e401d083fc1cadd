-- The latest version at which anybody came to play other seats.
ALTER TABLE tables ADD COLUMN reseated INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET reseated = rewound;
-- JSON: the seats that have something to decide, and whether that is for the whole party.
ALTER TABLE tables ADD COLUMN waits TEXT;
-- The person who has told the bots to wait.
ALTER TABLE tables ADD COLUMN paused_by INTEGER;
-- JSON: who has asked whom to take back a choice, and at which version.
ALTER TABLE tables ADD COLUMN undo_request TEXT;
-- Its latest fork, at which its guests have places.
ALTER TABLE tables ADD COLUMN fork TEXT REFERENCES tables ON DELETE SET NULL;
CREATE INDEX tables_by_fork ON tables (fork);

-- The table's version once this moment was made.
ALTER TABLE moments ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
-- The choice made itself, so undo takes it back together with the one before.
ALTER TABLE moments ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;

-- Who this guest was at the table that this one follows. It is cleared when their link is replaced.
ALTER TABLE guests ADD COLUMN was INTEGER;
UPDATE guests SET was = (
    SELECT earlier.id FROM guests AS earlier JOIN tables ON tables.id = earlier.table_id
    WHERE tables.sequel = guests.table_id AND earlier.name = guests.name
) WHERE NOT EXISTS (SELECT 1 FROM keys WHERE keys.guest = guests.id);

-- The server wrote it, to tell of a change at the table.
ALTER TABLE chat ADD COLUMN is_news INTEGER NOT NULL DEFAULT 0;

-- JSON: what a list of games shows of its latest playable version.
ALTER TABLE copies ADD COLUMN listing TEXT;

-- A report that is older than the copy with its id was made from another game.
UPDATE reports SET game = 'former/' || game
WHERE created < (SELECT min(saved) FROM versions WHERE copy_id = game);

-- With these, a list of copies reads none of their texts.
CREATE INDEX versions_by_state ON versions (copy_id, playable);
CREATE INDEX copies_in_brief ON copies (updated, id, name, listing);
