"""Where tablets can reach this computer, read from its own network cards: nothing is sent."""

import re
import socket
from functools import lru_cache
from io import StringIO
from ipaddress import ip_address

import psutil
import segno

EVERYWHERE = ("", "0.0.0.0", "::")
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vbox|virtual|vmnet|tun|tap|wg|vpn|tailscale")


def reachable_hosts(listening_on: str) -> list[str]:
    """The addresses to offer pupils, the likeliest first."""
    if listening_on not in EVERYWHERE:
        return [in_url(listening_on)]
    running = {name for name, card in psutil.net_if_stats().items() if card.isup}
    found = [
        (bool(_VIRTUAL.search(name.lower())), ip_address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda one: (one[1].is_link_local, one[0], not one[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback] or ["127.0.0.1"]


def own_host(listening_on: str) -> str:
    """The address for the teacher's own browser: loopback, so the secret stays off the network."""
    if listening_on in EVERYWHERE:
        return "[::1]" if listening_on == "::" else "127.0.0.1"
    return in_url(listening_on)


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


@lru_cache(maxsize=32)
def qr_svg(link: str) -> str:
    return str(segno.make(link, error="m").svg_inline(omitsize=True, border=3, light="#fff"))


def qr_text(link: str) -> str:
    """For a terminal."""
    text = StringIO()
    segno.make(link, error="l").terminal(text, border=2, compact=True)
    return text.getvalue()
