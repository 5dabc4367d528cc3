"""The secret keys that give the roles."""

import hmac
import secrets
from typing import Annotated, Self

from msgspec import Meta, Struct, structs

from table.roles import Role

_KEY_BYTES = 16

Key = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{20,}\Z")]


class Keys(Struct, frozen=True):
    """One table's key for each role above spectator, and the organiser's, which fits any table."""

    camera: Key
    player: Key
    organiser: Key | None = None
    """None only in a file from before there were several tables."""

    @classmethod
    def make(cls) -> Self:
        return cls(*(secrets.token_urlsafe(_KEY_BYTES) for _ in cls.__struct_fields__))

    def of_table(self, number: int) -> Self:
        """A further table's keys. They follow from the organiser's, and tell nothing of it."""
        assert self.organiser is not None
        camera, player = (
            hmac.digest(self.organiser.encode(), f"{number} {role}".encode(), "sha256")
            for role in (Role.CAMERA, Role.PLAYER)
        )
        return type(self)(camera[:_KEY_BYTES].hex(), player[:_KEY_BYTES].hex(), self.organiser)

    def organiser_only(self) -> Self:
        return structs.replace(self.make(), organiser=self.organiser)

    def __repr__(self) -> str:
        return "Keys(...)"

    def key_for(self, role: Role) -> str | None:
        return {Role.CAMERA: self.camera, Role.PLAYER: self.player}.get(role)

    def role_for(self, *offered: str) -> Role:
        """The highest role that any of the offered keys gives."""
        for role, key in ((Role.PLAYER, self.player), (Role.CAMERA, self.camera)):
            if _is_among(key, offered) or self.admit_organiser(*offered):
                return role
        return Role.SPECTATOR

    def admit_organiser(self, *offered: str) -> bool:
        return self.organiser is not None and _is_among(self.organiser, offered)


def _is_among(key: str, offered: tuple[str, ...]) -> bool:
    return any(text.isascii() and secrets.compare_digest(text, key) for text in offered)
