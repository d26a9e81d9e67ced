//! Keeps a download out of private networks.
//!
//! A host is an IP address or a name. The connector resolves only names, so each kind has its own check.

use std::net::{IpAddr, Ipv4Addr};

use reqwest::Url;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};

use crate::Error;

/// Refuses a URL whose host is a private IP address.
pub(crate) fn check_literal(url: &Url) -> Result<(), Error> {
    match url.host_str().unwrap_or_default().trim_matches(['[', ']']).parse() {
        Ok(address) if !is_public(address) => Err(Error::PrivateAddress),
        _ => Ok(()),
    }
}

/// Checks the very addresses that are then connected to, so a name cannot change between the check and its use.
pub(crate) struct PublicResolver;

impl Resolve for PublicResolver {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found: Vec<_> = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            if !found.iter().all(|socket| is_public(socket.ip())) {
                return Err(Error::PrivateAddress.into());
            }
            Ok(Box::new(found.into_iter()) as Addrs)
        })
    }
}

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            let is_reserved =
                matches!(address.octets(), [0 | 224.., ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18 | 19, ..]);
            let is_local = address.is_private() || address.is_loopback() || address.is_link_local();
            !(is_reserved || is_local || address.is_documentation())
        }
        IpAddr::V6(address) => match address.segments() {
            // NAT64 and 6to4 carry an IPv4 address.
            [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => {
                is_public(Ipv4Addr::from_bits(u32::from(high) << 16 | u32::from(low)).into())
            }
            [0x2001, 0..0x200 | 0xdb8, ..] => false,
            [first, ..] => (0x2000..0x4000).contains(&first),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only judged: nothing is contacted.
    #[test]
    fn only_addresses_of_the_internet_are_public() {
        let private = "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.9 169.254.1.1 172.31.0.1 192.168.0.1 198.18.0.1 224.0.0.1 \
                       255.255.255.255 :: ::1 ::ffff:10.0.0.1 64:ff9b::7f00:1 2002:c0a8:1:: 2001::1 fd00::1 fe80::1";
        let public = "11.0.0.1 100.128.0.1 172.32.0.1 ::ffff:11.0.0.1 64:ff9b::b00:1 2a00::1";
        for (addresses, expected) in [(private, false), (public, true)] {
            for address in addresses.split(' ') {
                assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
            }
        }
    }

    /// Only judged: nothing is contacted.
    #[test]
    fn every_spelling_of_an_ip_address_is_checked() {
        let is_refused = |host: &str| check_literal(&Url::parse(&format!("http://{host}/")).unwrap()).is_err();
        for host in ["127.0.0.1", "127.1", "2130706433", "0x7f.0.0.1", "127.0.0.1.", "[::1]", "[::ffff:7f00:1]"] {
            assert!(is_refused(host), "{host}");
        }
        assert!(!is_refused("11.0.0.1") && !is_refused("cars.example"));
    }
}
