//! Starting the server, and stopping it.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use battleship_language::t;
use battleship_league::{League, Secret};
use battleship_rules::RuleSet;
use battleship_service::{Place, Service, User};
use jiff::Timestamp;
use tokio::net::{TcpListener, TcpSocket};

use crate::assets::Page;
use crate::games::{renames, sweep, uptime};
use crate::limits::Limits;
use crate::network::address::{Address, sign_in_url};
use crate::network::public_url::PublicUrl;
use crate::network::signals::stop_signal;
use crate::network::{listener, qr};
use crate::routes;
use crate::site::Site;
use crate::work::disk::Disk;

/// How many connections may wait to be accepted.
const BACKLOG: u32 = 1024;

pub struct ServerOptions {
    pub folder: PathBuf,
    pub listen: SocketAddr,
    pub public_url: Option<PublicUrl>,
    pub rule_sets: Vec<RuleSet>,
    pub limits: Limits,
    pub page: Page,
    /// What to call the league's owner, if they have not played yet.
    pub owner_names: Vec<String>,
}

/// Serves until told to stop, and then leaves the league whole in its one file.
pub fn serve(options: ServerOptions) -> anyhow::Result<()> {
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .init();
    battleship_engine::share_memory();
    let league = League::open(&options.folder)?;
    let (disk, disk_threads) = Disk::open(&options.folder)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(run(&league, disk, options));
    drop(runtime);
    disk_threads.finish();
    if served.is_ok() {
        // If this fails, the last periodic note stands.
        let _ = league.note_serving(Timestamp::now());
    }
    // Only a connection that is the last to close folds the log into the file, so this one closes alone.
    drop(league);
    served
}

async fn run(league: &League, disk: Disk, options: ServerOptions) -> anyhow::Result<()> {
    let told_to_stop = stop_signal()?;
    let listener = bind(options.listen)
        .with_context(|| t!("serve-cannot-listen", address = options.listen.to_string()))?;
    let listening = listener.local_addr()?;
    let address = Address::new(listening, options.public_url);
    address.remember(league)?;
    let now = Timestamp::now();
    league.forgive(league.outage(now)?, now)?;
    greet(league, &address, listening, &options.owner_names)?;

    let site = Arc::new(Site::new(address, options.limits, options.rule_sets, disk)?);
    tokio::spawn(uptime::watch_for_outages(site.clone()));
    tokio::spawn(renames::follow_renames(site.clone()));
    tokio::spawn(sweep::sweep(site.clone()));
    tokio::select! {
        never = listener::accept(listener, routes::router(site, options.page), options.limits) => never,
        () = told_to_stop => Ok(()),
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // On Unix this lets a restarted server have its port back at once. On Windows it would let two share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn greet(
    league: &League,
    address: &Address,
    listening: SocketAddr,
    owner_names: &[String],
) -> anyhow::Result<()> {
    // The owner is enrolled before any visitor can take their name.
    let service = Service::new(Place::Terminal);
    let mut session = service.session(league, User::default(), Timestamp::now());
    let owner = session.usual_player(owner_names)?;
    if owner.id().is_none() {
        session.add_player(owner.name().as_str())?;
    }

    let mut lines = vec![t!("serve-address", url = address.url)];
    if address.url != format!("http://{listening}") {
        lines.push(t!("serve-listening", address = listening.to_string()));
    }
    // A sign-in link is as good as a password, so it must not go into a log.
    if io::stdout().is_terminal() {
        let link = Secret::new()?;
        league.add_link(&link, &owner, Timestamp::now())?;
        let url = sign_in_url(league, &link)?;
        lines.push(t!("serve-sign-in", name = owner.name().as_str(), url));
    } else {
        lines.push(t!("serve-how-to-sign-in"));
    }
    lines.push(if address.is_local {
        t!("serve-local")
    } else {
        qr::for_terminal(&address.url).trim_end_matches('\n').into()
    });
    lines.push(t!("serve-how-to-stop"));
    let text = lines.join("\n") + "\n";
    // Standard output may be closed.
    let _ = anstream::stdout().write_all(text.as_bytes());
    Ok(())
}
