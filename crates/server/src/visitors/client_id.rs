//! Whom a request is charged to.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

/// One household has all of the IPv6 addresses that start with the same 64 bits.
const HOUSEHOLD_MASK: u128 = u128::MAX << 64;

/// Where a connection comes from, as the limits count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl Source {
    pub fn of(peer: IpAddr) -> Self {
        match peer.to_canonical() {
            IpAddr::V6(peer) if !peer.is_loopback() => {
                Self(Ipv6Addr::from_bits(peer.to_bits() & HOUSEHOLD_MASK).into())
            }
            peer => Self(peer),
        }
    }

    pub fn is_this_computer(self) -> bool {
        self.0.is_loopback()
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One browser at a source. Anybody can pass for many browsers, so work is shared among sources first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientId {
    pub source: Source,
    browser: u64,
}

impl ClientId {
    /// For the server's own chores.
    pub const SERVER: Self = Self {
        source: Source(IpAddr::V4(Ipv4Addr::UNSPECIFIED)),
        browser: 0,
    };

    /// Browsers are told apart by their cookies, which need not be known to the league.
    pub fn new(source: Source, cookies: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        cookies.hash(&mut hasher);
        Self {
            source,
            browser: hasher.finish(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(address: &str) -> Source {
        Source::of(address.parse().unwrap())
    }

    #[test]
    fn a_household_is_one_source_however_many_addresses_it_has() {
        assert_eq!(source("2001:db8:0:1::1"), source("2001:db8:0:1:ffff::2"));
        assert_ne!(source("2001:db8:0:1::1"), source("2001:db8:0:2::1"));
        assert_eq!(source("::ffff:192.0.2.1"), source("192.0.2.1"));
        assert_ne!(source("::ffff:192.0.2.1"), source("::ffff:192.0.2.2"));
        assert!(source("::1").is_this_computer());
    }
}
