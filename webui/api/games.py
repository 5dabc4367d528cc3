"""Saved games, the evidence for their moves, and exports."""

import threading
from contextlib import suppress

from flask import Blueprint, Response, request

from table.commands.moves import preview
from table.errors import Refused
from table.payloads.analysis import MoveReview
from table.payloads.games import PAGE
from table.roles import Role
from webui.access import allow
from webui.api.bodies import jpeg, number_argument, read_json
from webui.limits import MAX_GAMES_A_PAGE
from webui.pages.language import chosen_language
from webui.payloads import reply
from webui.sharing.files import SharedFormat, shared_file
from webui.sharing.pictures import board_png
from webui.visit import visit

_MEDIA_TYPES = {
    "json": "application/json",
    "sgf": "application/x-go-sgf; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "gif": "image/gif",
    "png": "image/png",
}

_DRAWING = threading.Lock()
"""A GIF takes a second or two of CPU. One at a time leaves the live tables a core."""

"""SQLite raises an error for a larger id, so the routes do not match one."""


routes = Blueprint("games", __name__, url_prefix="/games")


@routes.get("")
@allow(Role.PLAYER)
def listing() -> Response:
    limit = min(number_argument("limit") or PAGE, MAX_GAMES_A_PAGE)
    return reply(visit().table.archive.games(number_argument("before"), limit, _listed_table()))


@routes.get("/deleted")
@allow(Role.PLAYER)
def deleted() -> Response:
    return reply(visit().table.archive.deleted(_listed_table()))


@routes.post("/<id:game_id>/preview")
@allow(Role.PLAYER)
def consequences(game_id: int) -> Response:
    return reply(preview(visit().table.archive, game_id, read_json()))


@routes.get("/<id:game_id>")
@allow(Role.PLAYER)
def game(game_id: int) -> Response:
    return reply(visit().table.archive.game(game_id))


@routes.get("/<id:game_id>/moves/<id:number>")
@allow(Role.PLAYER)
def move(game_id: int, number: int) -> Response:
    return reply(visit().table.archive.move(game_id, number))


@routes.get("/<id:game_id>/moves/<id:number>/options")
@allow(Role.PLAYER)
def options(game_id: int, number: int) -> Response:
    return reply(visit().table.archive.options(game_id, number))


@routes.get("/<id:game_id>/photos/<id:photo_id>.jpg")
@allow(Role.PLAYER)
def photo(game_id: int, photo_id: int) -> Response:
    return jpeg(visit().table.archive.photo(game_id, photo_id))


@routes.get("/<id:game_id>/export.<any(json, sgf):form>")
@allow(Role.PLAYER)
def export(game_id: int, form: str) -> Response:
    return _download(visit().table.archive.export(game_id, form), game_id, form)


@routes.get("/<id:game_id>/export.<any(html, gif, png):form>")
@allow(Role.PLAYER)
def share(game_id: int, form: SharedFormat) -> Response:
    saved, with_names = visit().table.archive.saved(game_id), request.args.get("names") == "1"
    reviews = _whole_review(game_id) if form == "html" else []
    with _DRAWING:
        file = shared_file(saved, form, chosen_language(), with_names=with_names, reviews=reviews)
    return _download(file, game_id, form)


@routes.get("/<id:game_id>/board.png")
@allow(Role.PLAYER)
def board(game_id: int) -> Response:
    table = visit().table
    picture = board_png(table.archive.saved(game_id).game, table.snapshot().state.view)
    return Response(picture, mimetype="image/png")


def _download(content: str | bytes, game_id: int, form: str) -> Response:
    response = Response(content, content_type=_MEDIA_TYPES[form])
    response.headers["Content-Disposition"] = f"attachment; filename=scratchgo-{game_id}.{form}"
    return response


def _whole_review(game_id: int) -> list[MoveReview]:
    """Nothing for a game in play, or while the engine is still at work on it."""
    with suppress(Refused):
        review = visit().table.reviewer.review(game_id)
        if len(review.moves) == review.total:
            return review.moves
    return []


def _listed_table() -> int | None:
    """Players see their own table's games. The organiser sees those of every table."""
    return None if visit().role is Role.ORGANISER else visit().table_id
