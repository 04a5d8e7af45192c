//! The game in a browser: the server, and the page that it embeds. `docs/web-api.md` describes the routes.

mod address;
mod api;
mod assets;
mod disk;
mod guard;
mod hall;
mod limits;
mod listener;
mod picture;
mod pool;
mod refusal;
mod room;
mod socket;
mod visitor;

use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use battleship_rules::RuleSet;
use jiff::Timestamp;
use tokio::net::TcpSocket;

use self::address::Address;
pub use self::address::{PORT, PublicUrl, sign_in_url};
use self::hall::Hall;
pub use self::limits::Limits;
use crate::league::usual_player;
use crate::league::{League, Secret};

pub struct Options {
    pub folder: PathBuf,
    pub listen: SocketAddr,
    pub public_url: Option<PublicUrl>,
    pub rule_sets: Vec<RuleSet>,
    pub limits: Limits,
}

/// Serves until interrupted. Whatever was acknowledged is on disk, so there is nothing to do on the way out.
pub fn serve(options: Options) -> anyhow::Result<()> {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .init();
    listener::allow_many_files();
    let league = League::open(&options.folder)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(async {
        let bind = || {
            let socket = if options.listen.is_ipv4() {
                TcpSocket::new_v4()
            } else {
                TcpSocket::new_v6()
            }?;
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(options.listen)?;
            socket.listen(1024)
        };
        let listener = bind().with_context(|| {
            format!(
                "cannot listen on {} (--listen chooses another port)",
                options.listen
            )
        })?;
        let address = Address::new(listener.local_addr()?, options.public_url.clone());
        greet(&league, &address, listener.local_addr()?)?;
        let hall = Arc::new(Hall::new(league, address, options)?);
        tokio::spawn(hall.clone().sweep());
        tokio::select! {
            never = listener::accept(listener, hall) => never,
            interrupted = tokio::signal::ctrl_c() => Ok(interrupted?),
        }
    });
    runtime.shutdown_background();
    served
}

fn greet(league: &League, address: &Address, listening: SocketAddr) -> anyhow::Result<()> {
    address.remember(league)?;
    let (host, link) = (usual_player(Some(league))?, Secret::new()?);
    league.add_link(&link, &host, Timestamp::now())?;
    let mut text = format!("Battleship is at {}\n", address.url);
    if address.url != format!("http://{listening}") {
        text += &format!("It is listening on {listening}\n");
    }
    text += &format!(
        "To play as {}, open this once: {}\n",
        host.name(),
        sign_in_url(league, &link)?
    );
    text += &match address.is_local {
        true => "Only this computer can reach it. For a friend on your network, run `battleship serve --lan`.\n".into(),
        false => address::qr_text(&address.url),
    };
    text += "Ctrl-C stops the server. Games are saved, and go on when it starts again.\n";
    let _nobody_is_reading = anstream::stdout().write_all(text.as_bytes());
    Ok(())
}
