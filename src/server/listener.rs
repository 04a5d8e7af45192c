//! Accepting connections, within the limits on their number and their slowness.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::connection::{Connection, OpenConnections};
use super::limits::Limits;

const HEADER_BYTES: usize = 16 * 1024;
/// How long to wait after a failure to accept, and for the request of someone who is being turned away.
const MOMENT: Duration = Duration::from_millis(100);
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\n\
    Connection: close\r\nRetry-After: 5\r\nContent-Length: 38\r\n\r\n\
    Too many connections. Try again soon.\n";

pub async fn accept(listener: TcpListener, router: Router, limits: Limits) -> ! {
    let open = OpenConnections::default();
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                sleep(MOMENT).await;
                continue;
            }
        };
        match open.admit(peer.ip().to_canonical(), &limits) {
            Some(connection) => {
                tokio::spawn(converse(stream, connection, router.clone(), limits.idle()))
            }
            None => tokio::spawn(turn_away(stream)),
        };
    }
}

/// Closing with the request unread would reset the connection, and the answer might never be seen.
async fn turn_away(stream: TcpStream) {
    let _may_never_come = timeout(MOMENT, stream.readable()).await;
    let _discarded = stream.try_read(&mut [0; 4096]);
    let _may_have_gone = stream.try_write(FULL);
}

async fn converse(stream: TcpStream, connection: Connection, router: Router, idle: Duration) {
    let _only_slower_without = stream.set_nodelay(true);
    let connection = Arc::new(connection);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<Incoming>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let http = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(idle)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut http = std::pin::pin!(http.with_upgrades());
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
        /// Where there is said to be no maximum, macOS still refuses more than this.
        const WITHOUT_MAXIMUM: u64 = 10_240;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let current = current.map(|current| current.max(maximum.unwrap_or(WITHOUT_MAXIMUM)));
        let _fewer_connections_then = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    }
}
