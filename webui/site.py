"""Where the server can be reached, and by whom."""

from dataclasses import dataclass, field

from table.roles import Role
from webui.addresses import lan_addresses, origin, own_address
from webui.keys import Keys
from webui.presence import Presence


@dataclass(frozen=True)
class Site:
    """What the app must know about the server that runs it."""

    keys: Keys
    host: str
    port: int
    secure_port: int
    presence: Presence = field(default_factory=Presence)

    @property
    def addresses(self) -> tuple[str, ...]:
        """Looked up afresh each time: a laptop may join the Wi-Fi after we start."""
        return lan_addresses(self.host)

    @property
    def url(self) -> str:
        """The scoreboard, as this computer's own browser reaches it."""
        return origin("http", own_address(self.host), self.port) + "/"

    def link(self, role: Role, address: str | None = None) -> str:
        """What a device opens to take up a role.

        Always plain HTTP, so that the certificate warning can be explained before it appears.
        """
        address = address or next(iter(self.addresses), own_address(self.host))
        page = origin("http", address, self.port) + ("/camera" if role is Role.CAMERA else "/")
        key = self.keys.key_for(role)
        return page if key is None else f"{page}?key={key}"

    def qr_link(self, role: Role, address: str | None = None) -> str:
        """The link for a QR code. It tells LINE's scanner to open the phone's usual browser."""
        link = self.link(role, address)
        return f"{link}{'&' if '?' in link else '?'}openExternalBrowser=1"
