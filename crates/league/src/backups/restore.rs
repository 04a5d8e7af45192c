//! Putting a backup in a league's place.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use battleship_language::{Phrase, phrase, t};
use battleship_protocol::messages::Explain;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Connection;

use super::copying;
use super::staging::StagedFile;
use crate::error::{LeagueError, QueryError, is_busy, shows_damage};
use crate::files::{self, FolderLock, JOURNAL, SHM, WAL};
use crate::schema;

/// Long enough for a command that only looks at the league to finish.
const IN_USE_WAIT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
#[error("{}", self.explain())]
pub enum RestoreError {
    Unfit { path: PathBuf, cause: String },
    InUse(PathBuf),
    HalfDone { kept: PathBuf, cause: io::Error },
    League(LeagueError),
}

impl Explain for RestoreError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Unfit { path, cause } => phrase!("restore-unfit", file = path.display(), cause),
            Self::InUse(file) => phrase!("restore-in-use", file = file.display()),
            Self::HalfDone { cause, kept } => phrase!(
                "restore-unfinished",
                cause = cause.to_string(),
                kept = kept.display()
            ),
            Self::League(error) => phrase!("restore-failed", cause = error.explain()),
        }
    }
}

/// Makes a backup the league of a folder. Gives the name under which the league that was there is kept, if one was.
///
/// At every instant, the folder holds the whole of the old league or the whole of the new.
pub fn restore(folder: &Path, file: &Path) -> Result<Option<PathBuf>, RestoreError> {
    let staged = stage(file, folder)?;
    let path = files::resolved(&files::league_file(folder));
    let unavailable = |error| RestoreError::League(LeagueError::unavailable(&path, error));

    let _restoring = FolderLock::wait_for(&path);
    if !path.try_exists().map_err(unavailable)? {
        return move_in(staged, &path).map(|()| None).map_err(unavailable);
    }
    // Closing any handle on a file drops the program's locks on it, so this one outlives the connection.
    let mut old_file = File::open(&path).map_err(unavailable)?;
    let alone = check_unused(&path)?;
    let kept = keep_copy(&mut old_file, &path).map_err(unavailable)?;
    let replace = || {
        if let Some(db) = &alone {
            empty_wal(db)?;
        }
        // Windows replaces no file that is open, which keeps other programs out just as well.
        let _held = cfg!(unix).then_some((alone, old_file));
        move_in(staged, &path)
    };
    match replace() {
        Ok(()) => Ok(Some(kept)),
        Err(cause) => Err(RestoreError::HalfDone { kept, cause }),
    }
}

/// Checks the backup by way of a copy, which is left beside the league.
fn stage(file: &Path, folder: &Path) -> Result<StagedFile, RestoreError> {
    let unfit = |cause: &str| RestoreError::Unfit {
        path: file.to_owned(),
        cause: cause.to_owned(),
    };
    let explained = |error| match error {
        LeagueError::Damaged { cause, .. } => unfit(&t!("restore-unsound", cause)),
        LeagueError::Newer(_) => unfit(&t!("restore-too-new")),
        error => RestoreError::League(error),
    };
    let league = files::league_file(folder);
    match fs::metadata(file) {
        Err(error) => return Err(unfit(&error.to_string())),
        Ok(found) if !found.is_file() => return Err(unfit(&t!("restore-not-a-file"))),
        Ok(_) if files::resolved(file) == files::resolved(&league) => {
            return Err(unfit(&t!("restore-itself")));
        }
        Ok(_) => {}
    }
    let backup = open_backup(file).map_err(|error| explained(error.in_file(file)))?;
    files::create_private(folder)
        .map_err(|error| RestoreError::League(LeagueError::unavailable(&league, error)))?;
    copying::stage(&backup, file, &files::resolved(&league)).map_err(explained)
}

/// What is plainly not a league is refused before it is copied.
fn open_backup(file: &Path) -> Result<Connection, QueryError> {
    let db = copying::open_source(file)?;
    schema::version(&db, file)?;
    Ok(db)
}

/// Gives the connection that keeps other programs out, if there is a league that any could open.
pub(crate) fn check_unused(path: &Path) -> Result<Option<Connection>, RestoreError> {
    // SQLite would delete the WAL of an empty file.
    if !files::has_content(path) {
        return Ok(None);
    }
    match files::shut_others_out(path, IN_USE_WAIT) {
        Ok(db) => Ok(Some(db)),
        Err(error) if is_busy(&error) => Err(RestoreError::InUse(path.to_owned())),
        // Where there is a WAL, as there is for a league in use, SQLite locks the file before it reads any of it.
        Err(error) if shows_damage(&error) => Ok(None),
        Err(error) => Err(RestoreError::League(LeagueError::unavailable(path, error))),
    }
}

/// Copies the league byte for byte, since it may be damaged. Its WAL is copied first, so the copy is never without it.
fn keep_copy(file: &mut File, path: &Path) -> io::Result<PathBuf> {
    let kept = unused_name(path);
    for suffix in [WAL, JOURNAL] {
        let original = files::beside(path, suffix);
        if files::has_content(&original) {
            copy_to(&mut File::open(original)?, &files::beside(&kept, suffix))?;
        }
    }
    copy_to(file, &kept)?;
    Ok(kept)
}

fn copy_to(original: &mut File, destination: &Path) -> io::Result<()> {
    let staged = StagedFile::beside(destination)?;
    io::copy(original, &mut File::create(&staged.path)?)?;
    staged.persist(destination)
}

/// Moves the latest commits into the league's own file, so that it is whole without its WAL.
pub(crate) fn empty_wal(alone: &Connection) -> io::Result<()> {
    match alone.execute_batch("COMMIT; PRAGMA fullfsync = ON; PRAGMA wal_checkpoint(TRUNCATE)") {
        Err(error) if !shows_damage(&error) => Err(io::Error::other(error)),
        _ => Ok(()),
    }
}

fn unused_name(league: &Path) -> PathBuf {
    let now = Timestamp::now().to_zoned_datetime(TimeZone::system());
    let today = now.strftime("%F").to_string();
    let mut number = 1;
    loop {
        let name = league.with_file_name(format!("replaced-{today}-{number}.sqlite"));
        if !name.exists() && !files::beside(&name, WAL).exists() {
            return name;
        }
        number += 1;
    }
}

/// The old league's WAL is gone for good before the new one has the name, or it would be replayed onto it.
fn move_in(staged: StagedFile, path: &Path) -> io::Result<()> {
    for suffix in [WAL, SHM, JOURNAL] {
        let stale = files::beside(path, suffix);
        if stale.try_exists()? {
            fs::remove_file(stale)?;
        }
    }
    files::sync_folder(files::folder_of(path))?;
    staged.persist(path)
}
