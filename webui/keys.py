"""The roles, and the secret keys that give them."""

import json
import re
import secrets
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

_FORMAT = 1
_KEY_BYTES = 16
_KEY = re.compile(r"[\w-]{20,}", re.ASCII)


class Role(StrEnum):
    """What a browser may do. Each role may do all that those before it may."""

    SPECTATOR = "spectator"
    CAMERA = "camera"
    PLAYER = "player"

    def includes(self, other: "Role") -> bool:
        order = list(Role)
        return order.index(self) >= order.index(other)


@dataclass(frozen=True)
class Keys:
    """One key for each role above spectator."""

    camera: str = field(repr=False)
    player: str = field(repr=False)

    @classmethod
    def make(cls) -> Self:
        return cls(secrets.token_urlsafe(_KEY_BYTES), secrets.token_urlsafe(_KEY_BYTES))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Read back `to_bytes`. Raises ValueError."""
        match json.loads(data):
            case {"format": version, "camera": str(camera), "player": str(player)}:
                if version == _FORMAT and _KEY.fullmatch(camera) and _KEY.fullmatch(player):
                    return cls(camera, player)
        raise ValueError("not a file of keys")

    def to_bytes(self) -> bytes:
        stored = {"format": _FORMAT, "camera": self.camera, "player": self.player}
        return json.dumps(stored).encode()

    def key_for(self, role: Role) -> str | None:
        return {Role.CAMERA: self.camera, Role.PLAYER: self.player}.get(role)

    def role_for(self, *offered: str) -> Role:
        """The highest role that any of the offered keys gives."""
        for role, key in ((Role.PLAYER, self.player), (Role.CAMERA, self.camera)):
            if any(text.isascii() and secrets.compare_digest(text, key) for text in offered):
                return role
        return Role.SPECTATOR
