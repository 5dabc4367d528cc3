"""A game as the scoreboard shows it."""

from typing import Literal

from msgspec import Struct, field, structs

from referee.formats.records import (
    FoulRecord,
    Pair,
    RulesRecord,
    foul_record,
    pair,
    point_names,
    rules_record,
)
from referee.judging.partway import Progress
from referee.rules.board import Colour
from referee.rules.house_rules import FIRST_CAPTURE_MOVE
from referee.rules.moves import MoveKind, Prisoners
from referee.tracking.follower import Follower
from referee.tracking.game import Game
from referee.tracking.status import NoticeCode, Phase
from storage.rows import Header, Names
from table.payloads.moves import ShownMove, shown_move
from table.payloads.questions import (
    AskFirstPlayer,
    AskNextMove,
    AskStones,
    OfferedStory,
    asked,
    offered,
)


class PointToFix(Struct):
    point: str
    seen: str = field(name="is")
    should_be: str


class NextTurn(Struct):
    number: int
    player: Colour
    kinds: list[MoveKind]


class StandingFoul(FoulRecord, frozen=True):
    put_back: list[PointToFix]
    suggested: Pair[int]
    """The prisoners, if it is let stand."""


class Capturable(Struct):
    by: Colour
    points: list[str]


class MoveInProgress(Struct):
    remaining: int
    points: list[str]
    kind: Literal["push", "lift"]


class ShownNotice(Struct):
    """Something that has just happened, and needs no answer."""

    code: NoticeCode
    number: int
    points: list[str]


class Match(Struct):
    id: int
    started: str
    names: Names
    rules: RulesRecord
    by_hand: bool
    first_number: int
    start_prisoners: Pair[int]
    start_score: Pair[float]
    board: tuple[str, ...]
    seen: tuple[str, ...] | None
    steps: list[ShownMove]
    turn: NextTurn | None
    capturable: list[Capturable]
    provisional: bool
    uncertain: bool
    in_progress: MoveInProgress | None
    foul: StandingFoul | None
    restore: list[PointToFix] | None
    question: AskNextMove | AskFirstPlayer | AskStones | None
    stories: list[OfferedStory]
    notices: list[ShownNotice]
    restart: list[PointToFix] | None
    """After a first move by the wrong player, the way back to the opening."""


def shown_match(header: Header, game: Game, follower: Follower) -> Match:
    put_back = [PointToFix(fix.point.name, fix.seen, fix.wanted) for fix in follower.put_back]
    foul = None
    if follower.foul is not None:
        suggested = pair(follower.suggested_prisoners or Prisoners())
        called = structs.asdict(foul_record(follower.foul))
        foul = StandingFoul(**called, put_back=put_back, suggested=suggested)
    groups = () if game.over else game.position.capturable_groups()
    wrong_starter = any(each.code is NoticeCode.WRONG_STARTER for each in follower.notices)
    return Match(
        id=header.id,
        started=header.started,
        names=header.names,
        rules=rules_record(game.rules),
        by_hand=header.by_hand,
        first_number=game.first_number,
        start_prisoners=pair(game.carried),
        start_score=pair(game.until(0).score),
        board=game.board.rows,
        seen=None if follower.seen is None else follower.seen.rows,
        steps=[shown_move(game, turn) for turn in game.turns],
        turn=next_turn(game),
        capturable=[Capturable(game.position.mover, point_names(each.stones)) for each in groups],
        provisional=follower.provisional or follower.phase is Phase.PROVISIONAL_RESULT,
        uncertain=game.uncertain,
        in_progress=_in_progress(follower.progress) if follower.progress else None,
        foul=foul,
        restore=put_back if follower.phase is Phase.WAITING else None,
        question=asked(follower.question) if follower.question else None,
        stories=list(map(offered, follower.stories)),
        notices=[ShownNotice(n.code, n.number, point_names(n.points)) for n in follower.notices],
        restart=put_back if wrong_starter and follower.phase is Phase.PLAYING else None,
    )


def next_turn(game: Game) -> NextTurn | None:
    if game.to_move is None:
        return None
    kinds = [MoveKind.SCRATCH]
    if game.next_number >= FIRST_CAPTURE_MOVE:
        kinds += [MoveKind.CAPTURE, MoveKind.SCRATCH_CAPTURE]
    return NextTurn(game.next_number, game.to_move, kinds)


def _in_progress(progress: Progress) -> MoveInProgress:
    points = point_names(progress.to_lift)
    return MoveInProgress(len(points), points, "push" if progress.to_push else "lift")
