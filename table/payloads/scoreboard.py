"""The state that every scoreboard follows."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, structs

from referee.formats.records import GameRecord, RulesRecord, game_record, point_names, rules_record
from referee.rules.opening import check_opening
from referee.tracking.follower import Follower
from referee.tracking.status import Phase
from storage.rows import Names
from storage.settings import View
from storage.trouble import DataFile, Fault, Trouble
from table.club_notice import ClubNotice
from table.live_game import Current
from table.payloads.analysis import EngineAdvice
from table.payloads.camera import CameraStatus
from table.payloads.match import Match, shown_match
from table.revision import Revision
from vision.live.source import SourceKind

NEARLY_AN_OPENING = 76
"""Stones. After a game, fewer than this is a board being cleared or laid, and needs no comment."""


class OpeningProblem(Struct):
    board: tuple[str, ...]
    black: int
    white: int
    problem: Literal["centre", "doubt", "counts"]
    points: list[str]


class NextGame(Struct):
    names: Names
    rules: RulesRecord
    by_hand: bool
    may_swap: bool


class FileTrouble(Struct):
    code: Fault
    file: DataFile


class Scoreboard(Struct):
    """The part of the state that is about the game."""

    revision: Revision
    saves: int
    may_undo: bool
    game: GameRecord | None
    match: Match | None
    opening: OpeningProblem | None
    next: NextGame
    club: ClubNotice | None


class TableState(Scoreboard):
    camera: CameraStatus
    trouble: list[FileTrouble]
    view: View
    demo: bool
    advice: EngineAdvice
    version: int = 0
    """Changes whenever anything does."""


def scoreboard(current: Current) -> Scoreboard:
    follower, header, game = current.follower, current.header, current.follower.game
    setup = current.setup
    return Scoreboard(
        revision=current.revision,
        saves=current.saves,
        may_undo=current.may_undo,
        game=game_record(game) if game else None,
        match=shown_match(header, game, follower) if header and game else None,
        opening=_opening_problem(follower),
        next=NextGame(setup.names, rules_record(setup.rules), setup.by_hand, current.may_swap),
        club=current.notice,
    )


def table_state(
    board: Scoreboard,
    camera: CameraStatus,
    troubles: Iterable[Trouble],
    view: View,
    advice: EngineAdvice,
) -> TableState:
    return TableState(
        **structs.asdict(board),
        camera=camera,
        trouble=[FileTrouble(each.code, each.file) for each in troubles],
        view=view,
        demo=camera.kind is SourceKind.DEMO,
        advice=advice,
    )


def _opening_problem(follower: Follower) -> OpeningProblem | None:
    """What keeps the board that the camera sees from being an opening, if one is awaited."""
    seen = follower.seen
    if seen is None or follower.phase not in (Phase.OPENING, Phase.FINAL):
        return None
    check = check_opening(seen)
    too_soon = follower.phase is Phase.FINAL and check.black + check.white < NEARLY_AN_OPENING
    if check.valid or too_soon or (follower.game and not seen.differences(follower.game.board)):
        return None
    counted = (seen.rows, check.black, check.white)
    if check.centre_filled:
        return OpeningProblem(*counted, "centre", ["E5"])
    if check.doubtful:
        return OpeningProblem(*counted, "doubt", point_names(check.doubtful))
    return OpeningProblem(*counted, "counts", point_names(check.empty))
