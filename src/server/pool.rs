//! Blocking work, kept off the threads that carry messages.

use std::sync::Arc;

use battleship_table::wire::Code;
use tokio::sync::Semaphore;

use super::rejection::Rejection;

pub struct Pool {
    running: Arc<Semaphore>,
    admitted: Semaphore,
}

impl Pool {
    /// So many jobs run at once, and so many more may wait their turn.
    pub fn new(running: usize, waiting: usize) -> Self {
        Self {
            running: Arc::new(Semaphore::new(running)),
            admitted: Semaphore::new(running + waiting),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Rejection> {
        let Ok(_admitted) = self.admitted.try_acquire() else {
            return Err(Rejection::new(
                Code::Unavailable,
                "the server is busy: try again in a moment",
            ));
        };
        let place = self
            .running
            .clone()
            .acquire_owned()
            .await
            .map_err(Rejection::failure)?;
        let running = tokio::task::spawn_blocking(move || {
            // The job keeps its place even if whoever asked for it goes away.
            let _place = place;
            job()
        });
        running.await.map_err(Rejection::failure)
    }
}
