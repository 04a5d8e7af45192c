//! The links that `join` takes.

use std::fmt;
use std::str::FromStr;

use battleship_language::t;
use battleship_protocol::GameId;
use url::Url;

/// A site's scheme, host and port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteAddress(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Home,
    Game(GameId),
    /// A sign-in link, with its secret.
    SignIn(String),
    /// A link that admits newcomers, with its secret.
    Admission(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteLink {
    pub address: SiteAddress,
    pub destination: Destination,
}

impl SiteAddress {
    pub fn is_secure(&self) -> bool {
        self.0.starts_with("https:")
    }
}

impl fmt::Display for SiteAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for SiteLink {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).ok();
        let url = url
            .filter(|url| matches!(url.scheme(), "http" | "https") && url.username().is_empty())
            .ok_or_else(|| t!("site-bad-link"))?;
        let parts: Vec<&str> = url
            .path()
            .split('/')
            .filter(|part| !part.is_empty())
            .collect();
        let destination = match parts[..] {
            ["g" | "review", id] => {
                Destination::Game(GameId::parse(id).ok_or_else(|| t!("site-not-a-games-link"))?)
            }
            ["link", secret] => Destination::SignIn(secret.to_owned()),
            ["join", secret] => Destination::Admission(secret.to_owned()),
            _ => Destination::Home,
        };
        Ok(Self {
            address: SiteAddress(url.origin().ascii_serialization()),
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
