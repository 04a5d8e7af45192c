//! Opening a league. Nothing is written until the file is known to be ours, and to look sound.

use std::error::Error;
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use rusqlite::config::DbConfig::{SQLITE_DBCONFIG_ENABLE_QPSG, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE};
use rusqlite::{Connection, MAIN_DB};

use crate::backups::{copying, staging};
use crate::connection::League;
use crate::error::{LeagueError, QueryError, is_busy};
use crate::files::{self, BUSY_WAIT, FolderLock, SHM, WAL};
use crate::{damage, schema};

/// A program that is turning WAL mode on can find the file busy without waiting for it.
const WAL_TRIES: u64 = 100;
/// `fullfsync` is for macOS, whose ordinary sync stops at the drive's cache. With its temporary files in memory, a
/// query needs no room on any disk.
const SETTINGS: &str =
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;
                        PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY";

impl League {
    /// Opens the league in a folder, creating or migrating it as needed.
    pub fn open(folder: &Path) -> Result<Self, LeagueError> {
        let path = files::league_file(folder);
        files::create_private(folder).map_err(|error| LeagueError::unavailable(&path, error))?;
        staging::remove_abandoned(folder);
        let opened = Self::open_by(connect, &path);
        if let Err(LeagueError::Unavailable { .. }) = opened {
            // Files that cannot be removed do no harm.
            let _ = remove_empty_wal(&path);
        }
        opened
    }

    /// Whether a folder has a league. One that cannot be looked into may have.
    pub fn exists(folder: &Path) -> bool {
        files::league_file(folder).try_exists().unwrap_or(true)
    }

    /// Opens a league to change what is in it. Where there is none, nothing is created, and this one is empty.
    pub fn open_existing(folder: &Path) -> Result<Self, LeagueError> {
        if Self::exists(folder) {
            Self::open(folder)
        } else {
            Self::in_memory()
        }
    }

    /// Opens a league that is only to be read, which a full or read-only disk does not prevent.
    pub fn open_to_read(folder: &Path) -> Result<Self, LeagueError> {
        match Self::open_existing(folder) {
            Err(LeagueError::Unavailable { .. }) => Self::open_copy(folder),
            opened => opened,
        }
    }

    /// The league as it is now, copied into memory and migrated there. No change to the copy reaches the disk.
    pub fn open_copy(folder: &Path) -> Result<Self, LeagueError> {
        Self::open_by(copy_into_memory, &files::league_file(folder))
    }

    /// An empty league, in memory.
    pub fn in_memory() -> Result<Self, LeagueError> {
        Self::open_by(|path| in_memory(None, path), Path::new(":memory:"))
    }

    fn open_by(
        open: fn(&Path) -> Result<Connection, QueryError>,
        path: &Path,
    ) -> Result<Self, LeagueError> {
        let _opening = FolderLock::wait_for(path);
        let db = open(path).map_err(|error| error.in_file(path))?;
        Ok(Self::new(db, path))
    }
}

fn connect(path: &Path) -> Result<Connection, QueryError> {
    let db = Connection::open(path)?;
    if db.is_readonly(MAIN_DB)? {
        return Err(LeagueError::unavailable(path, "it is read-only").into());
    }
    db.busy_timeout(BUSY_WAIT)?;
    // If the file is refused, closing it must not move a WAL that was left behind into it.
    let has_wal = files::has_content(&files::beside(path, WAL));
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_wal)?;
    db.execute_batch(SETTINGS)?;
    // Otherwise SQLite plans many a cached statement afresh for each new value that is bound to it.
    db.set_db_config(SQLITE_DBCONFIG_ENABLE_QPSG, true)?;

    let version = examine(&db, path)?;
    turn_wal_on(&db)?;
    if version < schema::LATEST {
        schema::migrate(&db, path)?;
    }
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(db)
}

/// A full disk stops an opening after it has made a WAL and an index, with nothing in them.
fn remove_empty_wal(path: &Path) -> Result<(), Box<dyn Error>> {
    let _tidying = FolderLock::wait_for(path);
    let wal = files::beside(path, WAL);
    if fs::metadata(&wal)?.len() == 0 {
        let _alone = files::shut_others_out(path, Duration::ZERO)?;
        // Another program may have written to it before it was shut out.
        if !files::has_content(&wal) {
            fs::remove_file(wal)?;
            fs::remove_file(files::beside(path, SHM))?;
        }
    }
    Ok(())
}

fn copy_into_memory(path: &Path) -> Result<Connection, QueryError> {
    let exists = path.try_exists();
    let exists = exists.map_err(|error| LeagueError::unavailable(path, error))?;
    let source = exists.then(|| copying::open_source(path)).transpose()?;
    in_memory(source.as_ref(), path)
}

fn in_memory(source: Option<&Connection>, path: &Path) -> Result<Connection, QueryError> {
    let mut db = Connection::open_in_memory()?;
    if let Some(source) = source {
        copying::copy(source, &mut db)?;
    }
    db.execute_batch(SETTINGS)?;
    if examine(&db, path)? < schema::LATEST {
        schema::migrate(&db, path)?;
    }
    Ok(db)
}

/// Gives the version. A league is migrated only once, so there is time to check all of it first.
fn examine(db: &Connection, path: &Path) -> Result<usize, QueryError> {
    // One transaction, so that every check sees the same moment.
    let _transaction = db.unchecked_transaction()?;
    let version = schema::version(db, path)?;
    damage::check_outline(db, version)?;
    if version < schema::LATEST {
        damage::check_contents(db)?;
    }
    Ok(version)
}

fn turn_wal_on(db: &Connection) -> rusqlite::Result<()> {
    let mut tries = 1;
    loop {
        match db.execute_batch("PRAGMA journal_mode = WAL") {
            Err(error) if is_busy(&error) && tries < WAL_TRIES => {
                thread::sleep(Duration::from_millis(tries));
                tries += 1;
            }
            done => return done,
        }
    }
}
