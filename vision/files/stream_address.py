"""A camera stream's address as people type it, kept apart from the password that it may hold."""

import re
from dataclasses import dataclass, field
from urllib.parse import quote

SCHEMES = ("http", "https", "rtsp", "rtsps", "rtmp", "tcp", "udp")

_SCHEME = re.compile(r"([a-z][a-z0-9]+):/+", re.IGNORECASE)
"""One slash will do, since `Path` drops the second. One letter is a Windows drive."""

_SERVER = re.compile(
    r"(?P<host>[\w.-]+|\[[0-9a-f:.]+\])(?::(?P<port>\d{1,5}))?(?=[/?]|$)", re.IGNORECASE
)
_NUMERIC_HOST = re.compile(r"\d+(\.\d+){3}|\[.*\]|localhost")
_WITHOUT_SCHEME = re.compile(
    r"(\w+//)?[^/\\@]{2,}:.*@.+|(\d+(\.\d+){3}|localhost|[\w.-]+(?=:\d))(:\d+)?([/?].*)?", re.DOTALL
)
_LAST_PORT = 65535


@dataclass(frozen=True)
class StreamAddress:
    scheme: str
    host: str
    port: int | None
    url: str = field(repr=False)
    """The whole address, as FFmpeg needs it."""

    @property
    def name(self) -> str:
        """What may be shown. Cameras keep passwords in the user, the path and the query alike."""
        return f"{self.scheme}://{self.host}" + (f":{self.port}" if self.port else "")


def is_address(text: str) -> bool:
    """Whether the text was meant as an address, however wrongly typed, and so must not be shown."""
    text = text.strip()
    return "://" in text or bool(_SCHEME.match(text) or _WITHOUT_SCHEME.fullmatch(text))


def parse_address(text: str) -> StreamAddress:
    """Raises ValueError, whose message quotes nothing of the text."""
    text = text.strip()
    start = _SCHEME.match(text)
    if start is None or (scheme := start[1].lower()) not in SCHEMES:
        known = ", ".join(f"{each}://" for each in SCHEMES)
        raise ValueError(f"a stream's address starts with {known}")
    rest = text[start.end() :]
    if not rest:
        raise ValueError("the stream's address names no camera")
    server = _server_in(rest)
    if server is None or (server["port"] and not 0 < int(server["port"]) <= _LAST_PORT):
        raise ValueError("the stream's address cannot be read: check its host and port")
    login = quote(rest[: server.start() - 1], safe="%:") + "@" if server.start() else ""
    # A camera has no use for a fragment, so a # is part of a password.
    url = f"{scheme}://{login}{rest[server.start() :].replace('#', '%23')}"
    port = int(server["port"]) if server["port"] else None
    return StreamAddress(scheme, server["host"], port, url)


def _server_in(rest: str) -> re.Match[str] | None:
    """The host and port. A password may hold @ and /, so the likeliest reading is taken."""
    starts = [0, *(sign.end() for sign in re.finditer("@", rest))]
    servers = [server for start in starts if (server := _SERVER.match(rest, start))]
    numeric = [server for server in servers if _NUMERIC_HOST.fullmatch(server["host"])]
    if numeric:
        return numeric[0]
    # After a host and a query, an @ belongs to the query.
    if servers and servers[0].start() == 0 and re.match(r"[^@]*\?[^@]*=", rest):
        return servers[0]
    return _SERVER.match(rest, starts[-1])
