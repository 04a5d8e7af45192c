//! Putting a backup in a league's place.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Connection;
use tempfile::TempPath;

use super::error::{LeagueError, QueryError, is_busy, shows_damage};
use super::files::{self, FolderLock, JOURNAL, SHM, WAL};
use super::{copying, schema};

/// Long enough for a command that only looks at the league to finish.
const IN_USE_WAIT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("cannot restore {}: {cause}. Nothing has been changed", path.display())]
    Unfit { path: PathBuf, cause: String },
    #[error(
        "{} is in use, so nothing has been changed: quit every game and server that has it open, and try again",
        .0.display()
    )]
    InUse(PathBuf),
    #[error(
        "cannot put the backup in place: {cause}. The league that was there is kept as {}. \
         Restore either, once the disk works",
        kept.display()
    )]
    HalfDone { kept: PathBuf, cause: io::Error },
    #[error("{0}. Nothing has been changed")]
    League(LeagueError),
}

/// Makes a backup the league of a folder. Gives the name under which the league that was there is kept, if one was.
///
/// At every step that league is whole, under its own name or the new one.
pub fn restore(folder: &Path, file: &Path) -> Result<Option<PathBuf>, RestoreError> {
    let staged = stage(file, folder)?;
    let path = files::resolved(&files::league_file(folder));
    let unavailable = |error| RestoreError::League(LeagueError::unavailable(&path, error));

    let _restoring = FolderLock::wait_for(&path);
    // Windows renames no file that is open, which keeps other programs out just as well.
    let _alone = check_unused(&path)?.filter(|_| cfg!(unix));
    let kept = set_aside(&path).map_err(unavailable)?;
    match (move_in(staged, &path), kept) {
        (Ok(()), kept) => Ok(kept),
        (Err(cause), Some(kept)) => Err(RestoreError::HalfDone { kept, cause }),
        (Err(cause), None) => Err(unavailable(cause)),
    }
}

/// Checks the backup by way of a copy, which is left beside the league.
fn stage(file: &Path, folder: &Path) -> Result<TempPath, RestoreError> {
    let unfit = |cause: &str| RestoreError::Unfit {
        path: file.to_owned(),
        cause: cause.to_owned(),
    };
    let explained = |error| match error {
        LeagueError::Damaged { cause, .. } => unfit(&format!("it is not a sound backup ({cause})")),
        LeagueError::Newer(_) => {
            unfit("it is from a newer version of battleship, so upgrade first")
        }
        error => RestoreError::League(error),
    };
    let league = files::league_file(folder);
    match fs::metadata(file) {
        Err(error) => return Err(unfit(&error.to_string())),
        Ok(found) if !found.is_file() => return Err(unfit("it is not a file")),
        Ok(_) if files::resolved(file) == files::resolved(&league) => {
            return Err(unfit("it is the league itself"));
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
fn check_unused(path: &Path) -> Result<Option<Connection>, RestoreError> {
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

/// Gives the league a new name, if there is one. Its WAL is copied first, so that it is never without it.
fn set_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    if !path.try_exists()? {
        return Ok(None);
    }
    let kept = unused_name(path);
    for suffix in [WAL, JOURNAL] {
        let original = files::beside(path, suffix);
        if files::has_content(&original) {
            let copy = files::beside(&kept, suffix);
            fs::copy(original, &copy)?;
            files::sync_file(&copy)?;
        }
    }
    files::sync_folder(files::folder_of(path))?;
    fs::rename(path, &kept)?;
    Ok(Some(kept))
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
fn move_in(staged: TempPath, path: &Path) -> io::Result<()> {
    let folder = files::folder_of(path);
    files::sync_folder(folder)?;
    for suffix in [WAL, SHM, JOURNAL] {
        let stale = files::beside(path, suffix);
        if stale.try_exists()? {
            fs::remove_file(stale)?;
        }
    }
    files::sync_folder(folder)?;
    staged.persist(path)?;
    files::sync_folder(folder)
}
