"""Reviews, puzzles and practice. Only what is stored needs no key: the rest makes work."""

import threading
from collections.abc import Callable

from flask import Blueprint, Response
from werkzeug.exceptions import BadRequest, ServiceUnavailable

from engine.values import MOST_MOVES_TO_WIN
from referee.errors import FormatError
from referee.formats.records import convert
from storage.store import MAX_ID
from table.payloads.analysis import Goal, Practice, PracticeMove
from table.roles import Role
from table.table import Table
from webui.access import require
from webui.api.bodies import read_json
from webui.payloads import reply

_ID = f"int(max={MAX_ID})"
_WAITING = threading.Semaphore(8)
"""Requests that may wait for the engine at once. Each holds a thread that scoreboards need too."""


def routes(table: Table) -> Blueprint:
    blueprint = Blueprint("analysis", __name__)

    @blueprint.get(f"/games/<{_ID}:game_id>/review")
    def review(game_id: int) -> Response:
        return reply(table.reviewer.review(game_id))

    @blueprint.get("/puzzles")
    def own_puzzles() -> Response:
        return reply(table.reviewer.puzzles())

    @blueprint.get(f"/games/<{_ID}:game_id>/moves/<{_ID}:number>/<any(play, take, win):goal>")
    def from_game(game_id: int, number: int, goal: Goal) -> Response:
        return _practise(lambda: table.practice.from_game(game_id, number, goal))

    @blueprint.get(f"/puzzles/<int(min=1, max={MOST_MOVES_TO_WIN}):moves>/<{_ID}:seed>")
    def deal(moves: int, seed: int) -> Response:
        return _practise(lambda: table.practice.deal(moves, seed))

    @blueprint.post("/practice")
    def play() -> Response:
        return _practise(lambda: table.practice.play(convert(read_json(), PracticeMove)))

    return blueprint


def _practise(action: Callable[[], Practice]) -> Response:
    require(Role.PLAYER)
    if not _WAITING.acquire(blocking=False):
        raise ServiceUnavailable("Too many people are waiting for the engine.")
    try:
        return reply(action())
    except FormatError as error:
        raise BadRequest(str(error)) from error
    finally:
        _WAITING.release()
