//! Backing a league up into one file.

use std::path::{Path, PathBuf};

use battleship_language::{Phrase, phrase};
use battleship_protocol::messages::Explain;
use rusqlite::{Connection, OptionalExtension};

use super::copying;
use crate::connection::League;
use crate::error::{LeagueError, QueryError, invalid_value};
use crate::files::{self, JOURNAL, SHM, WAL};
use crate::schema;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.explain())]
pub enum BackupError {
    NoLeague(PathBuf),
    OwnFile(PathBuf),
    Folder(PathBuf),
    NotABackup(PathBuf),
    OtherLeague { file: PathBuf, folder: PathBuf },
    Unwritable { path: PathBuf, cause: String },
    League(LeagueError),
}

impl Explain for BackupError {
    fn explain(&self) -> Phrase {
        match self {
            Self::NoLeague(folder) => phrase!("backup-no-league", folder = folder.display()),
            Self::OwnFile(file) => phrase!("backup-own-file", file = file.display()),
            Self::Folder(folder) => phrase!(
                "backup-folder",
                folder = folder.display(),
                example = folder.join("backup.sqlite").display()
            ),
            Self::NotABackup(file) => phrase!("backup-other-file", file = file.display()),
            Self::OtherLeague { file, folder } => phrase!(
                "backup-other-league",
                file = file.display(),
                folder = folder.display()
            ),
            Self::Unwritable { path, cause } => {
                phrase!("backup-unwritable", file = path.display(), cause)
            }
            Self::League(error) => error.explain(),
        }
    }
}

impl From<LeagueError> for BackupError {
    fn from(error: LeagueError) -> Self {
        Self::League(error)
    }
}

/// Copies the league in a folder while any games go on, and gives how many games the copy holds. An earlier backup is
/// replaced only by a sound one of the same league.
pub fn back_up(folder: &Path, file: &Path) -> Result<u32, BackupError> {
    let source = files::league_file(folder);
    if !League::exists(folder) {
        return Err(BackupError::NoLeague(folder.to_owned()));
    }
    // The earlier backup is checked first, since closing a file drops all of a program's locks on it.
    let earlier = league_backed_up_in(file, &source)?;
    let league = League::open_to_read(folder)?;
    if earlier.is_some() && earlier != league.attempt(|| identity(&league.db, &source))? {
        return Err(BackupError::OtherLeague {
            file: file.to_owned(),
            folder: folder.to_owned(),
        });
    }

    let unwritable = |cause: String| BackupError::Unwritable {
        path: file.to_owned(),
        cause,
    };
    let destination = files::resolved(file);
    let staged = match league.attempt(|| Ok(copying::stage(&league.db, &source, &destination)?)) {
        Ok(staged) => staged,
        Err(LeagueError::Unavailable { cause, .. }) => return Err(unwritable(cause)),
        Err(error) => return Err(error.into()),
    };
    let games = copying::open_source(&staged.path)
        .and_then(|copy| copy.query_row("SELECT count(*) FROM games", [], |row| row.get(0)))
        .map_err(|error| unwritable(error.to_string()))?;
    staged
        .persist(&destination)
        .map_err(|error| unwritable(error.to_string()))?;
    Ok(games)
}

/// The identity of the league whose backup a file is. Any other file that exists is refused.
fn league_backed_up_in(file: &Path, league: &Path) -> Result<Option<String>, BackupError> {
    let own_files = ["", WAL, SHM, JOURNAL].map(|suffix| files::beside(league, suffix));
    if own_files.contains(&files::resolved(file)) {
        return Err(BackupError::OwnFile(file.to_owned()));
    }
    if file.is_dir() {
        return Err(BackupError::Folder(file.to_owned()));
    }
    let not_a_backup = || BackupError::NotABackup(file.to_owned());
    // A file with a WAL is a league that is being played in, and the WAL would be replayed onto its replacement.
    if files::beside(file, WAL).exists() || (file.exists() && !file.is_file()) {
        return Err(not_a_backup());
    }
    if !file.exists() {
        return Ok(None);
    }
    let backup = copying::open_source(file).map_err(|_| not_a_backup())?;
    identity(&backup, file).map_err(|_| not_a_backup())
}

/// Before version 3, a league is known by its first game, as `schema-3.sql` has it. One with no games has no identity.
fn identity(db: &Connection, path: &Path) -> Result<Option<String>, QueryError> {
    let sql = match schema::version(db, path)? {
        0 => return Err(invalid_value("it is empty")),
        1 | 2 => {
            "SELECT id || '/' || started FROM games ORDER BY origin = 'record', number LIMIT 1"
        }
        _ => "SELECT id FROM identity",
    };
    Ok(db.query_row(sql, [], |row| row.get(0)).optional()?)
}
