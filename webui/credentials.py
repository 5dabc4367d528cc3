"""Keep the keys and the certificate in the data folder, so that open pages survive a restart."""

import logging
import ssl
from collections.abc import Sequence
from pathlib import Path

from storage.atomic import write_atomically
from storage.trouble import DataFile, TroubleError
from storage.versioned import FileFormat
from webui.certificate import Certificate
from webui.keys import Keys

_log = logging.getLogger(__name__)

_KEYS_FILE = FileFormat(DataFile.KEYS, Keys)

_UNPAIRED = "so phones and tablets must be connected again after each start."
_UNREADABLE = (
    f"%s is unreadable, damaged or from a newer version, {_UNPAIRED} "
    "Delete it to have a new one made."
)
_UNSAVED = f"%s cannot be saved (%s), {_UNPAIRED}"


def load_keys(home: Path | None) -> Keys:
    """The stored keys, made on first use. Failing that, keys for this run alone."""
    keys = Keys.make()
    if home is None:
        return keys
    path = home / "keys.json"
    try:
        stored = _KEYS_FILE.load(path)
    except TroubleError:
        _log.warning(_UNREADABLE, path)
        return keys
    if stored and stored.organiser:
        return stored
    keys = Keys(stored.camera, stored.player, keys.organiser) if stored else keys
    try:
        _KEYS_FILE.save(path, keys)
    except TroubleError as error:
        _log.warning(_UNSAVED, path, error.trouble.detail or error.trouble.code)
    return keys


def load_tls(home: Path | None, addresses: Sequence[str]) -> ssl.SSLContext:
    """The stored certificate, made on first use or expiry. Failing that, one for this run alone."""
    if home is None:
        return Certificate.make(addresses).context(None)
    path = home / "certificate.pem"
    try:
        certificate = Certificate.from_bytes(path.read_bytes())
        if not certificate.has_expired:
            return certificate.context(path)
    except (FileNotFoundError, NotADirectoryError):
        pass
    except (OSError, ValueError):
        _log.warning(_UNREADABLE, path)
        return load_tls(None, addresses)
    certificate = Certificate.make(addresses)
    try:
        write_atomically(path, certificate.pem)
    except OSError as error:
        _log.warning(_UNSAVED, path, error.strerror)
        return certificate.context(None)
    return certificate.context(path)
