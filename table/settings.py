"""The choices that are remembered from one evening to the next."""

import json
import threading
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from storage.atomic import write_atomically
from table.trouble import DataFile, Fault, Trouble, TroubleError, diagnose

FORMAT = 1

MAX_BYTES = 100_000
"""Far more than we ever write: a larger file is something else."""


class SettingsError(TroubleError):
    pass


@dataclass(frozen=True)
class View:
    """How pages draw the board: mirrored left to right first, then turned clockwise."""

    turn: int = 0
    """Quarter turns."""
    mirror: bool = False

    def __post_init__(self) -> None:
        if type(self.turn) is not int or self.turn not in range(4):
            raise ValueError("turn must be 0, 1, 2 or 3")
        if type(self.mirror) is not bool:
            raise ValueError("mirror must be true or false")


@dataclass(frozen=True)
class Settings:
    source: str | None = None
    view: View = field(default_factory=View)


def load_settings(path: Path) -> Settings:
    """The settings in the file, or the defaults if there is none. Raises `SettingsError`."""
    try:
        with path.open("rb") as file:
            data = json.loads(file.read(MAX_BYTES))
        if data["format"] > FORMAT:
            raise SettingsError(Trouble(Fault.NEWER, DataFile.SETTINGS, path))
        if not isinstance(data["source"], str | None):
            raise TypeError("the source is not text")
        return Settings(data["source"], View(data["view"]["turn"], data["view"]["mirror"]))
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except OSError as error:
        trouble = Trouble(Fault.UNAVAILABLE, DataFile.SETTINGS, path, error.strerror or "")
        raise SettingsError(trouble) from error
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise SettingsError(Trouble(Fault.DAMAGED, DataFile.SETTINGS, path)) from error


class Preferences:
    """The settings in use, saved as they change. With no path they are only held in memory."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._lock = threading.Lock()
        self.settings = Settings()
        self.trouble: Trouble | None = None
        try:
            if path is not None:
                self.settings = load_settings(path)
        except SettingsError as error:
            self.trouble = error.trouble

    def remember_source(self, source: str) -> None:
        with self._lock:
            self._change(replace(self.settings, source=source))

    def remember_view(self, view: View) -> None:
        with self._lock:
            self._change(replace(self.settings, view=view))

    def _change(self, settings: Settings) -> None:
        if settings == self.settings and self.trouble is None:
            return
        self.settings = settings
        if self._path is None:
            return
        try:
            # A file that we cannot read may be somebody's only copy.
            load_settings(self._path)
            text = json.dumps({"format": FORMAT, **asdict(settings)}, indent=2)
            write_atomically(self._path, text.encode())
            self.trouble = None
        except SettingsError as error:
            self.trouble = error.trouble
        except OSError as error:
            self.trouble = diagnose(DataFile.SETTINGS, self._path, error)
