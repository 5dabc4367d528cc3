"""Saved games, the evidence for their moves, and exports."""

from flask import Blueprint, Response

from storage.store import MAX_ID
from table.commands.moves import preview
from table.payloads.games import PAGE
from table.roles import Role
from table.table import Table
from webui.access import require
from webui.api.bodies import jpeg, number_argument, read_json
from webui.limits import MAX_GAMES_A_PAGE
from webui.payloads import reply

_MEDIA_TYPES = {"json": "application/json", "sgf": "application/x-go-sgf; charset=utf-8"}

_ID = f"int(max={MAX_ID})"
"""A larger number is no row in SQLite, but an error."""


def routes(table: Table) -> Blueprint:
    blueprint = Blueprint("games", __name__, url_prefix="/games")

    @blueprint.get("")
    def listing() -> Response:
        limit = min(number_argument("limit") or PAGE, MAX_GAMES_A_PAGE)
        return reply(table.archive.games(number_argument("before"), limit))

    @blueprint.get("/deleted")
    def deleted() -> Response:
        require(Role.PLAYER)
        return reply(table.archive.deleted())

    @blueprint.post(f"/<{_ID}:game_id>/preview")
    def consequences(game_id: int) -> Response:
        require(Role.PLAYER)
        return reply(preview(table.archive, game_id, read_json()))

    @blueprint.get(f"/<{_ID}:game_id>")
    def game(game_id: int) -> Response:
        return reply(table.archive.game(game_id))

    @blueprint.get(f"/<{_ID}:game_id>/moves/<{_ID}:number>")
    def move(game_id: int, number: int) -> Response:
        return reply(table.archive.move(game_id, number))

    @blueprint.get(f"/<{_ID}:game_id>/moves/<{_ID}:number>/options")
    def options(game_id: int, number: int) -> Response:
        return reply(table.archive.options(game_id, number))

    @blueprint.get(f"/<{_ID}:game_id>/photos/<{_ID}:photo_id>.jpg")
    def photo(game_id: int, photo_id: int) -> Response:
        require(Role.CAMERA)
        return jpeg(table.archive.photo(game_id, photo_id))

    @blueprint.get(f"/<{_ID}:game_id>/export.<any(json, sgf):form>")
    def export(game_id: int, form: str) -> Response:
        response = Response(table.archive.export(game_id, form), content_type=_MEDIA_TYPES[form])
        response.headers["Content-Disposition"] = f"attachment; filename=scratchgo-{game_id}.{form}"
        return response

    return blueprint
