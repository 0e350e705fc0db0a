"""This computer's addresses, ordered by how likely a phone in the same room is to reach them."""

import re
from enum import IntEnum
from ipaddress import IPv4Address

import ifaddr


class _AdapterKind(IntEnum):
    WIRELESS = 0
    WIRED = 1
    OTHER = 2
    VIRTUAL = 3


# Matched in this order against the device's name and, on Windows, the connection's. The order
# matters: Windows calls its hotspot "Virtual", and VirtualBox's connection "Ethernet 2".
_PATTERNS = {
    _AdapterKind.OTHER: r"wi-fi direct|hosted network|размещ[её]нной сети|bluetooth",
    _AdapterKind.VIRTUAL: (
        r"virtual|виртуальн|vmware|hyper-v|vethernet|docker|loopback"
        r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|anyconnect|\btap\b"
        r"|^(br-|veth|virbr|vboxnet|vmnet|vnic|lx[cd]br|podman|cni|bridge\d{3})"
        r"|^(u?tun|tap|wg|ppp|ipsec|feth)\d|^zt\w{8}$"
    ),
    _AdapterKind.WIRELESS: r"wi-?fi|wireless|wlan|802\.11|беспроводн|^wl",
    _AdapterKind.WIRED: r"ethernet|^(en|eth|usb|br\d)",
}
_TUNNEL_PREFIX = 30  # a network of two addresses or fewer has no room for guests


def network_addresses() -> list[str]:
    """The private IPv4 addresses: Wi-Fi, then cable, and last virtual machines' and VPNs'."""
    found = [
        (adapter, ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_local(IPv4Address(ip.ip))
    ]
    found.sort(key=lambda pair: _rank(*pair))
    return list(dict.fromkeys(str(ip.ip) for _, ip in found))


def _is_local(address: IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)


def _rank(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> tuple[_AdapterKind, bool, bool]:
    """Among links of one kind, a network that a router runs beats one that this computer does."""
    address = str(ip.ip)
    return _adapter_kind(adapter, ip), address.endswith(".1"), not address.startswith("192.168.")


def _adapter_kind(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> _AdapterKind:
    if ip.network_prefix >= _TUNNEL_PREFIX:
        return _AdapterKind.VIRTUAL
    names = f"{adapter.nice_name}\n{ip.nice_name}".lower()
    matching = (kind for kind, pattern in _PATTERNS.items() if re.search(pattern, names))
    return next(matching, _AdapterKind.OTHER)
