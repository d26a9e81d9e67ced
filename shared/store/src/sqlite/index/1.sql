CREATE TABLE passages (
    id INTEGER PRIMARY KEY,
    tenant TEXT NOT NULL,
    revision TEXT NOT NULL,
    number INTEGER NOT NULL,
    embedder TEXT,
    UNIQUE (tenant, revision, number)
) STRICT;

-- Texts and vectors stand apart, so that a filter or a scan reads only what it needs.
CREATE TABLE texts (id INTEGER PRIMARY KEY, passage TEXT NOT NULL) STRICT;
CREATE TABLE vectors (id INTEGER PRIMARY KEY, scale REAL NOT NULL, bytes BLOB NOT NULL) STRICT;

-- The terms come ready made, and the ascii tokenizer only parts them at the spaces.
CREATE VIRTUAL TABLE terms USING fts5(joined, tokenize = 'ascii');

CREATE TRIGGER remove_passage AFTER DELETE ON passages BEGIN
    DELETE FROM texts WHERE id = old.id;
    DELETE FROM vectors WHERE id = old.id;
    DELETE FROM terms WHERE rowid = old.id;
END;
