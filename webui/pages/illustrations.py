"""The pictures on the rules page. The referee plays each one, so they cannot disagree with it."""

from functools import cache

from msgspec import Struct

from referee.formats.notation import parse_move
from referee.formats.records import point_names
from referee.rules.board import Board, group_at
from referee.rules.house_rules import FIRST_CAPTURE_MOVE, Gaps, Rules
from referee.rules.opening import random_opening
from referee.rules.points import Point
from referee.tracking.game import Game
from table.payloads.moves import ShownMove, shown_move

_EMPTY_ROW = "........."
_TWO_GROUPS = (".XX...XX.", "XOOX.XOO.", ".XOX..XX.", "..X......")
_WITH_GAPS = ("XOO.X.OXO", _EMPTY_ROW)


class Illustration(Struct, frozen=True):
    """The top `depth` rows of a board: a position, or the move `step` from it."""

    depth: int
    board: tuple[str, ...]
    surrounded: list[str]
    liberties: list[str]
    step: ShownMove | None = None


@cache
def illustrations() -> dict[str, Illustration]:
    return {
        "opening": _position(random_opening(4).rows),
        "scratch": _move((".XOXXOOOO", _EMPTY_ROW), "B9 right 3"),
        "own-stone": _move(("..XOOXOXO", _EMPTY_ROW), "C9 right 2"),
        "surrounded": _position(_TWO_GROUPS, "B8", "G8"),
        "capture": _move(_TWO_GROUPS, "x B8 C8 C7"),
        "scratch-capture": _move(("..XOOX...", ".XXX.XOXO", _EMPTY_ROW), "B8 right 2 x D9 E9"),
        "gaps-close": _move(_WITH_GAPS, "A9 right 2"),
        "gaps-keep": _move(_WITH_GAPS, "A9 right 2", Gaps.KEEP),
    }


def _board(top: tuple[str, ...]) -> Board:
    return Board.from_rows((*top, *[_EMPTY_ROW] * (len(_EMPTY_ROW) - len(top))))


def _position(top: tuple[str, ...], *of_groups: str) -> Illustration:
    board = _board(top)
    groups = [group for name in of_groups if (group := group_at(board, Point.parse(name)))]
    surrounded = point_names(p for group in groups if group.surrounded for p in group.stones)
    liberties = point_names(p for group in groups for p in group.liberties)
    return Illustration(len(top), board.rows, surrounded, liberties)


def _move(top: tuple[str, ...], notation: str, gaps: Gaps = Gaps.CLOSE) -> Illustration:
    game = Game(Rules(gaps=gaps), _board(top), FIRST_CAPTURE_MOVE).play(parse_move(notation))
    return Illustration(len(top), game.start.rows, [], [], shown_move(game, game.turns[-1]))
