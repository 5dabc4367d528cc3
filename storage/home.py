"""The data folder, and the lock that keeps two servers from writing to it."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import platformdirs

FIRST_TABLE = 1


class AlreadyRunning(Exception):
    def __init__(self, folder: Path, url: str | None) -> None:
        where = f" at {url}" if url else ""
        super().__init__(
            f"scratchgo is already running{where} with the data folder {folder}. "
            "For a second table, give it --source twice"
        )
        self.url = url


@dataclass(frozen=True)
class Home:
    """The data folder as one table sees it. All tables share the database and the keys."""

    path: Path
    table_id: int = FIRST_TABLE

    @classmethod
    def locate(cls) -> Self:
        """The folder named by `SCRATCHGO_HOME`, or else the platform's. Nothing is created."""
        chosen = os.environ.get("SCRATCHGO_HOME")
        if chosen:
            return cls(Path(chosen).expanduser().absolute())
        return cls(platformdirs.user_data_path("scratchgo", appauthor=False))

    def for_table(self, table_id: int) -> Self:
        return replace(self, table_id=table_id)

    @property
    def database(self) -> Path:
        return self.path / "games.sqlite3"

    @property
    def tables(self) -> Path:
        return self.path / "tables.json"

    @property
    def profile(self) -> Path:
        return self._table_file("profile")

    @property
    def settings(self) -> Path:
        return self._table_file("settings")

    @contextmanager
    def claim(self) -> Iterator[None]:
        """Hold the folder until the block ends or the process dies. Raises `AlreadyRunning`."""
        # Slow to import, and only a server needs it.
        from filelock import FileLock, Timeout

        with ExitStack() as held:
            try:
                self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
                held.enter_context(FileLock(self.path / "lock", timeout=0))
            except Timeout:
                raise AlreadyRunning(self.path, self._announced()) from None
            except (OSError, NotImplementedError):
                # A folder that cannot be written needs no guard, and some network drives have
                # no locks. Neither is a reason to refuse a game.
                pass
            self.announce("")
            yield

    def announce(self, url: str) -> None:
        """Record where the holder of the folder serves, for a second copy to report."""
        with suppress(OSError):
            self._address.write_text(url, encoding="utf-8")

    @property
    def _address(self) -> Path:
        return self.path / "address"

    def _announced(self) -> str | None:
        with suppress(OSError, ValueError):
            return self._address.read_text(encoding="utf-8") or None
        return None

    def _table_file(self, stem: str) -> Path:
        suffix = "" if self.table_id == FIRST_TABLE else f"-{self.table_id}"
        return self.path / f"{stem}{suffix}.json"
