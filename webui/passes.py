"""Short-lived stand-ins for a key, which may stay in the address bar.

A QR scanner often opens a browser of its own, whose "Open in Safari" hands on the address and no
cookie. The key itself must not stay there, where anyone at the table could read it.
"""

from itsdangerous import TimestampSigner

from table.roles import Role
from webui.keys import Keys

PASS_SECONDS = 600
"""Time to read the certificate warning, give up on it, and find the browser's menu."""


def make_pass(keys: Keys, role: Role) -> str | None:
    """None for a role that needs no key."""
    key = keys.key_for(role)
    return None if key is None else TimestampSigner(key).sign(role).decode()


def make_organisers_pass(keys: Keys) -> str:
    return TimestampSigner(keys.organiser or "").sign("organiser").decode()


def is_organisers_pass(keys: Keys, text: str) -> bool:
    return _is_signed(text, keys.organiser)


def role_of_pass(keys: Keys, text: str) -> Role:
    return next((role for role in Role if _is_signed(text, keys.key_for(role))), Role.SPECTATOR)


def _is_signed(text: str, key: str | None) -> bool:
    return key is not None and text.isascii() and TimestampSigner(key).validate(text, PASS_SECONDS)
