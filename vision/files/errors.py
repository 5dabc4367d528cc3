"""Why a file was refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class FileError(Exception):
    """A file cannot be used. The text is the file's name and then the cause."""

    def __init__(self, name: str | Path, cause: str) -> None:
        super().__init__(f"{name}: {cause}")
        self.name = str(name)
        self.cause = cause


class TooLarge(FileError):
    """The file is past one of our limits."""


class Unsupported(FileError):
    """The file is of a kind that we cannot read."""


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turn the system's complaints about a path into a FileError."""
    try:
        yield
    except FileNotFoundError as error:
        raise FileError(path, "no such file or folder") from error
    except OSError as error:
        raise FileError(path, (error.strerror or str(error)).lower()) from error
