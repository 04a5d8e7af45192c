//! Blocking work, kept off the threads that carry messages.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::refusal::{Code, Refusal};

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
    ) -> Result<T, Refusal> {
        let _admitted = self.admitted.try_acquire().map_err(|_| {
            Refusal::new(
                Code::Unavailable,
                "the server is busy: try again in a moment",
            )
        })?;
        // The job keeps its place even if whoever asked for it goes away.
        let place = self
            .running
            .clone()
            .acquire_owned()
            .await
            .map_err(Refusal::unavailable)?;
        tokio::task::spawn_blocking(move || (job(), place).0)
            .await
            .map_err(Refusal::unavailable)
    }
}
