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

-- A banned player keeps their name and games, and cannot be signed in. An erased one is banned too, and has no more
-- than a number for a name, in their opponents' games.
ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;

-- The order in which players last lost a device, by which a server knows to close their sockets.
CREATE TABLE sign_outs (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE
) STRICT;

-- A recovery link is one that can be used again. Of a player's cookies, the oldest goes first.
ALTER TABLE passes ADD COLUMN reusable INTEGER NOT NULL DEFAULT 0;
ALTER TABLE passes ADD COLUMN issued INTEGER NOT NULL DEFAULT 0;
CREATE INDEX passes_by_expiry ON passes (expires) WHERE expires NOT NULL;

-- The links that admit newcomers to a site for friends only, by the SHA-256 of their secrets.
CREATE TABLE admissions (hash BLOB PRIMARY KEY, expires INTEGER NOT NULL, places INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- A link no longer makes a visitor a member for good, and one whose games have all gone is a visitor again.
DROP TRIGGER visitor_is_linked;
ALTER TABLE players ADD COLUMN came_as_visitor INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER visitor_has_no_games AFTER DELETE ON seats BEGIN
    UPDATE players SET visiting_since = unixepoch()
    WHERE id = old.player AND came_as_visitor AND NOT EXISTS (SELECT 1 FROM seats WHERE player = old.player);
END;

-- For clearing away abandoned games and their rules. Until this version nothing noted when a game was opened, so
-- none counts as abandoned from any earlier.
CREATE TABLE upgrade (time INTEGER NOT NULL) STRICT;
INSERT INTO upgrade VALUES (unixepoch());
CREATE INDEX games_by_rules ON games (rules);
CREATE INDEX seats_by_family ON seats (family);

-- Whether a table waits for whoever asks next to play anyone.
ALTER TABLE rooms ADD COLUMN seeking INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rooms_seeking ON rooms (id) WHERE seeking;

-- Each player's Glicko-2 rating under each rule set, as JSON.
CREATE TABLE ratings (
    family INTEGER NOT NULL REFERENCES rule_sets ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    json   TEXT NOT NULL,
    PRIMARY KEY (family, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_player ON ratings (player);

-- Where to push a player's turn to a device, as JSON. It lasts no longer than the device's cookie.
CREATE TABLE subscriptions (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    pass   BLOB NOT NULL REFERENCES passes ON DELETE CASCADE,
    json   TEXT NOT NULL,
    PRIMARY KEY (player, pass)
) STRICT, WITHOUT ROWID;
CREATE INDEX subscriptions_by_pass ON subscriptions (pass);
