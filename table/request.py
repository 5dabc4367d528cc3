"""A command as it arrives: JSON that nobody has checked yet."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from referee.formats.records import (
    MoveInput,
    RulesRecord,
    convert,
    move_of,
    rules_of,
    rules_record,
    to_json,
)
from referee.rules.board import Board
from referee.rules.house_rules import Rules
from referee.rules.moves import Move, Prisoners
from referee.rules.points import Point
from table.errors import Refusal, Refused
from table.settings import View
from table.values import MAX_NAME_LENGTH, Json, Names

CORNER_MARGIN = 0.5
"""How far outside the picture a dragged corner may lie, as a fraction of the picture."""

_UNSHOWABLE = ("Cc", "Cs", "Zl", "Zp")
"""Control characters, halves of surrogate pairs and line breaks."""


class Request:
    """Reads a command's fields as values. Each reader raises `Refused` and names the field."""

    def __init__(self, body: object) -> None:
        if not isinstance(body, dict):
            raise Refused(Refusal.INVALID, "A command must be a JSON object.")
        self._body: Json = body
        self.type = self.text("type")

    def has(self, key: str) -> bool:
        return self._body.get(key) is not None

    def text(self, key: str) -> str:
        with self._field(key, str) as value:
            return str(value)

    def integer(self, key: str) -> int:
        with self._field(key, int) as value:
            return int(value)

    def names(self, default: Names) -> Names:
        if not self.has("names"):
            return default
        with self._field("names", dict) as value:
            black, white = value.get("black", default.black), value.get("white", default.white)
            return Names(_name(black), _name(white))

    def rules(self, default: Rules) -> Rules:
        if not self.has("rules"):
            return default
        with self._field("rules", dict) as value:
            return rules_of(convert({**to_json(rules_record(default)), **value}, RulesRecord))

    def prisoners(self) -> Prisoners | None:
        if not self.has("prisoners"):
            return None
        with self._field("prisoners", dict) as value:
            prisoners = Prisoners(value.get("black", 0), value.get("white", 0))
            if not prisoners.possible:
                raise ValueError("each must be a whole number from 0 to 81")
            return prisoners

    def board(self) -> Board | None:
        if not self.has("board"):
            return None
        with self._field("board", list) as rows:
            return Board.from_rows(rows)

    def move(self) -> Move:
        with self._field("move", dict) as value:
            captured = value.get("captured") or []
            pushes = "scratch-capture" if captured else "scratch"
            kind = "capture" if value.get("from") is None else pushes
            if value.get("kind") == "ruling":
                kind = "ruling"
            return move_of(convert({**value, "kind": kind, "captured": captured}, MoveInput))

    def points(self) -> dict[Point, str]:
        with self._field("points", dict) as value:
            if not value or any(stone not in ("X", "O", ".") for stone in value.values()):
                raise ValueError("give each point as X, O or a full stop")
            return {Point.parse(name): stone for name, stone in value.items()}

    def view(self, default: View) -> View:
        try:
            turn = self._body.get("turn", default.turn)
            return View(turn, self._body.get("mirror", default.mirror))
        except ValueError as error:
            raise Refused(Refusal.INVALID, f"The view is not usable: {error}.") from error

    def corners(self) -> tuple[tuple[float, float], ...]:
        """Four points, as fractions of the picture's width and height."""
        with self._field("corners", list) as value:
            if len(value) != 4 or not all(map(_is_place, value)):
                raise ValueError("give four [x, y] pairs, as fractions of the picture")
            return tuple((float(x), float(y)) for x, y in value)

    @contextmanager
    def _field(self, key: str, expected: type) -> Iterator[Any]:
        value = self._body.get(key)
        if type(value) is not expected:
            problem = "is missing" if value is None else "has the wrong type"
            raise Refused(Refusal.INVALID, f'The command\'s "{key}" {problem}.')
        try:
            yield value
        except (ValueError, OverflowError) as error:
            message = f'The command\'s "{key}" is not usable: {error}'
            raise Refused(Refusal.INVALID, message) from error


def _name(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("a name must be text")
    name = value.strip()
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"a name may have at most {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(character) in _UNSHOWABLE for character in name):
        raise ValueError("a name must be one line, with no control characters")
    return name


def _is_place(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) == 2
        and all(type(n) in (int, float) and -CORNER_MARGIN <= n <= 1 + CORNER_MARGIN for n in value)
    )
