-- The table at which the same people went on to play again.
ALTER TABLE tables ADD COLUMN sequel TEXT REFERENCES tables ON DELETE SET NULL;
CREATE INDEX tables_by_sequel ON tables (sequel);
