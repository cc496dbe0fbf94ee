-- What version 2 adds to schema.sql. A new file is made from both.

CREATE TABLE memberships (
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    UNIQUE (pupil_id, name)
);
INSERT INTO memberships SELECT id, group_name FROM pupils WHERE group_name != '';
-- Emptied and not dropped, which SQLite cannot do before 3.35.
UPDATE pupils SET group_name = '' WHERE group_name != '';
