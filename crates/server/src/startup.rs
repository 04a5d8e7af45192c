//! Starting the server, and stopping it.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use battleship_league::League;
use battleship_rules::RuleSet;
use jiff::Timestamp;

use crate::assets::Page;
use crate::games::{players, sweep, uptime};
use crate::greeting::greet;
use crate::limits::Limits;
use crate::network::address::Address;
use crate::network::listener;
use crate::network::reach::Reach;
use crate::network::signals::stop_signal;
use crate::network::tls::Tls;
use crate::network::tunnel::Tunnel;
use crate::push::sender::PushSender;
use crate::routes;
use crate::site::Site;
use crate::work::disk::Disk;

pub struct ServerOptions {
    pub folder: PathBuf,
    pub reach: Reach,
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
    #[cfg(feature = "tls")]
    #[allow(deprecated, reason = "the alternative to ring adds minutes to a build")]
    let _ = rustls::crypto::ring::default_provider().install_default(); // One may be installed already.
    let league = League::open(&options.folder)?;
    let (disk, disk_threads) = Disk::open(&options.folder)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(async {
        let told_to_stop = stop_signal()?;
        tokio::select! {
            failed = run(&league, disk, options) => failed,
            () = told_to_stop => Ok(()),
        }
    });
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

/// Returns only if the server cannot go on.
async fn run(league: &League, disk: Disk, options: ServerOptions) -> anyhow::Result<()> {
    let reach = &options.reach;
    let listener = reach.listen()?;
    let listening = listener.local_addr()?;
    let (mut tunnel, mut tls, mut redirects) = (None, None, None);
    let mut public_url = reach.public_url.clone();
    if reach.share {
        let opened = Tunnel::open(from_this_computer(listening), &options.folder).await?;
        (tunnel, public_url) = Some(opened).unzip();
    } else if let Some(domain) = &reach.domain {
        redirects = Some(reach.listen_to_redirect()?);
        tls = Some(Tls::start(
            &domain.host,
            reach.acme_directory.as_str(),
            &options.folder,
        )?);
        public_url = Some(domain.clone());
    }

    let address = Address::new(listening, public_url);
    address.remember(league)?;
    let now = Timestamp::now();
    league.forgive(league.outage(now)?, now)?;
    greet(league, &address, listening, &options)?;

    let push = PushSender::new(league, &address.url, &reach.push_service)?;
    let site = Arc::new(Site::new(address, &options, disk, push)?);
    tokio::spawn(uptime::watch_for_outages(site.clone()));
    tokio::spawn(players::follow_players(site.clone()));
    tokio::spawn(sweep::sweep(site.clone()));
    if let Some(redirects) = redirects {
        let router = routes::redirect(site.clone());
        tokio::spawn(listener::accept(redirects, None, router, site.clone()));
    }
    let router = routes::router(site.clone(), options.page);
    tokio::select! {
        never = listener::accept(listener, tls, router, site) => never,
        Some(cause) = async { Some(tunnel.as_mut()?.closing().await) } => Err(cause),
    }
}

fn from_this_computer(mut listening: SocketAddr) -> SocketAddr {
    if listening.ip().is_unspecified() {
        listening.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    listening
}
