"""Watch the table, and send it commands."""

import threading

from flask import Blueprint, Response, g
from werkzeug.exceptions import ServiceUnavailable

from table.roles import Role
from table.snapshot import Snapshot
from table.table import Table
from webui.access import require
from webui.api.bodies import number_argument, read_json
from webui.limits import MAX_SPECTATORS, POLL_SECONDS


def routes(table: Table, seats: threading.Semaphore) -> Blueprint:
    blueprint = Blueprint("state", __name__)

    @blueprint.get("/state")
    def state() -> Response:
        version = number_argument("after")
        if version is None:
            return _show(table.snapshot())
        if g.role is not Role.SPECTATOR:
            return _show(table.wait(version, POLL_SECONDS))
        if not seats.acquire(blocking=False):
            message = f"More than {MAX_SPECTATORS} spectators are watching."
            raise ServiceUnavailable(message, retry_after=round(POLL_SECONDS))
        try:
            return _show(table.wait(version, POLL_SECONDS))
        finally:
            seats.release()

    @blueprint.post("/command")
    # This path leads to the table that the game was played at.
    @blueprint.post("/games/<int:game_id>/command")
    def command(game_id: int | None = None) -> Response:
        require(Role.CAMERA)
        return _show(table.command(read_json(), g.role))

    return blueprint


def _show(snapshot: Snapshot) -> Response:
    # A `StateReply`. The table encodes a snapshot once for all scoreboards, and only the role
    # differs between them.
    body = b'{"role":"%s",%s' % (g.role.encode(), snapshot.json.removeprefix(b"{"))
    return Response(body, mimetype="application/json")
