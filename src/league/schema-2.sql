-- What a name looks like, so that no new name looks like another. The migration fills it in.
ALTER TABLE players ADD COLUMN likeness TEXT;
CREATE INDEX players_by_likeness ON players (likeness);

-- When a browser made this player, for as long as they have neither played nor been given a link.
ALTER TABLE players ADD COLUMN visiting_since INTEGER;
CREATE INDEX players_visiting ON players (visiting_since) WHERE visiting_since NOT NULL;
CREATE TRIGGER visitor_plays AFTER INSERT ON seats BEGIN
    UPDATE players SET visiting_since = NULL WHERE id = new.player AND visiting_since NOT NULL;
END;
CREATE TRIGGER visitor_is_linked AFTER INSERT ON passes WHEN new.expires NOT NULL BEGIN
    UPDATE players SET visiting_since = NULL WHERE id = new.player;
END;

-- A number that grows whenever the standings change, whichever program changes them.
CREATE TABLE standings_edition (number INTEGER NOT NULL) STRICT;
INSERT INTO standings_edition VALUES (0);
CREATE TRIGGER result_added AFTER UPDATE OF counted ON seats WHEN new.counted OR old.counted BEGIN
    UPDATE standings_edition SET number = number + 1;
END;
CREATE TRIGGER result_removed AFTER DELETE ON seats WHEN old.counted BEGIN
    UPDATE standings_edition SET number = number + 1;
END;
CREATE TRIGGER player_renamed AFTER UPDATE OF name ON players WHEN new.visiting_since IS NULL BEGIN
    UPDATE standings_edition SET number = number + 1;
END;
