"""Keep the keys and the certificate in the data folder, so that open pages survive a restart."""

import logging
import ssl
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from storage.atomic import write_atomically
from webui.certificate import Certificate
from webui.keys import Keys

_log = logging.getLogger(__name__)
_Stored = TypeVar("_Stored", Keys, Certificate)

_KEYS_FILE = "keys.json"
_CERTIFICATE_FILE = "certificate.pem"


class _Unreadable(Exception):
    """The file is there but of no use, and must be left as it is."""


def load_keys(home: Path | None) -> Keys:
    """The stored keys, made on first use. Failing that, keys for this run alone."""
    if home is None:
        return Keys.make()
    try:
        keys = _read(home / _KEYS_FILE, Keys.from_bytes)
    except _Unreadable:
        return Keys.make()
    if keys is None:
        keys = Keys.make()
        _write(home / _KEYS_FILE, keys)
    return keys


def load_tls(home: Path | None, addresses: Sequence[str]) -> ssl.SSLContext:
    """The stored certificate, made on first use or expiry. Failing that, one for this run alone."""
    if home is None:
        return Certificate.make(addresses).context(None)
    path = home / _CERTIFICATE_FILE
    try:
        certificate = _read(path, Certificate.from_bytes)
    except _Unreadable:
        return load_tls(None, addresses)
    if certificate is not None and not certificate.has_expired:
        return certificate.context(path)
    certificate = Certificate.make(addresses)
    return certificate.context(path if _write(path, certificate) else None)


def _read(path: Path, parse: Callable[[bytes], _Stored]) -> _Stored | None:
    try:
        return parse(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError) as error:
        _log.warning(
            "%s is unreadable, damaged or from a newer version, so phones and tablets must be"
            " connected again after each start. Delete it to have a new one made.",
            path,
        )
        raise _Unreadable from error


def _write(path: Path, value: Keys | Certificate) -> bool:
    try:
        write_atomically(path, value.to_bytes())
    except OSError as error:
        _log.warning(
            "%s cannot be saved (%s), so phones and tablets must be connected again after each"
            " start.",
            path,
            error.strerror,
        )
        return False
    return True
