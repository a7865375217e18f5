"""Where pupils' devices can find the laptop. Its own interfaces are asked, and never another host."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

LOOPBACK = "127.0.0.1"

_NOT_THE_ROOMS = re.compile(
    r"docker|veth|br-|virbr|vbox|vmnet|vmware|virtualbox|hyper-v|vethernet|wsl|tun|tap|wg|vpn|tailscale|zt|ppp",
    re.IGNORECASE,
)


def own_addresses() -> list[str]:
    """The likeliest first. With no network there is only the laptop's own."""
    import ifaddr  # It is in the extra "class".

    adapters = ifaddr.get_adapters()
    return ranked((each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Given each interface's name and address. A VPN or a virtual machine has addresses that lead nowhere."""

    def doubts(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0], IPv4Address(interface[1])
        is_wireless = bool(re.search(r"^wl|^en0$|wi-?fi|wireless", name, re.IGNORECASE))
        return address.is_link_local, bool(_NOT_THE_ROOMS.search(name)), not is_wireless

    outward = (each for each in interfaces if not IPv4Address(each[1]).is_loopback)
    return list(dict.fromkeys(address for _, address in sorted(outward, key=doubts))) or [LOOPBACK]
