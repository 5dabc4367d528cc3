"""The evidence for one move, and the moves that could have been made in its place."""

from dataclasses import asdict
from itertools import product

from referee.formats.records import pair, point_names, rules_record, to_json
from referee.rules.board import Board, group_at
from referee.rules.evidence import Evidence, evidence
from referee.rules.moves import MoveKind, Scratch
from referee.rules.points import Point
from referee.rules.position import Position, Turn
from referee.tracking.game import Game, RecordedTurn
from table.archive import SavedGame
from table.errors import Refusal, Refused
from table.values import Json
from table.views.steps import falls, step_json


def played_turn(game: Game, number: int) -> RecordedTurn:
    if not game.first_number <= number < game.next_number:
        raise Refused(Refusal.NOT_FOUND, f"This game has no move {number}.")
    return game.turn(number)


def dispute_json(saved: SavedGame, turn: RecordedTurn) -> Json:
    game = saved.game
    shown = evidence(turn)
    so_far = game.until(turn.number)
    earlier = game.until(turn.number - 1)
    pushed = shown.pushed if turn.kind is MoveKind.SCRATCH_CAPTURE else None
    return {
        "game_id": saved.header.id,
        "names": asdict(saved.header.names),
        "rules": to_json(rules_record(game.rules)),
        "number": turn.number,
        "first_number": game.first_number,
        "last_number": game.next_number - 1,
        "next_number": None if game.finished else game.next_number,
        "step": step_json(game, turn),
        "counted": [{"n": n, **stone} for n, stone in enumerate(_counted(turn, shown), 1)],
        "void": [
            {"point": slide.origin.name, "colour": slide.player}
            for slide in falls(shown)
            if slide.origin in shown.void
        ],
        "rule": shown.rule,
        "sum": {
            "before": to_json(pair(earlier.prisoners)),
            "gained": to_json(pair(turn.prisoners)),
            "after": to_json(pair(so_far.prisoners)),
            "komi": game.rules.komi,
            "score": to_json(pair(so_far.score)),
        },
        "groups": {
            "before": _groups(turn.before),
            "pushed": None if pushed is None else _groups(pushed),
            "after": _groups(turn.after),
        },
        "pushed": None if pushed is None else pushed.rows,
        "log": [line for line in saved.log if line["number"] == turn.number],
    }


def options_json(game: Game, number: int) -> Json:
    """Every legal move at a number that has been played, or that is next."""
    is_next = number == game.next_number and game.to_move is not None
    board = game.board if is_next else played_turn(game, number).before
    scratches = [
        {
            "from": turn.move.origin.name,
            "direction": turn.move.direction,
            "distance": turn.move.distance,
            "after": turn.after.rows,
            "prisoners": to_json(pair(turn.prisoners)),
            "groups": _liftable(game, board, number, turn.move),
        }
        for turn in Position(board, number, game.rules).legal_turns()
        if isinstance(turn.move, Scratch)
    ]
    return {
        "number": number,
        "player": game.rules.mover(number),
        "board": board.rows,
        "groups_rule": game.rules.groups,
        "scratches": scratches,
        "captures": _liftable(game, board, number, None),
    }


def _liftable(game: Game, board: Board, number: int, scratch: Scratch | None) -> list[list[str]]:
    groups = Position(board, number, game.rules).capturable_groups(scratch)
    return [point_names(group.stones) for group in groups]


def _counted(turn: Turn, shown: Evidence) -> list[Json]:
    pushed_off = [
        {
            "point": slide.origin.name,
            "on": "before",
            "colour": slide.player,
            "for": slide.player.opponent,
            "how": "pushed-off",
        }
        for slide in falls(shown)
        if slide.origin in shown.counted
    ]
    # After a push the lifted stones are no longer where the first photo has them.
    photo = "before" if turn.kind is MoveKind.CAPTURE else "after"
    lifted = [
        {
            "point": point.name,
            "on": photo,
            "colour": turn.player.opponent,
            "for": turn.player,
            "how": "lifted",
        }
        for point in shown.lifted
    ]
    return pushed_off + lifted


def _groups(board: Board) -> list[Json]:
    places = product(range(len(board.rows)), repeat=2)
    groups = dict.fromkeys(group_at(board, Point(*place)) for place in places)
    return [
        {
            "colour": group.player,
            "points": point_names(group.stones),
            "surrounded": group.surrounded,
            "liberties": point_names(group.liberties),
        }
        for group in groups
        if group is not None
    ]
