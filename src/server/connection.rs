//! Counting the connections that are open.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::limits::Limits;

#[derive(Clone, Default)]
pub struct OpenConnections(Arc<Mutex<ConnectionCounts>>);

#[derive(Default)]
struct ConnectionCounts {
    all: u32,
    by_address: HashMap<IpAddr, u32>,
}

/// One open connection. A request carries it, so that a socket can keep it after the upgrade.
pub struct Connection {
    pub peer: IpAddr,
    among: OpenConnections,
}

impl OpenConnections {
    /// Counts another connection, unless that would pass a limit.
    pub fn admit(&self, peer: IpAddr, limits: &Limits) -> Option<Connection> {
        let mut counts = self.counts();
        let from_peer = counts.by_address.get(&peer).copied().unwrap_or(0);
        // A proxy on this computer speaks for everyone, so it has no limit of its own.
        let peer_has_enough =
            !peer.is_loopback() && from_peer >= limits.max_connections_per_address.get();
        if counts.all >= limits.max_connections.get() || peer_has_enough {
            return None;
        }
        counts.all += 1;
        counts.by_address.insert(peer, from_peer + 1);
        Some(Connection {
            peer,
            among: self.clone(),
        })
    }

    fn counts(&self) -> MutexGuard<'_, ConnectionCounts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let mut counts = self.among.counts();
        counts.all -= 1;
        if let Some(from_peer @ 2..) = counts.by_address.remove(&self.peer) {
            counts.by_address.insert(self.peer, from_peer - 1);
        }
    }
}
