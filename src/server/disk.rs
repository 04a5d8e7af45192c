//! The league, for async code. One thread writes, and commits all the writes that are waiting at once.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{mpsc, oneshot};

use super::pool::Pool;
use super::refusal::Refusal;
use crate::league::{League, LeagueError};

const READERS: usize = 4;
const WRITES_WAITING: usize = 8192;
const WRITES_PER_COMMIT: usize = 512;

/// Does its part of a transaction, and gives what to do once that is committed.
type Write = Box<dyn FnOnce(&League) -> Box<dyn FnOnce()> + Send>;

pub struct Disk {
    writes: mpsc::Sender<Write>,
    readers: Arc<Mutex<Vec<League>>>,
    reading: Pool,
}

impl Disk {
    pub fn new(league: League, folder: &Path) -> Result<Self, LeagueError> {
        let readers = (0..READERS)
            .map(|_| League::open(folder))
            .collect::<Result<_, _>>()?;
        let (writes, mut waiting) = mpsc::channel::<Write>(WRITES_WAITING);
        std::thread::spawn(move || {
            let mut batch = Vec::new();
            while waiting.blocking_recv_many(&mut batch, WRITES_PER_COMMIT) > 0 {
                let writes = std::mem::take(&mut batch)
                    .into_iter()
                    .take_while(|_| league.in_transaction());
                match league.atomically(|| {
                    Ok::<Vec<_>, LeagueError>(writes.map(|write| write(&league)).collect())
                }) {
                    Ok(answers) => answers.into_iter().for_each(|answer| answer()),
                    // The answers have been dropped, which tells each writer that nothing was saved.
                    Err(error) => tracing::error!("{error}"),
                }
            }
        });
        Ok(Self {
            writes,
            readers: Arc::new(Mutex::new(readers)),
            reading: Pool::new(READERS, WRITES_WAITING),
        })
    }

    /// Returns once all of the work is on disk, or none of it is.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&League) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (answer, answered) = oneshot::channel();
        let write: Write = Box::new(move |league| {
            let result = league.atomically(|| work(league));
            Box::new(move || drop(answer.send(result)))
        });
        self.writes
            .try_send(write)
            .map_err(|_| Refusal::unsaved())?;
        answered.await.map_err(|_| Refusal::unsaved())?
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&League) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let readers = self.readers.clone();
        let read = move || {
            let idle = || readers.lock().unwrap_or_else(PoisonError::into_inner);
            let league = idle().pop().ok_or_else(Refusal::unsaved)?;
            let result = work(&league);
            idle().push(league);
            result
        };
        self.reading.run(read).await?
    }
}
