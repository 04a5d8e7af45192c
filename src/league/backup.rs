//! Backing a league up into one file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::copying;
use super::error::LeagueError;
use super::files::{self, JOURNAL, SHM, WAL};
use super::schema::APPLICATION_ID;
use super::store::League;

/// How every SQLite file starts.
const SIGNATURE: &[u8] = b"SQLite format 3\0";
/// Where in the file its application's id is.
const APPLICATION_OFFSET: usize = 68;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no league in {} to back up: --data names another folder", .0.display())]
    NoLeague(PathBuf),
    #[error("{} is one of the league's own files: give the backup another name", .0.display())]
    OwnFile(PathBuf),
    #[error("{} is a folder: give the backup a file's name, such as {}", .0.display(), .0.join("backup.sqlite").display())]
    Folder(PathBuf),
    #[error("{} is not an earlier backup, and has been left as it is: give the backup another name", .0.display())]
    NotABackup(PathBuf),
    #[error("cannot write {}: {cause}. Give the backup another place", path.display())]
    Unwritable { path: PathBuf, cause: String },
    #[error(transparent)]
    League(#[from] LeagueError),
}

/// Copies the league in a folder, while any games go on. An earlier backup is replaced only by a sound one.
pub fn back_up(folder: &Path, file: &Path) -> Result<(), BackupError> {
    let source = files::league_file(folder);
    if !source.try_exists().unwrap_or(true) {
        return Err(BackupError::NoLeague(folder.to_owned()));
    }
    // This comes first, since closing a file drops all of a program's locks on it.
    check_replaceable(file, &source)?;
    let league = League::open_to_read(folder)?;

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
    staged
        .persist(&destination)
        .map_err(io::Error::from)
        .and_then(|()| files::sync_folder(files::folder_of(&destination)))
        .map_err(|error| unwritable(error.to_string()))
}

fn check_replaceable(file: &Path, league: &Path) -> Result<(), BackupError> {
    let own_files = ["", WAL, SHM, JOURNAL].map(|suffix| files::beside(league, suffix));
    if own_files.contains(&files::resolved(file)) {
        return Err(BackupError::OwnFile(file.to_owned()));
    }
    if file.is_dir() {
        return Err(BackupError::Folder(file.to_owned()));
    }
    // A file with a WAL is a league that is being played in, and the WAL would be replayed onto its replacement.
    let has_wal = files::beside(file, WAL).exists();
    if has_wal || (file.exists() && !starts_as_a_league(file)) {
        return Err(BackupError::NotABackup(file.to_owned()));
    }
    Ok(())
}

fn starts_as_a_league(file: &Path) -> bool {
    let mut header = [0; APPLICATION_OFFSET + size_of::<u32>()];
    let mut read = || File::open(file)?.read_exact(&mut header);
    file.is_file()
        && read().is_ok()
        && header.starts_with(SIGNATURE)
        && header.ends_with(&APPLICATION_ID.to_be_bytes())
}
