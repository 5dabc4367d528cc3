"""A game as the scoreboard shows it."""

from dataclasses import asdict

from referee.formats.records import (
    foul_record,
    pair,
    point_names,
    rules_record,
    to_json,
    turn_to_json,
)
from referee.judging.partway import Progress
from referee.rules.house_rules import FIRST_CAPTURE_MOVE
from referee.rules.moves import MoveKind, Prisoners
from referee.rules.opening import check_opening
from referee.tracking.follower import Follower
from referee.tracking.game import Game
from referee.tracking.status import Phase, Question
from table.values import Header, Json
from table.views.steps import step_json

NEARLY_AN_OPENING = 76
"""Stones. After a game, fewer than this is a board being cleared or laid, and needs no comment."""


def match_json(header: Header, game: Game, follower: Follower) -> Json:
    put_back = [
        {"point": fix.point.name, "is": fix.seen, "should_be": fix.wanted}
        for fix in follower.put_back
    ]
    foul = follower.foul and {
        **to_json(foul_record(follower.foul)),
        "put_back": put_back,
        "suggested": to_json(pair(follower.suggested_prisoners or Prisoners())),
    }
    return {
        "id": header.id,
        "started": header.started,
        "names": asdict(header.names),
        "rules": to_json(rules_record(game.rules)),
        "by_hand": header.by_hand,
        "first_number": game.first_number,
        "start_prisoners": to_json(pair(game.carried)),
        "start_score": to_json(pair(game.until(0).score)),
        "board": game.board.rows,
        "seen": None if follower.seen is None else follower.seen.rows,
        "steps": [step_json(game, turn) for turn in game.turns],
        "turn": _turn(game),
        "capturable": _capturable(game),
        "provisional": follower.provisional or follower.phase is Phase.PROVISIONAL_RESULT,
        "uncertain": game.uncertain,
        "in_progress": follower.progress and _progress(follower.progress),
        "foul": foul,
        "restore": put_back if follower.phase is Phase.WAITING else None,
        "question": follower.question and _question(follower.question),
    }


def opening_json(follower: Follower) -> Json | None:
    """What keeps the board that the camera sees from being an opening, if one is awaited."""
    seen = follower.seen
    if seen is None or follower.phase not in (Phase.OPENING, Phase.FINAL):
        return None
    check = check_opening(seen)
    too_soon = follower.phase is Phase.FINAL and check.black + check.white < NEARLY_AN_OPENING
    if check.valid or too_soon or (follower.game and not seen.differences(follower.game.board)):
        return None
    if check.centre_filled:
        problem, points = "centre", ["E5"]
    elif check.doubtful:
        problem, points = "doubt", point_names(check.doubtful)
    else:
        problem, points = "counts", point_names(check.empty)
    counts = {"black": check.black, "white": check.white}
    return {"board": seen.rows, "problem": problem, **counts, "points": points}


def _turn(game: Game) -> Json | None:
    if game.to_move is None:
        return None
    kinds = [MoveKind.SCRATCH]
    if game.next_number >= FIRST_CAPTURE_MOVE:
        kinds += [MoveKind.CAPTURE, MoveKind.SCRATCH_CAPTURE]
    return {"number": game.next_number, "player": game.to_move, "kinds": kinds}


def _capturable(game: Game) -> list[Json]:
    if game.to_move is None:
        return []
    groups = game.position.capturable_groups()
    return [{"by": game.to_move, "points": point_names(group.stones)} for group in groups]


def _progress(progress: Progress) -> Json:
    return {
        "remaining": len(progress.to_lift),
        "points": point_names(progress.to_lift),
        "kind": "push" if progress.to_push else "lift",
    }


def _question(question: Question) -> Json:
    boards = [option.game.board for option in question.options]
    points = {point for board in boards for point in board.differences(boards[0])}
    choices = [
        {
            "moves": [turn_to_json(turn) for turn in option.turns],
            "score": to_json(pair(option.game.score)),
            "board": option.game.board.rows,
        }
        for option in question.options
    ]
    return {"number": question.number, "points": point_names(sorted(points)), "choices": choices}
