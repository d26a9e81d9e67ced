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
-- Terms are searched in memory, and only kept here.
CREATE TABLE words (id INTEGER PRIMARY KEY, joined TEXT NOT NULL) STRICT;

CREATE TRIGGER remove_passage AFTER DELETE ON passages BEGIN
    DELETE FROM texts WHERE id = old.id;
    DELETE FROM vectors WHERE id = old.id;
    DELETE FROM words WHERE id = old.id;
END;

-- Each write draws a new stamp, by which any process sees that its copy of the revision is stale.
CREATE TABLE revisions (
    tenant TEXT NOT NULL,
    revision TEXT NOT NULL,
    stamp INTEGER NOT NULL,
    PRIMARY KEY (tenant, revision)
) STRICT, WITHOUT ROWID;
