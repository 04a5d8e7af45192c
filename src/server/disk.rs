//! The league, for async code. One thread writes, and commits all the writes that are waiting at once.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{mpsc, oneshot};

use super::pool::Pool;
use super::rejection::Rejection;
use crate::league::{League, LeagueError};

const READERS: usize = 4;
const WAITING: usize = 8192;
const WRITES_PER_COMMIT: usize = 512;

/// Tells a writer that their work is on disk. Dropping it tells them that it is not.
type Receipt = Box<dyn FnOnce()>;
/// One writer's part of a transaction.
type QueuedWrite = Box<dyn FnOnce(&League) -> Receipt + Send>;

pub struct Disk {
    writes: mpsc::Sender<QueuedWrite>,
    readers: Arc<Mutex<Vec<League>>>,
    reading: Pool,
}

impl Disk {
    pub fn new(league: League, folder: &Path) -> Result<Self, LeagueError> {
        let mut readers = Vec::new();
        for _ in 0..READERS {
            readers.push(League::open(folder)?);
        }
        let (writes, queue) = mpsc::channel(WAITING);
        std::thread::spawn(move || write_all(&league, queue));
        Ok(Self {
            writes,
            readers: Arc::new(Mutex::new(readers)),
            reading: Pool::new(READERS, WAITING),
        })
    }

    /// Returns once all of the work is on disk, or none of it is.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&League) -> Result<T, Rejection> + Send + 'static,
    ) -> Result<T, Rejection> {
        let (answer, answered) = oneshot::channel();
        let write: QueuedWrite = Box::new(move |league| {
            let result = league.atomically(|| work(league));
            Box::new(move || {
                let _writer_has_gone = answer.send(result);
            })
        });
        self.writes
            .try_send(write)
            .map_err(|_| Rejection::unsaved())?;
        answered.await.map_err(|_| Rejection::unsaved())?
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&League) -> Result<T, LeagueError> + Send + 'static,
    ) -> Result<T, Rejection> {
        let readers = self.readers.clone();
        let read = move || {
            let idle = || readers.lock().unwrap_or_else(PoisonError::into_inner);
            let league = idle().pop().ok_or_else(Rejection::unsaved)?;
            let result = work(&league);
            idle().push(league);
            Ok(result?)
        };
        self.reading.run(read).await?
    }
}

fn write_all(league: &League, mut queue: mpsc::Receiver<QueuedWrite>) {
    let mut batch = Vec::new();
    while queue.blocking_recv_many(&mut batch, WRITES_PER_COMMIT) > 0 {
        match commit(league, std::mem::take(&mut batch)) {
            Ok(receipts) => {
                for send in receipts {
                    send();
                }
            }
            Err(error) => tracing::error!("{error}"),
        }
    }
}

fn commit(league: &League, batch: Vec<QueuedWrite>) -> Result<Vec<Receipt>, LeagueError> {
    league.atomically(|| {
        let mut receipts = Vec::new();
        for write in batch {
            // Once SQLite has given the transaction up, a write would be committed alone, and then called lost.
            if !league.in_transaction() {
                break;
            }
            receipts.push(write(league));
        }
        Ok(receipts)
    })
}
