//! The league's database: opening it safely, and writing to it atomically.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use battleship_rules::Name;
use rusqlite::{Connection, ErrorCode, OptionalExtension, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::{GameError, GameId};

const FILE: &str = "league.sqlite";
/// As `schema-1.sql` sets it.
const APPLICATION_ID: i32 = 0x4253_4850;
/// Entry `n` takes the schema from version `n` to `n + 1`. Released entries never change.
const MIGRATIONS: &[M] = &[M::up(include_str!("schema-1.sql"))];
const BUSY_WAIT: Duration = Duration::from_secs(10);

/// The players and games of one data folder. Any number of processes may have it open.
pub struct League {
    pub(super) db: Connection,
    path: PathBuf,
}

#[derive(Debug, thiserror::Error)]
pub enum LeagueError {
    #[error("{} is damaged ({cause}) and has been left as it is. Restore it from a backup, or move it away to start a new league", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} is from a newer version of battleship and has been left as it is. Upgrade, or use another folder with --data", .0.display())]
    Newer(PathBuf),
    /// The disk is full, read-only or otherwise out of reach.
    #[error("cannot use {}: {cause}", path.display())]
    Unavailable { path: PathBuf, cause: String },
    #[error("the name {0} is taken: names are unique, whatever their letter case")]
    NameTaken(Name),
    #[error("there is no player called \"{0}\"")]
    NoSuchPlayer(String),
    #[error(
        "{0} cannot be removed: a game keeps its players, and they have played {1}. Remove those games first"
    )]
    HasGames(Name, usize),
    #[error("{0} cannot be removed: they have a seat in a browser game that is about to start")]
    Seated(Name),
    #[error("there is no game \"{0}\": see `battleship games list`")]
    NoSuchGame(String),
    #[error("more than one game's id starts with \"{0}\": type more of it")]
    Ambiguous(String),
    #[error("game {0} has moved on in another window")]
    Stale(GameId),
    #[error(transparent)]
    Game(#[from] GameError),
}

/// What a statement can fail with, before the file's name is added.
pub(super) enum Fault {
    Sql(rusqlite::Error),
    /// Stored data does not make sense.
    Nonsense(String),
    League(LeagueError),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sql(error)
    }
}

impl From<LeagueError> for Fault {
    fn from(error: LeagueError) -> Self {
        Self::League(error)
    }
}

pub(super) fn nonsense(cause: impl ToString) -> Fault {
    Fault::Nonsense(cause.to_string())
}

impl Fault {
    fn at(self, path: &Path) -> LeagueError {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType,
        };
        let path = path.to_owned();
        match self {
            Self::League(error) => error,
            Self::Nonsense(cause) => LeagueError::Damaged { path, cause },
            Self::Sql(error) => match (error.sqlite_error_code(), &error) {
                (Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt), _)
                | (
                    _,
                    FromSqlConversionFailure(..)
                    | IntegralValueOutOfRange(..)
                    | InvalidColumnType(..),
                ) => LeagueError::Damaged {
                    path,
                    cause: error.to_string(),
                },
                _ => LeagueError::Unavailable {
                    path,
                    cause: error.to_string(),
                },
            },
        }
    }
}

impl League {
    /// Opens the league in a folder, creating or migrating it as needed.
    pub fn open(folder: &Path) -> Result<Self, LeagueError> {
        let path = folder.join(FILE);
        create_private(folder).map_err(|error| LeagueError::Unavailable {
            path: path.clone(),
            cause: error.to_string(),
        })?;
        // Processes that create the file together can find it busy without waiting, or lose the race to migrate it.
        let mut tries = 0;
        loop {
            match Self::connect(&path) {
                Ok(Some(db)) => return Ok(Self { db, path }),
                Ok(None) if tries < 100 => {}
                Err(Fault::Sql(e))
                    if tries < 100 && e.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {}
                Ok(None) => {
                    return Err(nonsense("its tables are not those of its version").at(&path));
                }
                Err(fault) => return Err(fault.at(&path)),
            }
            tries += 1;
            thread::sleep(Duration::from_millis(tries));
        }
    }

    /// Gives `None` when another process seems to have migrated the file first.
    fn connect(path: &Path) -> Result<Option<Connection>, Fault> {
        let mut db = Connection::open(path)?;
        db.busy_timeout(BUSY_WAIT)?;
        db.set_transaction_behavior(TransactionBehavior::Immediate);
        db.set_prepared_statement_cache_capacity(48);
        // Nothing is written until the file is known to be ours, and no newer than we are.
        let (application, version, tables): (i32, u32, u32) = db.query_row(
            "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )?;
        if application != APPLICATION_ID && tables > 0 {
            return Err(nonsense("it is not a battleship league"));
        } else if version as usize > MIGRATIONS.len() {
            return Err(LeagueError::Newer(path.to_owned()).into());
        }
        db.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
        )?;
        if (version as usize) < MIGRATIONS.len() {
            match Migrations::from_slice(MIGRATIONS).to_latest(&mut db) {
                Ok(()) => {}
                Err(rusqlite_migration::Error::RusqliteError { err, .. })
                    if err
                        .sqlite_error_code()
                        .is_some_and(|code| code != ErrorCode::Unknown) =>
                {
                    return Err(err.into());
                }
                Err(_) => return Ok(None),
            }
        }
        Ok(Some(db))
    }

    /// Runs `work` as one transaction, which is on disk when this returns. Inside another call it is a part of that
    /// one's transaction that can fail alone, which is how the server groups its commits.
    pub fn atomically<T, E: From<LeagueError>>(
        &self,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let [begin, commit, undo] = match self.db.is_autocommit() {
            true => ["BEGIN IMMEDIATE", "COMMIT", "ROLLBACK"],
            false => [
                "SAVEPOINT part",
                "RELEASE part",
                "ROLLBACK TO part; RELEASE part",
            ],
        };
        let run = |sql| self.attempt(|| Ok(self.db.prepare_cached(sql)?.execute([])?));
        run(begin)?;
        let result = work().and_then(|value| Ok(run(commit).map(|_| value)?));
        if result.is_err() && !self.db.is_autocommit() {
            self.attempt(|| Ok(self.db.execute_batch(undo)?))?;
        }
        result
    }

    /// Whether a call of [`League::atomically`] is under way. SQLite ends a whole transaction on some disk errors.
    pub fn in_transaction(&self) -> bool {
        !self.db.is_autocommit()
    }

    pub(super) fn attempt<T>(
        &self,
        work: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, LeagueError> {
        work().map_err(|fault| fault.at(&self.path))
    }

    pub(super) fn write<T>(
        &self,
        work: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, LeagueError> {
        self.atomically(|| self.attempt(work))
    }

    /// Something remembered from one run to the next.
    pub fn setting(&self, key: &str) -> Result<Option<String>, LeagueError> {
        let sql = "SELECT value FROM settings WHERE key = ?";
        self.attempt(|| Ok(self.db.query_row(sql, [key], |row| row.get(0)).optional()?))
    }

    pub fn set_setting(&self, key: &str, value: &str) -> Result<(), LeagueError> {
        self.write(|| {
            Ok(self
                .db
                .execute("REPLACE INTO settings VALUES (?, ?)", [key, value])
                .map(drop)?)
        })
    }
}

/// The folder holds hidden fleets, so other users of the machine are kept out of a new one.
fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
