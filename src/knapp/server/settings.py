from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network

from knapp.server.network.reach import Reach


@dataclass(frozen=True)
class Settings:
    reach: Reach = field(default_factory=Reach)
    trusted_proxies: tuple[str, ...] = ()
    keep_days: int | None = None
    storage_bytes: int = 10**10
    backups: int = 5

    @property
    def proxy_is_local(self) -> bool:
        """Then loopback stands for the whole internet. A public address implies some proxy."""
        if not self.trusted_proxies:
            return bool(self.reach.public_url)
        networks = [ip_network(proxy) for proxy in self.trusted_proxies]
        return any(ip_address(own) in net for own in ("127.0.0.1", "::1") for net in networks)
