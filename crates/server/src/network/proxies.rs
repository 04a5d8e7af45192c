//! Finding a visitor's address behind the proxies that are trusted to tell it.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::http::HeaderMap;
use ipnet::IpNet;

pub const FORWARDED_FOR: &str = "x-forwarded-for";

#[derive(Clone, Default)]
pub struct Proxies {
    pub trusts_loopback: bool,
    pub named: Arc<[IpNet]>,
}

/// Reads `--trusted-proxy`, which is an address or a network.
pub fn read_network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.parse().or(text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "it must be an address or a network, as in 10.0.0.2 or 10.0.0.0/24")
}

impl Proxies {
    pub fn trusts(&self, peer: IpAddr) -> bool {
        self.is_named(peer) || (self.trusts_loopback && peer.to_canonical().is_loopback())
    }

    fn is_named(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        self.named.iter().any(|network| network.contains(&address))
    }

    /// Each proxy adds the address that it heard from. Whatever comes before the last of those, the visitor may have
    /// made up.
    pub fn forwarded_for(&self, peer: IpAddr, headers: &HeaderMap) -> Option<IpAddr> {
        if !self.trusts(peer) {
            return None;
        }
        let lines = headers.get_all(FORWARDED_FOR).iter();
        let hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let mut visitor = None;
        for address in hops.rev().map_while(read_hop) {
            visitor = Some(address);
            if !self.is_named(address) {
                break;
            }
        }
        visitor
    }
}

/// Some proxies give the port too.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let with_port = hop.parse().map(|address: SocketAddr| address.ip());
    hop.parse().or(with_port).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_trusted_proxy_added_is_believed() {
        let proxies = Proxies {
            trusts_loopback: true,
            named: [read_network("10.0.0.0/24").unwrap()].into(),
        };
        for (peer, lines, visitor) in [
            (
                "127.0.0.1",
                &["192.0.2.9, 192.0.2.1"][..],
                Some("192.0.2.1"),
            ),
            (
                "::ffff:127.0.0.1",
                &["192.0.2.9", "[2001:db8::1]:80"],
                Some("2001:db8::1"),
            ),
            ("::1", &["é, 192.0.2.1, 10.0.0.7"], Some("192.0.2.1")),
            ("10.0.0.7", &["192.0.2.9, 127.0.0.1"], Some("127.0.0.1")),
            ("127.0.0.1", &["192.0.2.9, unknown"], None),
            ("127.0.0.1", &[], None),
            ("192.0.2.1", &["192.0.2.9"], None),
        ] {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append(FORWARDED_FOR, line.as_bytes().try_into().unwrap());
            }
            let found = proxies.forwarded_for(peer.parse().unwrap(), &headers);
            assert_eq!(
                found,
                visitor.map(|text| text.parse().unwrap()),
                "{lines:?}"
            );
        }
    }
}
