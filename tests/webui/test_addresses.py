import ifaddr
import pytest

from webui.addresses import lan_addresses

VPNS = [
    "WireGuard Tunnel",
    "NordLynx Tunnel",
    "nordlynx",
    "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64",
    "Cloudflare WARP Interface Tunnel",
    "CloudflareWARP",
    "PANGP Virtual Ethernet Adapter",
    "utun4",
]
REAL = ["en0", "wlp3s0", "eth0", "Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Controller"]


@pytest.fixture
def offered(monkeypatch):
    def offered(known):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in known.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        return lan_addresses("0.0.0.0")

    return offered


def test_the_wifi_is_offered_before_virtual_networks(offered):
    known = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "en5": "169.254.3.3", "en0": "192.168.1.5"}
    assert offered(known) == ("192.168.1.5", "172.17.0.1", "169.254.3.3")
    assert lan_addresses("127.0.0.1") == ()


@pytest.mark.parametrize("other", [*VPNS, "lxdbr0", "podman0", "A name that nobody has listed"])
def test_a_real_adapter_comes_before_any_other(offered, other):
    for real in REAL:
        assert offered({other: "10.5.0.2", real: "192.168.1.5"})[0] == "192.168.1.5"


def test_the_wifi_comes_before_a_cable_and_before_the_laptops_own_hotspot(offered):
    known = {
        "Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1",
        "Intel(R) Ethernet Connection": "10.0.0.4",
        "Intel(R) Wireless-AC 9560": "192.168.3.9",
    }
    assert offered(known) == ("192.168.3.9", "10.0.0.4", "192.168.137.1")


@pytest.mark.parametrize("vpn", VPNS)
def test_a_vpn_alone_is_no_network(offered, vpn):
    assert offered({"lo0": "127.0.0.1", vpn: "10.5.0.2"}) == ()


def test_a_mac_on_an_ipv6_only_hotspot_offers_nothing(offered):
    assert offered({"en0": "192.0.0.2"}) == ()
