"""A follower as a JSON value, so that a game survives the end of the process.

It holds moves and boards, never scores: loading plays every game through again. The contending
explanations are kept, but not the postponed ones, so only later boards can overturn them.
"""

from dataclasses import replace

from referee.board import Board
from referee.errors import FormatError
from referee.explanation import Explanation, Sighting, Stance
from referee.fields import Json, check_version, choice, expect, inside, optional, required
from referee.follower import Follower
from referee.fouls import Foul
from referee.game import Game
from referee.grid import mask_of, points_of
from referee.moves import Scratch
from referee.notation import format_move, parse_move
from referee.partway import Progress
from referee.reasons import Reason
from referee.records import (
    game_from_json,
    game_to_json,
    point_names,
    points_from_json,
    rules_from_json,
    rules_to_json,
)
from referee.search import Search
from referee.tracker import Tracker
from referee.view import View

FORMAT = 1

_DERIVED = ("status", "prisoners", "score", "winner", "uncertain")
_COST_UNITS = 1000
"""Costs are stored in thousandths, as whole numbers above the best explanation's."""


def follower_to_json(follower: Follower) -> Json:
    tracker, view = follower.tracker, follower.view
    contenders = tracker.search.contenders if tracker else ()
    return {
        "format": FORMAT,
        "rules": rules_to_json(follower.rules),
        "explanations": [_explanation_to_json(each, contenders[0].cost) for each in contenders],
        "final": bool(tracker and tracker.final),
        "ended": bool(tracker and tracker.ended),
        "sighting": _sighting_to_json(view.sighting),
        "doubt": point_names(points_of(view.doubt)),
        "errors": list(view.errors.rows),
    }


def follower_from_json(data: object) -> Follower:
    """Raises FormatError if it is damaged, or comes from a newer version."""
    fields = expect(data, dict, "a saved game")
    check_version(required(fields, "format", int), FORMAT)
    with inside("the saved game"):
        contenders = tuple(map(_explanation_from_json, required(fields, "explanations", list)))
        final, ended = required(fields, "final", bool), required(fields, "ended", bool)
        view = View(
            _sighting_from_json(optional(fields, "sighting", dict)),
            doubt=mask_of(points_from_json(fields, "doubt")),
            errors=_board(fields, "errors"),
        )
        tracker = Tracker(Search(contenders), final, ended) if contenders else None
        return Follower(rules_from_json(required(fields, "rules", dict)), tracker, view)


def _explanation_to_json(explanation: Explanation, best_cost: float) -> Json:
    progress, foul = explanation.progress, explanation.foul
    return {
        "game": _game_to_json(explanation.game),
        "cost": round((explanation.cost - best_cost) * _COST_UNITS),
        "owed": round(explanation.owed * _COST_UNITS),
        "stance": explanation.stance.value,
        "stood": explanation.stood,
        "made": explanation.made,
        "seen": explanation.seen,
        "odd": _sighting_to_json(explanation.odd),
        "progress": _progress_to_json(progress) if progress else None,
        "foul": _foul_to_json(foul) if foul else None,
    }


def _explanation_from_json(data: object) -> Explanation:
    fields = expect(data, dict, "an explanation")
    game = _game_from_json(required(fields, "game", dict))
    progress, foul = optional(fields, "progress", dict), optional(fields, "foul", dict)
    return Explanation(
        game,
        cost=_between(fields, "cost", 0, 1000 * _COST_UNITS) / _COST_UNITS,
        owed=_between(fields, "owed", 0, 1000 * _COST_UNITS) / _COST_UNITS,
        stance=choice(fields, "stance", Stance),
        stood=required(fields, "stood", bool),
        made=_between(fields, "made", 0, len(game.turns)),
        seen=optional(fields, "seen", int),
        odd=_sighting_from_json(optional(fields, "odd", dict)),
        progress=_progress_from_json(progress) if progress else None,
        foul=_foul_from_json(foul, game) if foul else None,
    )


def _game_to_json(game: Game) -> Json:
    data = {key: value for key, value in game_to_json(game).items() if key not in _DERIVED}
    for item, turn in zip(data["moves"], game.turns, strict=True):
        item.update(seen_before=turn.seen_before, seen_after=turn.seen_after)
    for item, violation in zip(data["violations"], game.violations, strict=True):
        item.update(points=point_names(violation.points), seen=violation.seen)
    return data


def _game_from_json(fields: Json) -> Game:
    game = game_from_json(fields)
    turns = tuple(
        replace(
            turn,
            seen_before=optional(item, "seen_before", int),
            seen_after=optional(item, "seen_after", int),
        )
        for item, turn in zip(fields["moves"], game.turns, strict=True)
    )
    violations = tuple(
        replace(foul, points=points_from_json(item, "points"), seen=optional(item, "seen", int))
        for item, foul in zip(required(fields, "violations", list), game.violations, strict=True)
    )
    return replace(game, turns=turns, violations=violations)


def _sighting_to_json(sighting: Sighting | None) -> Json | None:
    if sighting is None:
        return None
    return {"board": list(sighting.board.rows), "ref": sighting.ref, "stood": sighting.stood}


def _sighting_from_json(fields: Json | None) -> Sighting | None:
    if fields is None:
        return None
    ref, stood = optional(fields, "ref", int), required(fields, "stood", bool)
    return Sighting(_board(fields, "board"), ref, stood)


def _progress_to_json(progress: Progress) -> Json:
    to_lift = point_names(progress.to_lift)
    return {"number": progress.number, "to_lift": to_lift, "to_push": progress.to_push}


def _progress_from_json(fields: Json) -> Progress:
    number, to_push = required(fields, "number", int), required(fields, "to_push", bool)
    return Progress(number, points_from_json(fields, "to_lift"), to_push)


def _foul_to_json(foul: Foul) -> Json:
    return {
        "number": foul.number,
        "reason": foul.reason.value,
        "points": point_names(foul.points),
        "liberties": point_names(foul.liberties),
        "result": list(foul.result.rows),
        "scratch": format_move(foul.scratch) if foul.scratch else None,
        "like_a_move": foul.like_a_move,
    }


def _foul_from_json(fields: Json, game: Game) -> Foul:
    earliest = max(game.first_number, game.next_number - 1)
    result, notation = _board(fields, "result"), optional(fields, "scratch", str)
    if result.unknown:
        raise FormatError('"result" has points in doubt')
    return Foul(
        _between(fields, "number", earliest, game.next_number - game.finished),
        choice(fields, "reason", Reason),
        points_from_json(fields, "points"),
        result,
        scratch=expect(parse_move(notation), Scratch, '"scratch"') if notation else None,
        liberties=points_from_json(fields, "liberties"),
        like_a_move=required(fields, "like_a_move", bool),
    )


def _board(fields: Json, key: str) -> Board:
    return Board.from_rows(required(fields, key, list))


def _between(fields: Json, key: str, least: int, most: int) -> int:
    value = required(fields, key, int)
    if not least <= value <= most:
        raise FormatError(f'"{key}" must be from {least} to {most}')
    return value
