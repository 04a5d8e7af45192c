//! The options that say how visitors reach the server.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result};
use battleship_language::t;
use ipnet::IpNet;
use tokio::net::{TcpListener, TcpSocket};

use super::address::PORT;
use super::proxies::{Proxies, read_network};
use super::public_url::PublicUrl;

const HTTP_PORT: u16 = 80;
const HTTPS_PORT: u16 = 443;
/// How many connections may wait to be accepted.
const BACKLOG: u32 = 1024;

#[derive(Clone, clap::Args)]
#[command(group(clap::ArgGroup::new("public").args(["share", "domain", "public_url"])))]
pub struct Reach {
    #[arg(long, value_name = "ADDRESS:PORT", help = t!("help-serve-listen"))]
    listen: Option<SocketAddr>,
    #[arg(long, conflicts_with_all = ["share", "domain"], help = t!("help-serve-lan"))]
    lan: bool,
    #[arg(long, help = t!("help-serve-share"))]
    pub(crate) share: bool,
    #[arg(long, value_name = "NAME", value_parser = read_domain, help = t!("help-serve-domain"))]
    pub(crate) domain: Option<PublicUrl>,
    #[arg(
        long,
        value_name = "URL",
        requires = "domain",
        default_value = "https://acme-v02.api.letsencrypt.org/directory",
        help = t!("help-serve-acme-directory")
    )]
    pub(crate) acme_directory: url::Url,
    #[arg(long, value_name = "ADDRESS:PORT", requires = "domain", help = t!("help-serve-redirect"))]
    redirect_listen: Option<SocketAddr>,
    #[arg(long, value_name = "URL", help = t!("help-serve-public-url"))]
    pub(crate) public_url: Option<PublicUrl>,
    #[arg(long, value_name = "ADDRESS", value_parser = read_network, requires = "public", help = t!("help-serve-trusted-proxy"))]
    trusted_proxy: Vec<IpNet>,
    #[arg(long, help = t!("help-serve-open"))]
    open: bool,
    #[arg(long, value_name = "URL", help = t!("help-serve-push-service"))]
    pub(crate) push_service: Vec<PublicUrl>,
}

fn read_domain(name: &str) -> Result<PublicUrl, &'static str> {
    let url = format!("https://{name}").parse().ok();
    let is_name = |url: &PublicUrl| matches!(url::Host::parse(&url.host), Ok(url::Host::Domain(_)));
    url.filter(is_name)
        .ok_or("it must be a name alone, as in games.example.org")
}

impl Reach {
    pub(crate) fn is_for_friends_only(&self) -> bool {
        !self.open && (self.share || self.domain.is_some() || self.public_url.is_some())
    }

    pub(crate) fn proxies(&self) -> Proxies {
        Proxies {
            trusts_loopback: self.share || self.public_url.is_some(),
            named: self.trusted_proxy.as_slice().into(),
        }
    }

    pub(crate) fn listen(&self) -> Result<TcpListener> {
        if self.domain.is_some() {
            return listen_publicly(self.listen, HTTPS_PORT);
        }
        let mut address = self.listen.unwrap_or((Ipv4Addr::LOCALHOST, PORT).into());
        if self.lan && address.ip().is_loopback() {
            address.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        listen_at(address)
    }

    pub(crate) fn listen_to_redirect(&self) -> Result<TcpListener> {
        listen_publicly(self.redirect_listen, HTTP_PORT)
    }
}

/// Unless an address is `chosen`, all of them. Outside Windows, IPv6's take IPv4 too.
fn listen_publicly(chosen: Option<SocketAddr>, port: u16) -> Result<TcpListener> {
    if chosen.is_none()
        && cfg!(unix)
        && let Ok(listener) = bind((Ipv6Addr::UNSPECIFIED, port).into())
    {
        return Ok(listener);
    }
    listen_at(chosen.unwrap_or((Ipv4Addr::UNSPECIFIED, port).into()))
}

fn listen_at(address: SocketAddr) -> Result<TcpListener> {
    bind(address).with_context(|| t!("serve-cannot-listen", address = address.to_string()))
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
