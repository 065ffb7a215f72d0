"""Where other devices can reach this server."""

from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address

import ifaddr

# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = (
    *("br-", "bridge", "docker", "hyper-v", "tailscale", "tap", "tun", "utun", "vbox"),
    *("veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "wireguard", "zt"),
)


@dataclass(frozen=True)
class Reach:
    """The page's addresses for other devices, likeliest first. None: this computer only."""

    urls: tuple[str, ...] = ()
    public: bool = False


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def reach_of(host: str, port: int, public_url: str | None) -> Reach:
    if public_url:
        return Reach((public_url.rstrip("/") + "/",), public=True)
    if is_loopback(host):
        return Reach()
    hosts = home_addresses(_own_addresses()) if host in ("0.0.0.0", "::") else [host]
    return Reach(tuple(url_of(address, port) for address in hosts))


def home_addresses(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Orders (adapter name, IPv4 address) pairs by how likely each is the home network's."""
    ranked = [
        (name.lower().startswith(_VIRTUAL), not ip.is_private, not text.startswith("192."), text)
        for name, text in adapters
        if not ((ip := IPv4Address(text)).is_loopback or ip.is_link_local)
    ]
    return list(dict.fromkeys(entry[-1] for entry in sorted(ranked)))


def _own_addresses() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
