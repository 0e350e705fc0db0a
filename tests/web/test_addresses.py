"""Links and QR codes name the address that a phone in the same room can reach."""

from ipaddress import ip_interface
from itertools import permutations

import ifaddr
import pytest

from voevoda.web.server.listeners import network_addresses


def adapter(device, address, connection=None):
    interface = ip_interface(address)
    ip = ifaddr.IP(str(interface.ip), interface.network.prefixlen, connection or device)
    return ifaddr.Adapter(device, device, [ip])


# The right one stands first in each.
COMPUTERS = {
    "Russian Windows": [
        ("Qualcomm Atheros AR956x", "192.168.0.104/24", "Беспроводная сеть"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24", "Ethernet 2"),
        ("TAP-Windows Adapter V9", "192.168.255.6/24", "Подключение по локальной сети"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.208.1/20", "vEthernet (WSL)"),
    ],
    "Russian Windows, with a hotspot once used": [
        ("Realtek RTL8821CE 802.11ac PCIe Adapter", "192.168.1.7/24", "Дом"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1/24", "Подключение* 10"),
        ("Виртуальный адаптер размещенной сети (Майкрософт)", "192.168.173.1/24", "Сеть 2"),
    ],
    "Russian Windows, on a cable": [
        ("Realtek PCIe GbE Family Controller", "10.0.0.12/24", "Подключение по локальной сети"),
        ("Kaspersky VPN", "172.21.4.9/24", "Ethernet 3"),
        ("Работа", "192.168.90.14/32", "Работа"),
    ],
    "English Windows, on a phone's hotspot": [
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "172.20.10.3/28", "Wi-Fi"),
        ("Hyper-V Virtual Ethernet Adapter", "172.29.96.1/20", "vEthernet (Default Switch)"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1/24", "VMnet8"),
        ("WireGuard Tunnel", "192.168.7.2/24", "home"),
        ("Intel(R) Ethernet Connection I219-V", "192.168.1.20/24", "Ethernet"),
    ],
    "English Windows, its own hotspot the only network": [
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1/24", "Local Area Connection* 2"),
        ("VMware Virtual Ethernet Adapter for VMnet1", "192.168.220.1/24", "VMnet1"),
    ],
    "English Windows, the cable behind a Hyper-V switch": [
        ("Hyper-V Virtual Ethernet Adapter #2", "192.168.1.20/24", "vEthernet (External)"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.208.1/20", "vEthernet (WSL)"),
    ],
    "macOS": [
        ("en0", "10.0.1.5/24"),
        ("bridge100", "192.168.64.1/24"),
        ("utun4", "10.8.0.2/24"),
        ("vboxnet0", "192.168.56.1/24"),
    ],
    "Linux": [
        ("wlp3s0", "10.42.7.19/16"),
        ("docker0", "172.17.0.1/16"),
        ("br-5f1c2a9d7e10", "192.168.16.1/20"),
        ("virbr0", "192.168.122.1/24"),
        ("tun0", "192.168.255.6/24"),
    ],
    "Linux, on a cable, with a VPN named by its user": [
        ("enp2s0", "10.1.1.8/24"),
        ("office", "192.168.77.2/24"),
        ("ztks5abcde", "192.168.191.40/24"),
    ],
}


@pytest.mark.parametrize("computer", COMPUTERS)
def test_the_rooms_network_comes_first_and_none_is_dropped(computer, monkeypatch):
    adapters = [adapter(*row) for row in COMPUTERS[computer]]
    addresses = [each.ips[0].ip for each in adapters]
    for listed in permutations(adapters):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda listed=listed: listed)
        found = network_addresses()
        assert found[0] == addresses[0]
        assert sorted(found) == sorted(addresses)


def test_only_private_ipv4_addresses_are_offered(monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1/8"),
        adapter("eth0", "169.254.3.4/16"),
        adapter("Famatech Radmin VPN Ethernet Adapter", "26.10.20.30/8"),
        ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(("fd00::5", 0, 0), 64, "wlan0")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network_addresses() == []
