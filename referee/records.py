"""Moves, games and verdicts as JSON values. Reading a game plays it through and checks it."""

from collections.abc import Iterable
from dataclasses import replace

from referee.board import Board
from referee.errors import FormatError, quoted
from referee.fields import Json, check_version, choice, expect, inside, optional, required
from referee.fouls import Foul
from referee.game import Game, Score, Violation
from referee.grid import Point, Points
from referee.judge import Illegal, Legal, Unchanged, Unsure, Verdict
from referee.moves import Capture, Direction, Kind, Move, Ruling, Scratch, ScratchCapture, Turn
from referee.reasons import Reason
from referee.rules import LAST_MOVE, NO_PRISONERS, STANDARD, Prisoners, Rules

FORMAT = 1


def turn_to_json(turn: Turn) -> Json:
    scratch = turn.scratch
    data: Json = {
        "number": turn.number,
        "player": turn.player.value,
        "kind": turn.kind.value,
        "from": scratch.origin.name if scratch else None,
        "direction": str(scratch.direction) if scratch else None,
        "distance": scratch.distance if scratch else None,
        "captured": point_names(turn.captured),
        "prisoners": pair_json(turn.prisoners),
        "void": turn.void,
    }
    if turn.kind is Kind.RULING:
        data["board"] = list(turn.after.rows)
    if turn.uncertain:
        data["uncertain"] = True
    if turn.confirmed:
        data["confirmed"] = True
    return data


def move_from_json(data: object) -> Move:
    """Read what a move does, without asking if it is legal. Raises FormatError."""
    fields = expect(data, dict, "a move")
    kind = choice(fields, "kind", Kind)
    if kind is Kind.RULING:
        board = Board.from_rows(required(fields, "board", list))
        return Ruling(board, _prisoners_from_json(fields, "prisoners"))
    if kind is Kind.CAPTURE:
        return Capture(points_from_json(fields, "captured"))
    scratch = Scratch(
        Point.parse(required(fields, "from", str)),
        choice(fields, "direction", Direction),
        required(fields, "distance", int),
    )
    if kind is Kind.SCRATCH:
        return scratch
    return ScratchCapture(scratch, points_from_json(fields, "captured"))


def game_to_json(game: Game) -> Json:
    data: Json = {
        "format": FORMAT,
        "status": "finished" if game.finished else "unfinished",
        "rules": rules_to_json(game.rules),
        "start": list(game.start.rows),
        "moves": [turn_to_json(turn) for turn in game.turns],
        "violations": [
            {"number": violation.number, "reason": violation.reason.value}
            for violation in game.violations
        ],
        "prisoners": pair_json(game.prisoners),
        "score": {"black": _plain(game.score.black), "white": _plain(game.score.white)},
        "winner": game.winner,
        "uncertain": game.uncertain,
    }
    if game.first_number != 1 or game.carried != NO_PRISONERS:
        data["first_number"] = game.first_number
        data["carried"] = pair_json(game.carried)
    return data


def game_from_json(data: object, rules: Rules = STANDARD) -> Game:
    """Read a game and play it through. `rules` apply only if it names none of its own.

    Raises FormatError if a move is illegal, or if a stated total is not what the moves give.
    """
    fields = expect(data, dict, "a game")
    check_version(optional(fields, "format", int), FORMAT)
    game = _start_from_json(fields, rules)
    for item in required(fields, "moves", list):
        with inside(f"move {game.next_number}"):
            game = game.play(move_from_json(item))
            turn = replace(
                game.turns[-1],
                uncertain=bool(optional(item, "uncertain", bool)),
                confirmed=bool(optional(item, "confirmed", bool)),
            )
            game = game.with_turn(turn)
            stated = {**item, "captured": _sorted_names(item)} if "captured" in item else item
            keys = ("number", "player", "captured", "prisoners", "void")
            _verify(stated, turn_to_json(turn), keys)
    with inside("violations"):
        items = optional(fields, "violations", list) or []
        game = replace(game, violations=tuple(map(_violation_from_json, items)))
    # A record with no rules does not say which komi its score was worked out with.
    totals = ("status", "prisoners", *(("score", "winner") if fields.get("rules") else ()))
    _verify(fields, game_to_json(game), totals)
    return game


def rules_to_json(rules: Rules) -> Json:
    return {"komi": _plain(rules.komi), "gaps": rules.gaps.value, "groups": rules.groups.value}


def rules_from_json(data: object) -> Rules:
    """A house rule that is left out is the standard one. Raises FormatError."""
    fields = expect(data, dict, '"rules"')
    return Rules(**{key: fields[key] for key in ("komi", "gaps", "groups") if key in fields})


def foul_to_json(foul: Foul) -> Json:
    return {
        "number": foul.number,
        "player": foul.player.value,
        "reason": foul.reason.value,
        "points": point_names(foul.points),
        "liberties": point_names(foul.liberties),
        "nearest": turn_to_json(foul.nearest) if foul.nearest else None,
    }


def verdict_to_json(verdict: Verdict) -> Json:
    match verdict:
        case Legal(turn):
            return {"verdict": "legal", "move": turn_to_json(turn)}
        case Illegal(foul):
            return {"verdict": "illegal", **foul_to_json(foul)}
        case Unchanged():
            return {"verdict": "unchanged"}
        case Unsure(points):
            return {"verdict": "unsure", "points": point_names(points)}


def point_names(points: Iterable[Point]) -> list[str]:
    return [point.name for point in points]


def points_from_json(fields: Json, key: str) -> Points:
    return tuple(map(Point.parse, required(fields, key, list)))


def _start_from_json(fields: Json, rules: Rules) -> Game:
    rows = required(fields, "start", list)
    with inside('"start"'):
        start = Board.from_rows(rows)
    if start.unknown:
        raise FormatError('"start" has points in doubt')
    return Game(
        rules if fields.get("rules") is None else rules_from_json(fields["rules"]),
        start,
        _move_number(fields, "first_number") if "first_number" in fields else 1,
        _prisoners_from_json(fields, "carried") if "carried" in fields else NO_PRISONERS,
    )


def _violation_from_json(data: object) -> Violation:
    fields = expect(data, dict, "a violation")
    return Violation(_move_number(fields, "number"), choice(fields, "reason", Reason))


def _move_number(fields: Json, key: str) -> int:
    number = required(fields, key, int)
    if not 1 <= number <= LAST_MOVE:
        raise FormatError(f'"{key}" must be from 1 to {LAST_MOVE}, not {quoted(number)}')
    return number


def pair_json(pair: Prisoners | Score) -> Json:
    return {"black": pair.black, "white": pair.white}


def _prisoners_from_json(fields: Json, key: str) -> Prisoners:
    counts = required(fields, key, dict)
    with inside(f'"{key}"'):
        prisoners = Prisoners(required(counts, "black", int), required(counts, "white", int))
    if not prisoners.possible:
        raise FormatError(f'"{key}" must be from 0 to 81 each')
    return prisoners


def _sorted_names(fields: Json) -> list[str]:
    return sorted(point_names(points_from_json(fields, "captured")))


def _verify(stated: Json, derived: Json, keys: tuple[str, ...]) -> None:
    for key in keys:
        if key in stated and stated[key] != derived[key]:
            raise FormatError(
                f'"{key}" is {quoted(stated[key])}, but the rules give {quoted(derived[key])}'
            )


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
