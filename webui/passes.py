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


def role_of_pass(keys: Keys, text: str) -> Role:
    for role in Role:
        key = keys.key_for(role)
        if key and text.isascii() and TimestampSigner(key).validate(text, PASS_SECONDS):
            return role
    return Role.SPECTATOR
