-- A name has a hash of the bytes in it, so a row never changes. Models, saves and reports all refer to these.
CREATE TABLE pictures (
    name  TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
) STRICT;
