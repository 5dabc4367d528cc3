"""Watch the table, and send it commands."""

import threading

from flask import Blueprint, Response, g
from werkzeug.exceptions import ServiceUnavailable

from table.table import Snapshot, Table
from webui.access import require
from webui.api.bodies import number_argument, read_json
from webui.keys import Role
from webui.limits import MAX_SPECTATORS, POLL_SECONDS


def routes(table: Table) -> Blueprint:
    blueprint = Blueprint("state", __name__)
    seats = threading.Semaphore(MAX_SPECTATORS)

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
    def command() -> Response:
        require(Role.CAMERA)
        body = read_json()
        require(_role_needed(body))
        return _show(table.command(body))

    return blueprint


def _role_needed(command: object) -> Role:
    """The camera's key may set the camera up. Anything that touches a game needs the players'."""
    match command:
        case {"type": "corners" | "calibrate" | "forget-calibration" | "view"}:
            return Role.CAMERA
        case {"type": "source", "source": "phone"}:
            return Role.CAMERA
    return Role.PLAYER


def _show(snapshot: Snapshot) -> Response:
    # The table encodes a snapshot once for all scoreboards; only the role differs between them.
    body = b'{"role":"%s",%s' % (g.role.encode(), snapshot.json.removeprefix(b"{"))
    return Response(body, mimetype="application/json")
