//! The league's database: opening it safely, and writing to it atomically.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use rusqlite::{Connection, ErrorCode, Params, Row, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::error::{LeagueError, QueryError, nonsense};

const FILE: &str = "league.sqlite";
/// As `schema-1.sql` sets it.
const APPLICATION_ID: i32 = 0x4253_4850;
/// Entry `n` takes the schema from version `n` to `n + 1`. Released entries never change.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("schema-1.sql")),
    M::up(include_str!("schema-2.sql")),
];
const BUSY_WAIT: Duration = Duration::from_secs(10);
/// Processes that create the file together can find it busy without waiting, or lose the race to migrate it.
const OPENING_TRIES: u64 = 100;
const CACHED_STATEMENTS: usize = 64;

/// The players and games of one data folder. Any number of processes may have it open.
pub struct League {
    db: Connection,
    path: PathBuf,
}

/// The statements that begin, commit and undo some work.
struct Bracket {
    begin: &'static str,
    commit: &'static str,
    undo: &'static str,
}

const TRANSACTION: Bracket = Bracket {
    begin: "BEGIN IMMEDIATE",
    commit: "COMMIT",
    undo: "ROLLBACK",
};
const SAVEPOINT: Bracket = Bracket {
    begin: "SAVEPOINT part",
    commit: "RELEASE part",
    undo: "ROLLBACK TO part; RELEASE part",
};

impl League {
    /// Opens the league in a folder, creating or migrating it as needed.
    pub fn open(folder: &Path) -> Result<Self, LeagueError> {
        let path = folder.join(FILE);
        if let Err(error) = create_private(folder) {
            let cause = error.to_string();
            return Err(LeagueError::Unavailable { path, cause });
        }
        let mut tries = 0;
        loop {
            let failure = match connect(&path) {
                Ok(db) => return Ok(Self { db, path }),
                Err(failure) => failure,
            };
            tries += 1;
            if !failure.may_be_a_race || tries == OPENING_TRIES {
                return Err(failure.error.in_file(&path));
            }
            thread::sleep(Duration::from_millis(tries));
        }
    }

    /// Runs `work` as one transaction, which is on disk when this returns. Inside another call it is a part of that
    /// one's transaction that can fail alone, which is how the server groups its commits.
    pub fn atomically<T, E: From<LeagueError>>(
        &self,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let bracket = if self.in_transaction() {
            SAVEPOINT
        } else {
            TRANSACTION
        };
        self.attempt(|| self.execute(bracket.begin, []))?;
        let result = work().and_then(|value| {
            self.attempt(|| self.execute(bracket.commit, []))?;
            Ok(value)
        });
        if result.is_err() && self.in_transaction() {
            self.attempt(|| Ok(self.db.execute_batch(bracket.undo)?))?;
        }
        result
    }

    /// Whether a call of [`League::atomically`] is under way. SQLite ends a whole transaction on some disk errors.
    pub fn in_transaction(&self) -> bool {
        !self.db.is_autocommit()
    }

    /// Runs some queries, and names the file in any error.
    pub(super) fn attempt<T>(
        &self,
        work: impl FnOnce() -> Result<T, QueryError>,
    ) -> Result<T, LeagueError> {
        work().map_err(|error| error.in_file(&self.path))
    }

    pub(super) fn write<T>(
        &self,
        work: impl FnOnce() -> Result<T, QueryError>,
    ) -> Result<T, LeagueError> {
        self.atomically(|| self.attempt(work))
    }

    /// Gives how many rows the statement changed.
    pub(super) fn execute(&self, sql: &str, values: impl Params) -> Result<usize, QueryError> {
        Ok(self.db.prepare_cached(sql)?.execute(values)?)
    }

    /// Gives the new row's id.
    pub(super) fn insert(&self, sql: &str, values: impl Params) -> Result<i64, QueryError> {
        Ok(self.db.prepare_cached(sql)?.insert(values)?)
    }

    pub(super) fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T, QueryError>,
    ) -> Result<Vec<T>, QueryError> {
        self.db
            .prepare_cached(sql)?
            .query_and_then(values, read)?
            .collect()
    }

    /// The row of a query that finds at most one.
    pub(super) fn row<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T, QueryError>,
    ) -> Result<Option<T>, QueryError> {
        Ok(self.rows(sql, values, read)?.pop())
    }

    /// The value of a query that finds at most one. A null is none.
    pub(super) fn value<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        values: impl Params,
    ) -> Result<Option<T>, QueryError> {
        Ok(self.row(sql, values, |row| Ok(row.get(0)?))?.flatten())
    }
}

struct OpeningFailure {
    error: QueryError,
    /// Whether another process that is opening the file could be the cause.
    may_be_a_race: bool,
}

impl From<rusqlite::Error> for OpeningFailure {
    fn from(error: rusqlite::Error) -> Self {
        Self {
            may_be_a_race: error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy),
            error: error.into(),
        }
    }
}

impl From<QueryError> for OpeningFailure {
    fn from(error: QueryError) -> Self {
        Self {
            error,
            may_be_a_race: false,
        }
    }
}

fn connect(path: &Path) -> Result<Connection, OpeningFailure> {
    let mut db = Connection::open(path)?;
    db.busy_timeout(BUSY_WAIT)?;
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    db.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);

    // Nothing is written until the file is known to be ours, and no newer than we are.
    let sql = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
    let (application, version, tables): (i32, u32, u32) =
        db.query_row(sql, [], |row| row.try_into())?;
    if application != APPLICATION_ID && tables > 0 {
        return Err(nonsense("it is not a battleship league").into());
    }
    if version as usize > MIGRATIONS.len() {
        return Err(QueryError::from(LeagueError::Newer(path.to_owned())).into());
    }

    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
    )?;
    if (version as usize) < MIGRATIONS.len() {
        migrate(&mut db)?;
    }
    Ok(db)
}

fn migrate(db: &mut Connection) -> Result<(), OpeningFailure> {
    match Migrations::from_slice(MIGRATIONS).to_latest(db) {
        Ok(()) => Ok(()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. })
            if err
                .sqlite_error_code()
                .is_some_and(|code| code != ErrorCode::Unknown) =>
        {
            Err(err.into())
        }
        // A table that is there already is damage, unless another process has only just made it.
        Err(_) => Err(OpeningFailure {
            error: nonsense("its tables are not those of its version"),
            may_be_a_race: true,
        }),
    }
}

/// The folder holds hidden fleets, so other users of the machine are kept out of a new one.
fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
