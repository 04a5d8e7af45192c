//! Doing the same job once.

use std::hash::Hash;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};

use lru::LruCache;

use super::pool::Pool;
use crate::server::asker::Asker;
use crate::server::rejection::Rejection;

/// It is locked for as long as somebody is filling it.
type Slot<Value> = Arc<tokio::sync::Mutex<Option<Value>>>;

/// The results of the jobs that were last asked for.
pub struct Memo<Key, Value>(Mutex<LruCache<Key, Slot<Value>>>);

impl<Key: Eq + Hash, Value: Clone + Send + 'static> Memo<Key, Value> {
    pub fn keeping(results: NonZeroUsize) -> Self {
        Self(Mutex::new(LruCache::new(results)))
    }

    /// Runs the job unless its result is known or on its way. If whoever asked first goes before it begins, the next
    /// takes over; if they go after, the result is kept all the same.
    pub async fn recall_or_run(
        &self,
        key: Key,
        pool: &Pool,
        asker: Asker,
        job: impl FnOnce() -> Result<Value, Rejection> + Send + 'static,
    ) -> Result<Value, Rejection> {
        let mut slot = self.slot(key).lock_owned().await;
        if let Some(value) = &*slot {
            return Ok(value.clone());
        }
        let fill = move |(): &()| Ok(slot.insert(job()?).clone());
        pool.run(asker, fill).await?
    }

    fn slot(&self, key: Key) -> Slot<Value> {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        slots.get_or_insert(key, Slot::default).clone()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::super::pool::Urgency;
    use super::*;

    #[tokio::test]
    async fn twenty_askers_share_one_run_even_if_the_first_has_gone() {
        let (pool, _) = Pool::start(vec![(); 3], Urgency::Play).unwrap();
        let memo = Memo::keeping(NonZeroUsize::MIN);
        let runs = Arc::new(AtomicU32::new(0));
        let ask = |key: &'static str| {
            let runs = runs.clone();
            let count = move || Ok(runs.fetch_add(1, Ordering::SeqCst) + 1);
            memo.recall_or_run(key, &pool, Asker::SERVER, count)
        };
        ask("review").now_or_never();
        for answer in join_all((0..20).map(|_| ask("review"))).await {
            assert_eq!(answer.unwrap(), 1);
        }
        assert_eq!(ask("another").await.unwrap(), 2);
    }

    #[tokio::test]
    async fn a_failure_is_not_remembered() {
        let (pool, _) = Pool::start(vec![()], Urgency::Play).unwrap();
        let memo = Memo::keeping(NonZeroUsize::MIN);
        let failed = memo.recall_or_run((), &pool, Asker::SERVER, || Err(Rejection::unsaved()));
        assert!(failed.await.is_err());
        let again = memo.recall_or_run((), &pool, Asker::SERVER, || Ok(7));
        assert_eq!(again.await.unwrap(), 7);
    }
}
