//! Carrying updates from the tasks that talk to a site, to the front end's thread.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use tokio::sync::mpsc;

use crate::host::{Notify, Update};

/// A site that sends faster than a front end reads is made to wait.
const CAPACITY: usize = 64;
const GLANCE: Duration = Duration::from_millis(5);
const GLANCES_BEFORE_DELAY: u32 = 100;

pub struct Inbox {
    updates: mpsc::Receiver<Update>,
    pub courier: Courier,
}

#[derive(Clone)]
pub struct Courier {
    updates: mpsc::Sender<Update>,
    notify: Arc<OnceLock<Notify>>,
    /// How many answers the front end is waiting for.
    owed: Arc<AtomicUsize>,
    invitation: Arc<Mutex<Option<String>>>,
}

/// An answer that the front end is owed, until this is dropped.
pub struct Debt(Arc<AtomicUsize>);

impl Drop for Debt {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::SeqCst);
    }
}

impl Inbox {
    pub fn new(notify: Arc<OnceLock<Notify>>) -> Self {
        let (sender, updates) = mpsc::channel(CAPACITY);
        let courier = Courier {
            updates: sender,
            notify,
            owed: Arc::default(),
            invitation: Arc::default(),
        };
        Self { updates, courier }
    }

    /// As [`Host::next_update`](crate::host::Host::next_update).
    pub fn next(&mut self) -> Option<Update> {
        for _ in 0..GLANCES_BEFORE_DELAY {
            // A debt is dropped after its answer is sent, so this is read first.
            let is_owed = self.courier.owed.load(Ordering::SeqCst) > 0;
            match self.updates.try_recv() {
                Ok(update) => return Some(update),
                Err(_) if is_owed && self.courier.notify.get().is_none() => thread::sleep(GLANCE),
                Err(_) => return None,
            }
        }
        Some(Update::Delayed)
    }

    pub async fn wait(&mut self) -> Option<Update> {
        self.updates.recv().await
    }
}

impl Courier {
    pub async fn tell(&self, update: Update) {
        if self.updates.send(update).await.is_ok() {
            self.wake();
        }
    }

    /// For a thread of its own.
    pub fn tell_blocking(&self, update: Update) {
        if self.updates.blocking_send(update).is_ok() {
            self.wake();
        }
    }

    fn wake(&self) {
        if let Some(notify) = self.notify.get() {
            notify();
        }
    }

    pub fn owe(&self) -> Debt {
        self.owed.fetch_add(1, Ordering::SeqCst);
        Debt(self.owed.clone())
    }

    pub fn invitation(&self) -> Option<String> {
        self.invitation
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub fn set_invitation(&self, link: Option<String>) {
        *self
            .invitation
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = link;
    }
}
