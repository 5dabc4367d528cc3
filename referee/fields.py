"""Strict reading of JSON values, with errors that say where the fault is."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, TypeVar

from referee.errors import FormatError, RefereeError, quoted

Json = dict[str, Any]

_T = TypeVar("_T")
_Choice = TypeVar("_Choice", bound=StrEnum)

_NAMES = {dict: "an object", list: "a list", str: "text", int: "a whole number", bool: "a boolean"}


def expect(value: object, kind: type[_T], what: str) -> _T:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise FormatError(f"{what} must be {_NAMES.get(kind, kind.__name__)}, not {quoted(value)}")
    return value


def required(data: Json, key: str, kind: type[_T]) -> _T:
    if key not in data:
        raise FormatError(f'"{key}" is missing')
    return expect(data[key], kind, f'"{key}"')


def optional(data: Json, key: str, kind: type[_T]) -> _T | None:
    return None if data.get(key) is None else required(data, key, kind)


def choice(data: Json, key: str, choices: type[_Choice]) -> _Choice:
    value = required(data, key, str)
    if value not in tuple(choices):
        raise FormatError(f'"{key}" must be one of {", ".join(choices)}, not {quoted(value)}')
    return choices(value)


def check_version(version: int | None, newest: int) -> None:
    if version is not None and version > newest:
        raise FormatError(f"format {version} comes from a newer version of scratchgo")
    if version is not None and version < 1:
        raise FormatError(f"there is no format {version}")


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Turn any refusal into a FormatError that starts with `place`."""
    try:
        yield
    except RefereeError as error:
        raise FormatError(f"{place}: {error}") from error
