"""Watch a table, and send commands."""

import threading

from flask import Blueprint, Response

from table.errors import Refusal, Refused
from table.roles import Role
from table.snapshot import Snapshot
from webui.access import allow
from webui.api.bodies import number_argument, read_json
from webui.commands import carry_out
from webui.identity import remember_role
from webui.limits import MAX_SPECTATORS, POLL_SECONDS
from webui.visit import visit

routes = Blueprint("state", __name__)

_SEATS = threading.Semaphore(MAX_SPECTATORS)
"""Limits the spectators who wait for a change, across all tables, since each holds a thread."""


@routes.get("/state")
@allow(Role.ANYONE)
def state() -> Response:
    table, version = visit().table, number_argument("after")
    if version is None:
        return _show(table.snapshot())
    if visit().role.includes(Role.CAMERA):
        return _show(table.wait(version, POLL_SECONDS))
    if not _SEATS.acquire(blocking=False):
        raise Refused(Refusal.BUSY, f"More than {MAX_SPECTATORS} spectators are watching.")
    try:
        return _show(table.wait(version, POLL_SECONDS))
    finally:
        _SEATS.release()


@routes.post("/command")
# This address leads to the table that the game was played at.
@routes.post("/games/<id:game_id>/command")
# The lowest role that any command has. Each command then asks for its own.
@allow(Role.CAMERA)
def command(game_id: int | None = None) -> Response:
    here = visit()
    keys = here.site.keys
    carry_out(read_json(), here)
    response = _show(here.table.snapshot())
    if here.site.keys != keys and here.on_laptop:
        # The laptop is not among the devices that were shut out.
        remember_role(response, here.site, here.role)
    return response


def _show(snapshot: Snapshot) -> Response:
    # A `StateReply`. A snapshot is encoded once for all scoreboards, and the role is put in front.
    role = visit().role
    body = b'{"role":"%s",%s' % (role.encode(), snapshot.seen_by(role).json.removeprefix(b"{"))
    return Response(body, mimetype="application/json")
