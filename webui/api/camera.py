"""Pictures going to the table from a phone, and coming from it for aiming and calibration."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, Response, g, jsonify, request
from werkzeug.exceptions import ServiceUnavailable

from table.table import Table
from vision.files.photos import decode_photo
from webui.access import require
from webui.api.bodies import jpeg, read_body
from webui.keys import Role
from webui.limits import MAX_FRAME_BYTES, MAX_FRAME_PIXELS, MAX_UPLOAD_BYTES
from webui.presence import Presence

_TURN_SECONDS = 5
"""How long a picture waits for the one before it. They are decoded singly, to bound memory."""


def routes(table: Table, presence: Presence) -> Blueprint:
    blueprint = Blueprint("camera", __name__)
    blueprint.before_request(lambda: require(Role.CAMERA))
    decoder = threading.Lock()

    @contextmanager
    def taking_turns() -> Iterator[None]:
        # A tablet with the players' key may be the camera too.
        if not g.on_laptop:
            presence.hear(Role.CAMERA, request.remote_addr or "")
        if not decoder.acquire(timeout=_TURN_SECONDS):
            raise ServiceUnavailable("Other pictures are still being read.", retry_after=1)
        try:
            yield
        finally:
            decoder.release()

    @blueprint.post("/frame")
    def frame() -> Response:
        data = read_body(MAX_FRAME_BYTES)
        with taking_turns():
            return jsonify(table.push_frame(decode_photo(data, max_pixels=MAX_FRAME_PIXELS)))

    @blueprint.post("/photo")
    def photo() -> Response:
        data = read_body(MAX_UPLOAD_BYTES)
        with taking_turns():
            return jsonify(table.push_photo(decode_photo(data)))

    @blueprint.get("/camera")
    def view() -> Response:
        return jsonify(table.camera_view())

    @blueprint.get("/camera.jpg")
    def picture() -> Response:
        return jpeg(table.camera_jpeg())

    @blueprint.get("/webcams")
    def webcams() -> Response:
        require(Role.PLAYER)
        return jsonify(webcams=table.webcams())

    @blueprint.get("/webcams/<int(max=999):number>.jpg")
    def preview(number: int) -> Response:
        require(Role.PLAYER)
        return jpeg(table.webcam_jpeg(number))

    return blueprint
