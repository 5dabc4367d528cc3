"""The secret keys that give the roles."""

import secrets
from typing import Annotated, Self

from msgspec import Meta, Struct

from table.roles import Role

_KEY_BYTES = 16

Key = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{20,}\Z")]


class Keys(Struct, frozen=True):
    """One key for each role above spectator."""

    camera: Key
    player: Key

    @classmethod
    def make(cls) -> Self:
        return cls(secrets.token_urlsafe(_KEY_BYTES), secrets.token_urlsafe(_KEY_BYTES))

    def __repr__(self) -> str:
        return "Keys(...)"

    def key_for(self, role: Role) -> str | None:
        return {Role.CAMERA: self.camera, Role.PLAYER: self.player}.get(role)

    def role_for(self, *offered: str) -> Role:
        """The highest role that any of the offered keys gives."""
        for role, key in ((Role.PLAYER, self.player), (Role.CAMERA, self.camera)):
            if any(text.isascii() and secrets.compare_digest(text, key) for text in offered):
                return role
        return Role.SPECTATOR
