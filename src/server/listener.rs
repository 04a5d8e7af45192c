//! Accepting connections, within the limits on their number and their slowness.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::hall::Hall;
use super::limits::{Limits, seconds};

const HEADER_BYTES: usize = 16 * 1024;
const FULL: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 5\r\nContent-Length: 38\r\n\r\n\
                      Too many connections. Try again soon.\n";

/// The connections that are open: in all, and from each address.
#[derive(Default)]
struct Census(Mutex<(u32, HashMap<IpAddr, u32>)>);

/// One open connection. A request carries it, so that a socket can keep it after the upgrade.
pub struct Connection {
    pub peer: IpAddr,
    census: Arc<Census>,
}

impl Census {
    fn counts(&self) -> MutexGuard<'_, (u32, HashMap<IpAddr, u32>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A proxy on this computer speaks for everyone, so it has no limit of its own.
    fn admit(self: &Arc<Self>, peer: IpAddr, limits: &Limits) -> Option<Connection> {
        let (all, by_address) = &mut *self.counts();
        let crowded = !peer.is_loopback()
            && by_address
                .get(&peer)
                .is_some_and(|&open| open >= limits.max_connections_per_address.get());
        if *all >= limits.max_connections.get() || crowded {
            return None;
        }
        *all += 1;
        *by_address.entry(peer).or_default() += 1;
        Some(Connection {
            peer,
            census: self.clone(),
        })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let (all, by_address) = &mut *self.census.counts();
        *all -= 1;
        let open = by_address.remove(&self.peer).unwrap_or(1) - 1;
        by_address.extend((open > 0).then_some((self.peer, open)));
    }
}

pub async fn accept(listener: TcpListener, hall: Arc<Hall>) -> ! {
    let (router, census) = (
        super::api::router(hall.clone()),
        Arc::new(Census::default()),
    );
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => match census.admit(peer.ip().to_canonical(), &hall.limits) {
                Some(connection) => drop(tokio::spawn(converse(
                    stream,
                    connection,
                    router.clone(),
                    seconds(hall.limits.idle_seconds),
                ))),
                None => drop(tokio::spawn(turn_away(stream))),
            },
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Closing with the request unread would reset the connection, and the answer might never be seen.
async fn turn_away(stream: TcpStream) {
    let _arrived = timeout(Duration::from_millis(100), stream.readable()).await;
    let _best_effort = (stream.try_read(&mut [0; 4096]), stream.try_write(FULL));
}

async fn converse(stream: TcpStream, connection: Connection, router: Router, idle: Duration) {
    let _only_slower_without = stream.set_nodelay(true);
    let (connection, router) = (Arc::new(connection), TowerToHyperService::new(router));
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(idle)
        .max_buf_size(HEADER_BYTES);
    let mut http = std::pin::pin!(
        builder
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    // A client that trickles a body or never reads is cut off. A browser just opens another connection.
    if timeout(idle, http.as_mut()).await.is_err() {
        http.as_mut().graceful_shutdown();
        let _over_either_way = timeout(idle, http).await;
    }
}

/// Many systems allow only 1,024 open files unless asked for more.
pub fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let wanted = current.map(|current| current.max(maximum.unwrap_or(10_240)));
        let _fewer_connections_then = setrlimit(
            Resource::Nofile,
            Rlimit {
                current: wanted,
                maximum,
            },
        );
    }
}
