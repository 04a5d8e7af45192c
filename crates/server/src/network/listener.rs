//! Accepting connections, within the limits on their number and their slowness.

use std::fs::File;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use battleship_language::phrase;
use battleship_protocol::wire::Code;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::stream::{ClientStream, close_gently};
use super::tls::Tls;
use crate::error::ApiError;
use crate::log::complain;
use crate::site::Site;
use crate::visitors::client_id::Source;

const HEADER_BYTES: usize = 16 * 1024;
/// How long to wait after a failure to accept, and for someone who is being turned away to hang up.
const MOMENT: Duration = Duration::from_millis(100);
/// Each of these holds a file open, so any more than this are not waited for.
const LINGERERS: usize = 64;

/// The other end of a request's connection, which may be a proxy.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub async fn accept(listener: TcpListener, tls: Option<Tls>, router: Router, site: Arc<Site>) -> ! {
    let idle = site.limits.idle();
    let lingerers = Arc::new(Semaphore::new(LINGERERS));
    let mut spare_file = open_any_file();
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                complain(format_args!("cannot accept a connection: {error}"));
                // If the process is out of files, giving one up lets the visitor be told, and not left hanging.
                drop(spare_file);
                match timeout(MOMENT, listener.accept()).await {
                    Ok(Ok((stream, _))) => turn_away(stream, MOMENT).await,
                    Ok(Err(_)) | Err(_) => sleep(MOMENT).await,
                }
                spare_file = open_any_file();
                continue;
            }
        };
        let peer = peer.ip();
        if let Some(connection) = site
            .connections
            .admit(Source::of(peer), site.proxies.trusts(peer))
        {
            let stream = ClientStream::new(stream, connection, idle);
            match &tls {
                Some(tls) => tokio::spawn(run_securely(
                    tls.clone(),
                    stream,
                    peer,
                    router.clone(),
                    idle,
                )),
                None => tokio::spawn(run(stream, peer, router.clone(), idle)),
            };
        } else if let Ok(lingerer) = lingerers.clone().try_acquire_owned() {
            tokio::spawn(async move {
                turn_away(stream, MOMENT).await;
                drop(lingerer);
            });
        } else {
            turn_away(stream, Duration::ZERO).await;
        }
    }
}

fn open_any_file() -> Option<File> {
    File::open("/dev/null").ok()
}

async fn turn_away(mut stream: TcpStream, linger: Duration) {
    let cause = phrase!("server-full");
    let refusal = ApiError::new(Code::Unavailable, cause).into_message();
    let body = serde_json::to_string(&refusal).unwrap_or_default();
    let response = format!(
        "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 5\r\n\
         Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    // The client may have gone.
    let _ = timeout(MOMENT, stream.write_all(response.as_bytes())).await;
    close_gently(stream, linger).await;
}

async fn run_securely(
    tls: Tls,
    stream: ClientStream,
    peer: IpAddr,
    router: Router,
    idle: Duration,
) {
    if let Ok(Some(stream)) = timeout(idle, tls.accept(stream)).await {
        run(stream, peer, router, idle).await;
    }
}

/// Only the client is timed: here for its headers, by the guard for its body, and by the stream for its reading.
async fn run(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    peer: IpAddr,
    router: Router,
    idle: Duration,
) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<Incoming>| {
        request.extensions_mut().insert(Peer(peer));
        router.call(request)
    });
    let http = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(idle)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    // The connection is over, however it ended.
    let _ = http.with_upgrades().await;
}
