"""The data folder, and the lock that keeps two referees from writing to it."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

MAX_URL_BYTES = 500

_LOCKED_BYTE = 1024
"""Windows lets nobody read a locked byte, so we lock one past the URL."""


class AlreadyRunning(Exception):
    def __init__(self, folder: Path, url: str | None) -> None:
        where = f" at {url}" if url else ""
        super().__init__(
            f"scratchgo is already running{where} with the data folder {folder}. "
            "For a second table, set SCRATCHGO_HOME to another folder"
        )
        self.url = url


class Claim:
    """The right to write to a data folder. The system takes it back if the process dies."""

    def __init__(self, descriptor: int | None) -> None:
        self._descriptor = descriptor

    def announce(self, url: str) -> None:
        """Leave word for a second copy of where this one serves."""
        if self._descriptor is not None:
            with suppress(OSError):
                os.ftruncate(self._descriptor, 0)
                os.lseek(self._descriptor, 0, os.SEEK_SET)
                os.write(self._descriptor, url.encode())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def locate(cls) -> Self:
        """The folder named by `SCRATCHGO_HOME`, or else the platform's. Nothing is created."""
        chosen = os.environ.get("SCRATCHGO_HOME")
        if chosen:
            return cls(Path(chosen).expanduser().absolute())
        return cls(platformdirs.user_data_path("scratchgo", appauthor=False))

    @property
    def database(self) -> Path:
        return self.path / "games.sqlite3"

    @property
    def profile(self) -> Path:
        return self.path / "profile.json"

    @property
    def settings(self) -> Path:
        return self.path / "settings.json"

    def claim(self) -> Claim:
        """Take the folder for this process. Raises `AlreadyRunning`."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor = os.open(self.path / "lock", os.O_RDWR | os.O_CREAT, 0o600)
        except OSError:
            # Where nothing can be written there is nothing to guard. The table will say so.
            return Claim(None)
        if _is_held_elsewhere(descriptor):
            os.lseek(descriptor, 0, os.SEEK_SET)
            url = os.read(descriptor, MAX_URL_BYTES).decode(errors="replace")
            os.close(descriptor)
            raise AlreadyRunning(self.path, url or None)
        claim = Claim(descriptor)
        claim.announce("")
        return claim


def _is_held_elsewhere(descriptor: int) -> bool:
    """Lock the file if nobody else has."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, _LOCKED_BYTE, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return True
    except OSError:
        # Some network drives have no locks, and that is no reason to refuse a game.
        return False
    return False
