-- Version 1. Ids of classes and pupils are random, so a search for one finds nothing else.

CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    guests_allowed INTEGER NOT NULL
);

CREATE TABLE pupils (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    picture TEXT NOT NULL,
    password TEXT NOT NULL,
    group_name TEXT NOT NULL,
    guest_since REAL,
    -- Where and how a roster listed the child, so that it still knows them after a rename or a move.
    listed_in TEXT NOT NULL,
    listed_as TEXT NOT NULL
);
CREATE INDEX pupils_by_class ON pupils (class_id);

CREATE TABLE tokens (
    digest TEXT PRIMARY KEY,
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    issued REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX tokens_by_pupil ON tokens (pupil_id);

CREATE TABLE answers (
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    id TEXT NOT NULL,
    fact TEXT NOT NULL,
    outcome TEXT NOT NULL,
    at REAL NOT NULL,
    activity TEXT NOT NULL,
    seconds REAL,
    slip TEXT,
    asked TEXT,
    given TEXT,
    UNIQUE (pupil_id, id)
);

-- `scope` is a pupil's id or a table's name. `players` lists the ids of the children in the game.
CREATE TABLE games (
    scope TEXT NOT NULL,
    key TEXT NOT NULL,
    players TEXT NOT NULL,
    saved TEXT NOT NULL,
    PRIMARY KEY (scope, key)
);

CREATE TABLE state (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (class_id, key)
);
