"""Reviews, puzzles and practice. Each may start the engine, so none is open to onlookers."""

import threading
from collections.abc import Callable

from flask import Blueprint, Response

from engine.values import MOST_MOVES_TO_WIN
from referee.errors import FormatError
from referee.formats.records import convert
from table.errors import Refusal, Refused
from table.payloads.analysis import Exercise, Goal, PositionOpinion, Practice, PracticeMove
from table.roles import Role
from webui.access import allow
from webui.api.bodies import read_json
from webui.payloads import reply
from webui.visit import visit

_WAITING = threading.Semaphore(8)
"""Requests that may wait for the engine at once. Each holds a thread that scoreboards need too."""


routes = Blueprint("analysis", __name__)


@routes.get("/games/<id:game_id>/review")
@allow(Role.PLAYER)
def review(game_id: int) -> Response:
    return reply(visit().table.reviewer.review(game_id))


@routes.get("/puzzles")
@allow(Role.PLAYER)
def own_puzzles() -> Response:
    return reply(visit().table.reviewer.puzzles())


@routes.get("/games/<id:game_id>/moves/<id:number>/<any(play, take, win, explore):goal>")
@allow(Role.PLAYER)
def from_game(game_id: int, number: int, goal: Goal) -> Response:
    return _practise(lambda: visit().table.practice.from_game(game_id, number, goal))


@routes.get(f"/puzzles/<int(min=1, max={MOST_MOVES_TO_WIN}):moves>/<id:seed>")
@allow(Role.PLAYER)
def deal(moves: int, seed: int) -> Response:
    return _practise(lambda: visit().table.practice.deal(moves, seed))


@routes.post("/practice")
@allow(Role.PLAYER)
def play() -> Response:
    return _practise(lambda: visit().table.practice.play(convert(read_json(), PracticeMove)))


@routes.post("/practice/opinion")
@allow(Role.PLAYER)
def opinion() -> Response:
    return _practise(lambda: visit().table.practice.opinion(convert(read_json(), Exercise)))


def _practise(action: Callable[[], Practice | PositionOpinion]) -> Response:
    if not _WAITING.acquire(blocking=False):
        raise Refused(Refusal.BUSY, "Too many people are waiting for the engine.")
    try:
        return reply(action())
    except FormatError as error:
        raise Refused(Refusal.INVALID, str(error)) from error
    finally:
        _WAITING.release()
