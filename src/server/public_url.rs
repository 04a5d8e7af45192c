//! Reading `--public-url`.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::num::NonZeroU16;
use std::str::FromStr;

/// An origin, as a browser would write it.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    pub(super) origin: String,
    pub(super) host: String,
}

/// Why some text is no origin.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PublicUrlError {
    #[error("it must start with http:// or https://, as in https://games.example.org")]
    Scheme,
    #[error("it cannot have a path or a query: end it after the host or the port")]
    Path,
    #[error("it cannot have a user name or a password: leave out everything up to the @")]
    User,
    #[error("the port must be a number from 1 to 65535")]
    Port,
    #[error("it has no host: give one, as in https://games.example.org")]
    NoHost,
    #[error(
        "a host's name is ASCII letters, digits, - and _, parted by single dots: give any other in its xn-- form"
    )]
    Name,
    #[error("an IPv4 address is four numbers from 0 to 255, as in http://192.168.1.5:8017")]
    Ipv4,
    #[error("an IPv6 address is hexadecimal groups in brackets, as in http://[fd00::5]:8017")]
    Ipv6,
}

impl FromStr for PublicUrl {
    type Err = PublicUrlError;

    fn from_str(text: &str) -> Result<Self, PublicUrlError> {
        let text = text.to_ascii_lowercase();
        let (scheme, rest) = text.split_once("://").ok_or(PublicUrlError::Scheme)?;
        let usual_port = match scheme {
            "http" => 80,
            "https" => 443,
            _ => return Err(PublicUrlError::Scheme),
        };
        let (host, port) = split_off_port(authority(rest)?);
        let host = read_host(host)?;
        let origin = match read_port(port)? {
            Some(port) if port.get() != usual_port => format!("{scheme}://{host}:{port}"),
            _ => format!("{scheme}://{host}"),
        };
        Ok(Self { origin, host })
    }
}

/// The host and the port. A fragment may follow them, since no server ever sees one.
fn authority(after_scheme: &str) -> Result<&str, PublicUrlError> {
    let sent = after_scheme.split('#').next().unwrap_or_default();
    let authority = sent.strip_suffix('/').unwrap_or(sent);
    if authority.contains(['/', '?']) {
        return Err(PublicUrlError::Path);
    }
    if authority.contains('@') {
        return Err(PublicUrlError::User);
    }
    Ok(authority)
}

/// The port is empty if there is none. A colon in brackets belongs to an IPv6 address.
fn split_off_port(authority: &str) -> (&str, &str) {
    match authority.rsplit_once(':') {
        Some((host, port)) if !port.contains(']') => (host, port),
        _ => (authority, ""),
    }
}

fn read_port(port: &str) -> Result<Option<NonZeroU16>, PublicUrlError> {
    if port.is_empty() {
        return Ok(None);
    }
    port.parse().map(Some).map_err(|_| PublicUrlError::Port)
}

fn read_host(host: &str) -> Result<String, PublicUrlError> {
    if host.is_empty() {
        return Err(PublicUrlError::NoHost);
    }
    if host.contains(['[', ']', ':']) {
        let address = read_ipv6(host).ok_or(PublicUrlError::Ipv6)?;
        return Ok(format!("[{address}]"));
    }
    let labels: Vec<&str> = host.strip_suffix('.').unwrap_or(host).split('.').collect();
    if !labels.iter().copied().all(is_label) {
        return Err(PublicUrlError::Name);
    }
    // A browser takes any host that ends in a number for an address.
    if labels.last().copied().is_some_and(is_number) {
        let address = read_ipv4(&labels).ok_or(PublicUrlError::Ipv4)?;
        return Ok(address.to_string());
    }
    Ok(host.to_owned())
}

fn is_label(text: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    !text.is_empty() && text.chars().all(is_allowed)
}

fn is_number(label: &str) -> bool {
    label.chars().all(|c| c.is_ascii_digit()) || read_number(label).is_some()
}

fn read_ipv6(host: &str) -> Option<Ipv6Addr> {
    host.strip_prefix('[')?.strip_suffix(']')?.parse().ok()
}

/// As a browser reads it: the last number fills all the bytes that are left, so `10.1` is 10.0.0.1.
fn read_ipv4(labels: &[&str]) -> Option<Ipv4Addr> {
    let (last, leading) = labels.split_last()?;
    let mut octets = read_number(last)?.to_be_bytes();
    if leading.len() >= octets.len() {
        return None;
    }
    for (octet, label) in octets.iter_mut().zip(leading) {
        let is_taken_by_last = *octet != 0;
        if is_taken_by_last {
            return None;
        }
        *octet = read_number(label)?.try_into().ok()?;
    }
    Some(octets.into())
}

fn read_number(label: &str) -> Option<u32> {
    match label.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None if label.starts_with('0') => u32::from_str_radix(label, 8).ok(),
        None => label.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_refused(cause: PublicUrlError, urls: &[&str]) {
        for url in urls {
            assert_eq!(
                url.parse::<PublicUrl>().as_ref().err(),
                Some(&cause),
                "{url}"
            );
        }
    }

    #[test]
    fn an_origin_is_written_as_a_browser_writes_it() {
        for (typed, origin) in [
            (
                "HTTPS://Games.Example.org:443/",
                "https://games.example.org",
            ),
            ("http://example.org:443", "http://example.org:443"),
            ("http://example.org:", "http://example.org"),
            ("http://example.org:065535", "http://example.org:65535"),
            ("http://example.org./#top", "http://example.org."),
            ("http://my_pc-2:1", "http://my_pc-2:1"),
            ("http://1.example", "http://1.example"),
            ("http://192.168.1.5:8017", "http://192.168.1.5:8017"),
            ("http://192.168.001.010", "http://192.168.1.8"),
            ("http://0xa.257", "http://10.0.1.1"),
            ("http://[::1]", "http://[::1]"),
            ("http://[FD00:0:0::5]:8017", "http://[fd00::5]:8017"),
        ] {
            assert_eq!(typed.parse::<PublicUrl>().unwrap().origin, origin);
        }
    }

    #[test]
    fn a_port_is_from_1_to_65535() {
        for port in ["0", "65536", "99999", "http", "80a", "-1"] {
            let after_name = format!("https://example.org:{port}");
            let after_address = format!("http://[::1]:{port}/");
            assert_refused(PublicUrlError::Port, &[&after_name, &after_address]);
        }
    }

    #[test]
    fn an_origin_has_a_web_scheme_and_no_user_or_path() {
        assert_refused(
            PublicUrlError::Scheme,
            &["", "example.org:80", "ftp://example.org"],
        );
        assert_refused(
            PublicUrlError::User,
            &["http://ada@example.org", "http://ada:secret@example.org"],
        );
        assert_refused(
            PublicUrlError::Path,
            &[
                "http://example.org/games",
                "http://example.org?a",
                "http://example.org//",
            ],
        );
    }

    #[test]
    fn a_host_is_a_name_or_an_address() {
        assert_refused(PublicUrlError::NoHost, &["http://", "http://:8017"]);
        assert_refused(
            PublicUrlError::Name,
            &[
                "http://*.example",
                "http://a..example",
                "http://a b",
                "http://zoë.example",
            ],
        );
        assert_refused(
            PublicUrlError::Ipv4,
            &[
                "http://192.168.1.256",
                "http://256.1.1.1",
                "http://1.2.3.4.0",
                "http://1.2.3.09",
                "http://example.8017",
            ],
        );
        assert_refused(
            PublicUrlError::Ipv6,
            &[
                "http://[zz]",
                "http://[::1]8017",
                "http://[::1",
                "http://fd00::5",
            ],
        );
    }
}
