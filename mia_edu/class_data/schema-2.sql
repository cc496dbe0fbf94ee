-- What version 2 adds to schema.sql. A new file is made from both.

CREATE TABLE memberships (
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    UNIQUE (pupil_id, name)
);
INSERT INTO memberships SELECT id, group_name FROM pupils WHERE group_name != '';
-- Emptied and not dropped, which SQLite cannot do before 3.35.
UPDATE pupils SET group_name = '' WHERE group_name != '';

-- A child's copy of a printed sheet. One with no name on it gets its row when it is marked.
CREATE TABLE sheets (
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    code TEXT NOT NULL,
    pile TEXT NOT NULL,
    skill TEXT NOT NULL,
    title TEXT NOT NULL,
    questions TEXT NOT NULL,
    day TEXT NOT NULL,
    marks TEXT,
    -- How the ids of its answers begin. No two children's answers may share one.
    stem TEXT NOT NULL,
    UNIQUE (pupil_id, code)
);

CREATE TABLE notes (
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    id TEXT NOT NULL,
    day TEXT NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (pupil_id, id)
);
