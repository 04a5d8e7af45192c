//! Where the server can be reached, and the links and QR codes that say so.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use anstyle::AnsiColor;
use axum::http::Uri;
use axum::http::uri::Authority;
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, QrCode};

use crate::league::{League, LeagueError, Secret};
use crate::present::plain::paint;

pub const PORT: u16 = 8017;

/// An origin, as a browser would write it.
#[derive(Clone)]
pub struct PublicUrl {
    origin: String,
    host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let uri: Uri = text.to_ascii_lowercase().parse().unwrap_or_default();
        let (Some(scheme @ ("http" | "https")), Some(host), "/", None) =
            (uri.scheme_str(), uri.host(), uri.path(), uri.query())
        else {
            return Err(
                "give http:// or https://, a host and perhaps a port, with no path: https://games.example.org",
            );
        };
        let port = uri
            .port_u16()
            .filter(|&port| port != if scheme == "https" { 443 } else { 80 });
        Ok(Self {
            origin: format!(
                "{scheme}://{host}{}",
                port.map(|port| format!(":{port}")).unwrap_or_default()
            ),
            host: host.into(),
        })
    }
}

pub struct Address {
    /// The start of every link that is handed out.
    pub url: String,
    /// Whether no other computer can follow those links.
    pub is_local: bool,
    public: Option<PublicUrl>,
}

impl Address {
    pub fn new(listening: SocketAddr, public: Option<PublicUrl>) -> Self {
        let ip = if listening.ip().is_unspecified() {
            lan_address().unwrap_or(Ipv4Addr::LOCALHOST.into())
        } else {
            listening.ip()
        };
        let url = public.as_ref().map_or_else(
            || format!("http://{}", SocketAddr::new(ip, listening.port())),
            |url| url.origin.clone(),
        );
        Self {
            url,
            is_local: public.is_none() && ip.is_loopback(),
            public,
        }
    }

    /// So that `players link` can print a whole link.
    pub fn remember(&self, league: &League) -> Result<(), LeagueError> {
        league.set_setting(crate::league::Setting::Address, &self.url)
    }

    /// A name that is not ours could be one that a hostile site has pointed at this computer. A number cannot be.
    pub fn allows_host(&self, host: &str) -> bool {
        let Ok(authority) = host.to_ascii_lowercase().parse::<Authority>() else {
            return false;
        };
        let name = authority.host();
        name == "localhost"
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || self.public.as_ref().is_some_and(|url| url.host == name)
    }

    pub fn allows_origin(&self, origin: &str, host: &str) -> bool {
        origin == self.url
            || origin
                .strip_prefix("http://")
                .is_some_and(|origin| origin.eq_ignore_ascii_case(host))
    }
}

/// This computer's likeliest address on a home network, from its list of interfaces.
fn lan_address() -> Option<IpAddr> {
    let is_virtual = |name: &str| {
        [
            "docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "wg",
        ]
        .iter()
        .any(|start| name.starts_with(start))
    };
    let interfaces = if_addrs::get_if_addrs()
        .ok()?
        .into_iter()
        .filter(|each| !each.is_loopback() && !each.is_link_local());
    let rank = |each: &if_addrs::Interface| match each.ip() {
        IpAddr::V4(ip) => (
            !each.is_oper_up(),
            is_virtual(&each.name),
            !ip.is_private(),
            ip.octets()[0] != 192,
        ),
        IpAddr::V6(_) => (true, true, true, true),
    };
    interfaces
        .filter(|each| each.ip().is_ipv4())
        .min_by_key(rank)
        .map(|each| each.ip())
}

pub fn sign_in_url(league: &League, link: &Secret) -> Result<String, LeagueError> {
    let address = league
        .setting(crate::league::Setting::Address)?
        .unwrap_or_else(|| format!("http://127.0.0.1:{PORT}"));
    Ok(format!("{address}/link/{}", link.0))
}

/// A QR code's rows, with `#` for a dark module and `.` for a light one.
pub fn qr_rows(url: &str) -> Vec<String> {
    let Ok(code) = QrCode::new(url) else {
        return Vec::new();
    };
    let row = |row: &[Color]| row.iter().map(|&module| module.select('#', '.')).collect();
    code.to_colors().chunks(code.width()).map(row).collect()
}

/// A QR code for a terminal, dark on light whatever the terminal's own colours.
pub fn qr_text(url: &str) -> String {
    let text = QrCode::new(url)
        .map(|code| code.render::<Dense1x2>().build())
        .unwrap_or_default();
    text.lines()
        .map(|line| paint(AnsiColor::Black.on(AnsiColor::BrightWhite), line) + "\n")
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_an_origin_and_its_host_is_ours() {
        let address = Address::new(
            (Ipv4Addr::LOCALHOST, 1).into(),
            "HTTPS://Games.Example.org:443/".parse().ok(),
        );
        assert_eq!(
            (address.url.as_str(), address.is_local),
            ("https://games.example.org", false)
        );
        assert!(
            ["games.example.org", "localhost:1", "[::1]:1"]
                .iter()
                .all(|host| address.allows_host(host))
        );
        assert!(!address.allows_host("games.example.org.evil.example"));
        assert!(
            [
                "games.example.org",
                "https://example.org/games",
                "ftp://example.org"
            ]
            .iter()
            .all(|url| url.parse::<PublicUrl>().is_err())
        );
    }
}
