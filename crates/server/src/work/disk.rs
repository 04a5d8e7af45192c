//! The league, for async code. One thread writes, and commits all the writes that are waiting at once.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use battleship_league::League;
use battleship_protocol::wire::Code;
use battleship_service::store;
use tokio::sync::{mpsc, oneshot};

use crate::error::ApiError;
use crate::visitors::client_id::ClientId;
use crate::work::{Pool, Urgency};

const READERS: usize = 4;
const WRITES_WAITING: usize = 8192;
const WRITES_PER_COMMIT: usize = 512;

/// Tells a writer that their work is on disk. Dropping it tells them that it is not.
type OnCommit = Box<dyn FnOnce()>;
/// One writer's part of a transaction.
type QueuedWrite = Box<dyn FnOnce(&League) -> OnCommit + Send>;

pub struct Disk {
    writes: mpsc::Sender<QueuedWrite>,
    pub readers: Pool<League>,
    /// For reads whose time grows with the size of the league.
    pub slow_reader: Pool<League>,
    /// Set when a write fails, until the clocks have been given the lost time back.
    is_in_outage: AtomicBool,
}

/// The threads that have the league open.
pub struct DiskThreads(Vec<JoinHandle<()>>);

impl Disk {
    pub fn open(folder: &Path) -> anyhow::Result<(Self, DiskThreads)> {
        let mut connections = Vec::new();
        for _ in 0..READERS {
            connections.push(League::open(folder)?);
        }
        let (readers, mut threads) = Pool::start(connections, Urgency::Play)?;
        // The slow reader keeps a normal priority, since it shares a lock in SQLite that the writer would wait for.
        let (slow_reader, slow_threads) = Pool::start(vec![League::open(folder)?], Urgency::Play)?;
        threads.extend(slow_threads);

        let league = League::open(folder)?;
        let (writes, queue) = mpsc::channel(WRITES_WAITING);
        threads.push(thread::Builder::new().spawn(move || write_all(&league, queue))?);
        let disk = Self {
            writes,
            readers,
            slow_reader,
            is_in_outage: AtomicBool::new(false),
        };
        Ok((disk, DiskThreads(threads)))
    }

    /// Returns once all of the work is on disk, or none of it is.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&League) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (answer, answered) = oneshot::channel();
        let write: QueuedWrite = Box::new(move |league| {
            let result = league.atomically(|| work(league));
            Box::new(move || {
                // The caller may have gone.
                let _ = answer.send(result);
            })
        });
        let queued = self.writes.send(write).await;
        queued.map_err(|_| ApiError::unsaved())?;
        let written = answered.await.unwrap_or_else(|_| Err(ApiError::unsaved()));
        if written
            .as_ref()
            .is_err_and(|error| error.code() == Code::Unavailable)
        {
            self.note_outage();
        }
        written
    }

    pub fn is_in_outage(&self) -> bool {
        self.is_in_outage.load(Ordering::SeqCst)
    }

    pub fn note_outage(&self) {
        self.is_in_outage.store(true, Ordering::SeqCst);
    }

    pub fn end_outage(&self) {
        self.is_in_outage.store(false, Ordering::SeqCst);
    }

    /// Writes what could be worked out again, if there is room in the queue, and does not wait for it.
    pub fn keep(&self, work: impl FnOnce(&League) -> store::Result<()> + Send + 'static) {
        // What is not kept can be worked out again.
        let _ = self.writes.try_send(Box::new(move |league| {
            let _ = work(league);
            Box::new(|| ())
        }));
    }

    pub async fn read<T: Send + 'static>(
        &self,
        client_id: ClientId,
        work: impl FnOnce(&League) -> battleship_service::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        Ok(self.readers.run(client_id, work).await??)
    }
}

impl DiskThreads {
    /// Waits for the last writes, and for each thread to close the league. The [`Disk`] must have been dropped.
    pub fn finish(self) {
        for thread in self.0 {
            let _ = thread.join();
        }
    }
}

fn write_all(league: &League, mut queue: mpsc::Receiver<QueuedWrite>) {
    let mut batch = Vec::new();
    while queue.blocking_recv_many(&mut batch, WRITES_PER_COMMIT) > 0 {
        // A failure has been logged. It drops every callback, which tells the writers that nothing was saved.
        let on_commit = commit(league, std::mem::take(&mut batch));
        for send in on_commit.unwrap_or_default() {
            send();
        }
    }
}

fn commit(league: &League, batch: Vec<QueuedWrite>) -> Result<Vec<OnCommit>, ApiError> {
    league.atomically(|| {
        let mut on_commit = Vec::new();
        for write in batch {
            // Once SQLite has given the transaction up, a write would be committed alone, and then called lost.
            if !league.in_transaction() {
                break;
            }
            // A panic may leave half of a write behind, so the whole transaction is undone.
            let notify = catch_unwind(AssertUnwindSafe(|| write(league)));
            on_commit.push(notify.map_err(|_| ApiError::unsaved())?);
        }
        Ok(on_commit)
    })
}

#[cfg(test)]
mod tests {
    use std::panic::resume_unwind;

    use battleship_service::store::PlayerStore;

    use super::*;

    #[tokio::test]
    async fn a_panic_loses_no_connection_and_writes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (disk, _threads) = Disk::open(folder.path()).unwrap();
        for _ in 0..2 * READERS {
            let read = disk.read::<()>(ClientId::SERVER, |_| resume_unwind(Box::new(())));
            assert!(read.await.is_err());
        }
        let half_done = disk.write::<()>(|league| {
            league.add_player(&"Ada".parse().unwrap())?;
            resume_unwind(Box::new(()))
        });
        assert!(half_done.await.is_err());

        disk.write(|league| Ok(league.add_player(&"Bo".parse().unwrap())?))
            .await
            .unwrap();
        let members = disk
            .read(ClientId::SERVER, |league| Ok(league.players()?))
            .await
            .unwrap();
        assert_eq!(members.len(), 1);
        assert_eq!(members[0].name().as_str(), "Bo");
    }
}
