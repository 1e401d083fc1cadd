-- A JSON list: for each seat from the first, the name of its bot, or null for a person.
ALTER TABLE tables ADD COLUMN bots TEXT NOT NULL DEFAULT '[]';
