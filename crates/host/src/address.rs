//! The address at which phones can reach this computer.

use axum::http::uri::Authority;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the names of interfaces begin that lead to containers, virtual machines and VPNs.
const VIRTUAL: &[&str] = &[
    "docker",
    "br-",
    "veth",
    "virbr",
    "lxc",
    "lxd",
    "incus",
    "cni",
    "podman",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "bridge",
    "tun",
    "utun",
    "tap",
    "wg",
    "ppp",
    "ipsec",
    "zt",
    "zerotier",
    "tailscale",
    "nordlynx",
    "openvpn",
];

/// An interface that is up.
pub struct Network {
    name: String,
    ip: Ipv4Addr,
    point_to_point: bool,
}

/// Read from the interfaces and not from a route, since a cellar's Wi-Fi may have none.
pub fn networks() -> Vec<Network> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if interface.is_oper_up() => {
            Some(Network { ip, point_to_point: interface.is_p2p(), name: interface.name })
        }
        _ => None,
    });
    usable.collect()
}

/// `None` if it listens on every network, and there is none.
pub fn own(bound: SocketAddr, networks: &[Network]) -> Option<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return Some(bound);
    }
    let best = networks.iter().filter(|network| !network.ip.is_loopback()).min_by_key(|network| drawbacks(network))?;
    Some((best.ip, bound.port()).into())
}

/// The worst first. The last two tell a home's range from those that offices, VPNs and Docker use.
fn drawbacks(network: &Network) -> [bool; 5] {
    let name = network.name.to_lowercase();
    let is_virtual = network.point_to_point || VIRTUAL.iter().any(|start| name.starts_with(start));
    let [range, ..] = network.ip.octets();
    [is_virtual, network.ip.is_link_local(), !network.ip.is_private(), range == 172, range == 10]
}

/// A host and port. The one that a request came by is known to work, unless it only leads to the asker's own computer.
pub fn for_request(host: Option<&str>, bound: SocketAddr, networks: &[Network]) -> String {
    let asked = host.and_then(|host| host.parse::<Authority>().ok());
    match asked.filter(is_for_others) {
        Some(asked) => asked.to_string(),
        None => own(bound, networks).unwrap_or((Ipv4Addr::LOCALHOST, bound.port()).into()).to_string(),
    }
}

fn is_for_others(asked: &Authority) -> bool {
    let host = asked.host().trim_matches(['[', ']', '.']).to_lowercase();
    let is_local = match host.parse::<IpAddr>() {
        Ok(ip) => ip.to_canonical().is_loopback() || ip.is_unspecified(),
        Err(_) => host.is_empty() || host == "localhost" || host.ends_with(".localhost"),
    };
    !is_local && asked.as_str().chars().all(|sign| sign.is_ascii_alphanumeric() || ".-_:[]".contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(interfaces: &[(&str, &str)]) -> Vec<Network> {
        let network = |&(name, ip): &(&str, &str)| Network {
            name: name.to_owned(),
            ip: ip.parse().unwrap(),
            point_to_point: name == "office",
        };
        interfaces.iter().map(network).collect()
    }

    fn answer(host: &str, bound: &str, interfaces: &[(&str, &str)]) -> String {
        for_request(Some(host), bound.parse().unwrap(), &on(interfaces))
    }

    const LOOPBACK: (&str, &str) = ("lo", "127.0.0.1");
    const HOME: (&str, &str) = ("wlan0", "192.168.1.5");

    #[test]
    fn the_network_that_phones_share_wins_in_any_order() {
        for (better, worse) in [
            (HOME, LOOPBACK),
            (("docker0", "172.17.0.1"), LOOPBACK),
            (("en0", "172.20.10.2"), ("docker0", "172.17.0.1")),
            (("wlp3s0", "10.42.0.1"), ("virbr0", "192.168.122.1")),
            (("Wi-Fi", "10.0.0.4"), ("vEthernet (WSL)", "192.168.80.1")),
            (("en0", "10.0.0.4"), ("office", "192.168.7.2")),
            (("eth0", "169.254.3.4"), ("tailscale0", "100.64.0.9")),
            (("wlan0", "172.20.10.2"), ("eth0", "203.0.113.9")),
            (("wlan0", "203.0.113.9"), ("eth0", "169.254.3.4")),
            (HOME, ("eth0", "10.1.2.3")),
        ] {
            for interfaces in [[better, worse], [worse, better]] {
                assert_eq!(answer("localhost:8080", "0.0.0.0:8080", &interfaces), format!("{}:8080", better.1));
            }
        }
    }

    #[test]
    fn a_host_that_others_can_use_is_kept() {
        for host in ["10.0.0.4:8080", "laptop.local:9000", "table.test", "[fd00::5]:8080"] {
            assert_eq!(answer(host, "0.0.0.0:8080", &[HOME]), host);
        }
    }

    #[test]
    fn a_local_or_damaged_host_is_replaced() {
        let local = ["LocalHost.:80", "a.localhost", "127.0.0.2:80", "[::1]:80", "[::ffff:127.0.0.1]", "0.0.0.0:80"];
        for host in local.into_iter().chain(["", ":80", "a b", "a\"b", "a/b", "me@table.test"]) {
            assert_eq!(answer(host, "0.0.0.0:8080", &[HOME]), "192.168.1.5:8080", "{host}");
        }
    }

    #[test]
    fn the_one_bound_address_wins_over_any_network() {
        for bound in ["10.1.2.3:80", "127.0.0.1:80", "[fd00::5]:80"] {
            assert_eq!(answer("localhost", bound, &[HOME]), bound);
        }
    }

    #[test]
    fn with_no_network_only_this_computer_is_left() {
        assert_eq!(own("0.0.0.0:8080".parse().unwrap(), &on(&[LOOPBACK])), None);
        assert_eq!(answer("localhost", "0.0.0.0:8080", &[LOOPBACK]), "127.0.0.1:8080");
    }
}
