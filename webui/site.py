"""Where the server can be reached, and by whom."""

import threading
from dataclasses import dataclass, field, replace

from storage.home import FIRST_TABLE
from table.roles import Role
from webui.addresses import lan_addresses, origin, own_address
from webui.keys import Keys
from webui.limits import MAX_SPECTATORS
from webui.presence import Presence


def root_of(table_id: int) -> str:
    """The path under which a table's pages and routes are."""
    return "" if table_id == FIRST_TABLE else f"/tables/{table_id}"


@dataclass(frozen=True)
class Site:
    """What a table's app must know about the server that runs it."""

    keys: Keys
    host: str
    port: int
    secure_port: int
    presence: Presence = field(default_factory=Presence)
    table_id: int = FIRST_TABLE
    seats: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(MAX_SPECTATORS))
    """For spectators who wait for a change. All tables share them, as they share the workers."""
    _others: dict[int, "Site"] = field(default_factory=dict)

    def at(self, table_id: int) -> "Site":
        """The same server, as this or a further table has it."""
        if table_id == self.table_id:
            return self
        other = replace(self, keys=self.keys.of_table(table_id), presence=Presence())
        return self._others.setdefault(table_id, replace(other, table_id=table_id))

    @property
    def addresses(self) -> tuple[str, ...]:
        """Looked up afresh each time: a laptop may join the Wi-Fi after we start."""
        return lan_addresses(self.host)

    @property
    def url(self) -> str:
        """The scoreboard, as this computer's own browser reaches it."""
        return origin("http", own_address(self.host), self.port) + root_of(self.table_id) + "/"

    def link(self, role: Role, address: str | None = None) -> str:
        """What a device opens to take up a role.

        Always plain HTTP, so that the certificate warning can be explained before it appears.
        """
        address = address or next(iter(self.addresses), own_address(self.host))
        root = origin("http", address, self.port) + root_of(self.table_id)
        page = root + ("/camera" if role is Role.CAMERA else "/")
        key = self.keys.key_for(role)
        return page if key is None else f"{page}?key={key}"

    def qr_link(self, role: Role, address: str | None = None) -> str:
        """The link for a QR code."""
        return _for_scanners(self.link(role, address))

    @property
    def organisers_qr_link(self) -> str:
        return _for_scanners(f"{self.link(Role.SPECTATOR)}club?key={self.keys.organiser}")


def _for_scanners(link: str) -> str:
    """It tells LINE's scanner to open the phone's usual browser."""
    return f"{link}{'&' if '?' in link else '?'}openExternalBrowser=1"
