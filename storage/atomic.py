"""Writing a small file so that a crash leaves either the old one or the new."""

import os
import secrets
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file that only this user can read, making its folder. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not `tempfile`, which on Windows retries for hours in a folder that cannot be written.
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    draft.touch(0o600, exist_ok=False)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
