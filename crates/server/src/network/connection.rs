//! Counting the connections that are open.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::files::room_for_connections;
use crate::limits::Limits;
use crate::log::{complain, warn};
use crate::visitors::client_id::Source;

#[derive(Clone)]
pub struct OpenConnections {
    counts: Arc<Mutex<ConnectionCounts>>,
    most: u32,
    most_from_one: u32,
}

#[derive(Default)]
struct ConnectionCounts {
    all: u32,
    by_source: HashMap<Source, u32>,
}

/// One open connection, which is counted until this is dropped.
pub struct Connection {
    source: Source,
    among: OpenConnections,
}

impl OpenConnections {
    pub fn within(limits: &Limits) -> Self {
        Self {
            counts: Arc::default(),
            most: limits.max_connections.get().min(room_for_connections()),
            most_from_one: limits.max_connections_per_address.get(),
        }
    }

    /// Counts another connection, unless that would pass a limit. A proxy speaks for everyone, so it has none of its own.
    pub fn admit(&self, source: Source, is_proxy: bool) -> Option<Connection> {
        let mut counts = self.counts();
        if counts.all >= self.most {
            complain(format_args!(
                "turning visitors away: {} connections are all that --max-connections and the system's limit on open \
                 files allow",
                self.most
            ));
            return None;
        }
        let from_source = counts.by_source.get(&source).copied().unwrap_or(0);
        if from_source >= self.most_from_one && !is_proxy && !source.is_this_computer() {
            warn(format_args!(
                "refused {source}: it is at --max-connections-per-address"
            ));
            return None;
        }
        counts.all += 1;
        counts.by_source.insert(source, from_source + 1);
        Some(Connection {
            source,
            among: self.clone(),
        })
    }

    fn counts(&self) -> MutexGuard<'_, ConnectionCounts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let mut counts = self.among.counts();
        counts.all -= 1;
        if let Some(from_source @ 2..) = counts.by_source.remove(&self.source) {
            counts.by_source.insert(self.source, from_source - 1);
        }
    }
}
