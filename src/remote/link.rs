//! The links that `join` takes.

use std::fmt;
use std::str::FromStr;

use battleship_table::GameId;
use hyper::Uri;

/// A site's scheme, host and port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteAddress {
    pub is_secure: bool,
    /// As a link writes it, so an IPv6 address has brackets.
    pub host: String,
    pub port: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Home,
    Game(GameId),
    /// A sign-in link, with its secret.
    SignIn(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteLink {
    pub address: SiteAddress,
    pub destination: Destination,
}

fn usual_port(is_secure: bool) -> u16 {
    if is_secure { 443 } else { 80 }
}

impl SiteAddress {
    /// The value of a `Host` header.
    pub fn authority(&self) -> String {
        if self.port == usual_port(self.is_secure) {
            return self.host.clone();
        }
        format!("{}:{}", self.host, self.port)
    }

    /// The host, as a resolver or a certificate has it.
    pub fn bare_host(&self) -> &str {
        self.host.trim_matches(['[', ']'])
    }
}

impl fmt::Display for SiteAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(f, "{scheme}://{}", self.authority())
    }
}

impl FromStr for SiteLink {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WANTED: &str =
            "a link starts with http:// or https://, as in http://192.168.1.20:8017";
        let uri: Uri = text.trim().parse().map_err(|_| WANTED)?;
        let is_secure = match uri.scheme_str() {
            Some("https") => true,
            Some("http") => false,
            _ => return Err(WANTED),
        };
        let authority = uri.authority().ok_or(WANTED)?;
        let port = authority.port_u16();
        if port.is_none() && authority.as_str() != authority.host()
            || authority.as_str().contains('@')
        {
            return Err("a link has a host and perhaps a port up to 65535, and no user name");
        }
        let address = SiteAddress {
            is_secure,
            host: authority.host().to_ascii_lowercase(),
            port: port.unwrap_or(usual_port(is_secure)),
        };
        let parts: Vec<&str> = uri
            .path()
            .split('/')
            .filter(|part| !part.is_empty())
            .collect();
        let destination = match parts[..] {
            ["g" | "review", id] => {
                Destination::Game(GameId::parse(id).ok_or("that is not a game's link")?)
            }
            ["link", secret] => Destination::SignIn(secret.to_owned()),
            _ => Destination::Home,
        };
        Ok(Self {
            address,
            destination,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_its_site_and_where_on_it_to_go() {
        let game = Destination::Game(GameId::parse("abc").unwrap());
        for (text, site, destination) in [
            (
                "HTTPS://Games.Example.org:443/g/ABC/?x#y",
                "https://games.example.org",
                game,
            ),
            (
                " http://[::1]:8017 ",
                "http://[::1]:8017",
                Destination::Home,
            ),
            (
                "http://a/link/0f",
                "http://a",
                Destination::SignIn("0f".into()),
            ),
        ] {
            let link: SiteLink = text.parse().unwrap();
            assert_eq!(link.address.to_string(), site);
            assert_eq!(link.destination, destination);
        }
    }

    #[test]
    fn what_is_no_sites_link_is_refused() {
        for text in [
            "",
            "example.org",
            "ftp://a",
            "http://a:99999",
            "http://me@a",
            "http://a/g/%1b",
        ] {
            assert!(text.parse::<SiteLink>().is_err(), "{text}");
        }
    }
}
