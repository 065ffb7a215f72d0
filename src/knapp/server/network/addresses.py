"""This computer's addresses, in the order in which a phone on the Wi-Fi should try them."""

import re
import time
from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, ip_address

import ifaddr

# Linux and macOS give short names such as wlan0. Windows describes the hardware, in any words.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|feth|ipsec|lx[cd]|podman|ppp|tap|tun|utun|vbox|veth|virbr|vm|vnic|wg|zt)"
    r"|virtual|vpn|tunnel|miniport|docker|hyper-v|bluetooth|loopback|\btap\b|wintun|wireguard"
    r"|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|anyconnect|juniper",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0|wi-?fi|wlan|wireless|802\.11", re.IGNORECASE)
REMEMBERED_SECONDS = 2


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def home_addresses(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Orders (adapter name, IPv4 address) pairs by how likely each is the home network's."""

    def doubts(name: str, ip: IPv4Address) -> tuple[bool, ...]:
        virtual, wireless = _VIRTUAL.search(name), _WIRELESS.search(name)
        return bool(virtual), not ip.is_private, not wireless, ip.packed[0] != 192

    ranked = sorted(
        (doubts(name, ip), text)
        for name, text in adapters
        if not ((ip := IPv4Address(text)).is_loopback or ip.is_link_local or ip.is_unspecified)
    )
    return list(dict.fromkeys(text for _, text in ranked))


def own_addresses() -> list[str]:
    """As they are now, since the Wi-Fi may come on or change while the server runs."""
    return _addresses_during(time.monotonic() // REMEMBERED_SECONDS)


@lru_cache(maxsize=1)
def _addresses_during(_period: float) -> list[str]:
    return home_addresses(
        (f"{adapter.nice_name} {address.nice_name}", address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )
