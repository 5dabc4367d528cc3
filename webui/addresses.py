"""The addresses and names by which other devices reach this computer."""

import ipaddress
import re
import socket

import ifaddr

_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|tun|tap|utun|wg|zt|tailscale)"
    r"|virtualbox|vmware|hyper-v|vpn",
    re.IGNORECASE,
)
"""A phone on the Wi-Fi can rarely reach these, so they are offered last."""

_EVERY_INTERFACE = ("0.0.0.0", "::")


def lan_addresses(host: str) -> tuple[str, ...]:
    """Where other devices may reach a server that listens on `host`, the likeliest first."""
    if host not in _EVERY_INTERFACE:
        return () if is_loopback(host) else (host,)
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(_VIRTUAL_ADAPTER.search(adapter.nice_name))
        for entry in adapter.ips:
            if isinstance(entry.ip, str) and not is_loopback(entry.ip):
                address = ipaddress.ip_address(entry.ip)
                ranked.append((address.is_link_local, is_virtual, not address.is_private, entry.ip))
    return tuple(dict.fromkeys(rank[-1] for rank in sorted(ranked)))


def own_address(host: str) -> str:
    """Where this computer's own browser finds a server that listens on `host`."""
    return "127.0.0.1" if host in _EVERY_INTERFACE else host


def is_loopback(name: str) -> bool:
    address = _parse(name)
    return name == "localhost" if address is None else address.is_loopback


def is_local_name(name: str) -> bool:
    """Whether no foreign site could have pointed this name at us, as in DNS rebinding."""
    own = socket.gethostname().lower()
    return _parse(name) is not None or name in ("localhost", own) or name.endswith(".local")


def origin(scheme: str, address: str, port: int) -> str:
    return f"{scheme}://[{address}]:{port}" if ":" in address else f"{scheme}://{address}:{port}"


def _parse(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
