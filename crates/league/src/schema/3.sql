-- Why games have gone from the lists of players who did not leave them, as JSON.
CREATE TABLE lost_seats (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    time   INTEGER NOT NULL,
    json   TEXT NOT NULL
) STRICT;
CREATE INDEX lost_seats_by_player ON lost_seats (player, time);

-- Whether a daily hunt was finished under the rules of version 2, whose results stay.
ALTER TABLE dailies ADD COLUMN grandfathered INTEGER NOT NULL DEFAULT 0;
UPDATE dailies SET grandfathered = 1 WHERE (SELECT ended FROM games WHERE number = game) NOT NULL;

-- What tells this league's backups from another's. Its first game gives an older league the same id as its backups.
CREATE TABLE identity (id TEXT NOT NULL) STRICT;
INSERT INTO identity VALUES (coalesce(
    (SELECT id || '/' || started FROM games ORDER BY origin = 'record', number LIMIT 1),
    lower(hex(randomblob(16)))
));

-- The order in which players were last renamed, by which a server follows what other programs do.
CREATE TABLE renames (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE
) STRICT;

-- The code of the language that a player has chosen.
ALTER TABLE players ADD COLUMN language TEXT;

CREATE INDEX dailies_by_date ON dailies (date);
