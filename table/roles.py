"""What a browser may do at a table."""

from enum import StrEnum

from table.errors import Refusal, Refused


class Role(StrEnum):
    """Each role may do all that those before it may."""

    SPECTATOR = "spectator"
    CAMERA = "camera"
    PLAYER = "player"

    def includes(self, other: "Role") -> bool:
        order = list(Role)
        return order.index(self) >= order.index(other)

    def require(self, needed: "Role") -> None:
        if not self.includes(needed):
            message = "This needs the players' key. Scan the tablet's QR code on the laptop."
            raise Refused(Refusal.FORBIDDEN, message)
