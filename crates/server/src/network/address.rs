//! Where the server can be reached, and the links that say so.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::uri::Authority;
use battleship_league::{League, Secret};
use battleship_protocol::GameId;
use battleship_protocol::wire::Invitation;
use battleship_service::settings::Setting;
use battleship_service::store::{self, PlayerStore};

use super::public_url::PublicUrl;
use super::{lan, qr};

pub const PORT: u16 = 8017;

pub struct Address {
    /// The start of every link that is handed out.
    pub url: String,
    /// Whether no other computer can follow those links.
    pub is_local: bool,
    public_host: Option<String>,
}

impl Address {
    pub fn new(mut listening: SocketAddr, public: Option<PublicUrl>) -> Self {
        if let Some(PublicUrl { origin, host }) = public {
            return Self {
                url: origin,
                is_local: false,
                public_host: Some(host),
            };
        }
        if listening.ip().is_unspecified() {
            listening.set_ip(lan::address().unwrap_or(Ipv4Addr::LOCALHOST).into());
        }
        Self {
            url: format!("http://{listening}"),
            is_local: listening.ip().is_loopback(),
            public_host: None,
        }
    }

    /// So that `players link` can print a whole link.
    pub fn remember(&self, league: &League) -> store::Result<()> {
        league.set_setting(Setting::Address, &self.url)
    }

    pub fn invitation(&self, game: &GameId) -> Invitation {
        self.link(format!("{}/g/{game}", self.url))
    }

    pub fn sign_in(&self, link: &Secret) -> Invitation {
        self.link(sign_in_at(&self.url, link))
    }

    fn link(&self, url: String) -> Invitation {
        Invitation {
            qr: qr::for_page(&url),
            url,
            local_only: self.is_local,
        }
    }

    /// Guards against DNS rebinding: a hostile site can point its own name at this computer, but not an IP address.
    pub fn allows_host(&self, host: &str) -> bool {
        let Ok(authority) = host.to_ascii_lowercase().parse::<Authority>() else {
            return false;
        };
        let name = authority.host();
        let is_number = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        is_number || name == "localhost" || self.public_host.as_deref() == Some(name)
    }

    pub fn allows_origin(&self, origin: &str, host: &str) -> bool {
        let plain_host = origin.strip_prefix("http://");
        origin == self.url || plain_host.is_some_and(|plain| plain.eq_ignore_ascii_case(host))
    }
}

pub fn sign_in_url(league: &League, link: &Secret) -> store::Result<String> {
    Ok(sign_in_at(&last_address(league)?, link))
}

pub fn admission_url(league: &League, link: &Secret) -> store::Result<String> {
    Ok(format!("{}/join/{}", last_address(league)?, link.0))
}

fn last_address(league: &League) -> store::Result<String> {
    let address = league.setting(Setting::Address)?;
    Ok(address.unwrap_or_else(|| format!("http://127.0.0.1:{PORT}")))
}

fn sign_in_at(address: &str, link: &Secret) -> String {
    format!("{address}/link/{}", link.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_an_origin_and_its_host_is_ours() {
        let public = "HTTPS://Games.Example.org:443/".parse().ok();
        let address = Address::new((Ipv4Addr::LOCALHOST, 1).into(), public);
        assert_eq!(address.url, "https://games.example.org");
        assert!(!address.is_local);
        for host in ["games.example.org", "localhost:1", "[::1]:1"] {
            assert!(address.allows_host(host), "{host}");
        }
        assert!(!address.allows_host("games.example.org.evil.example"));
    }
}
