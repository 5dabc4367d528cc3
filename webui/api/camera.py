"""Pictures going to the table from a phone, and coming from it for aiming and calibration."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from flask import Blueprint, Response, g, request
from werkzeug.exceptions import ServiceUnavailable

from table.camera.source_selector import Sender
from table.payloads.camera import CameraView
from table.roles import Role
from table.table import Table
from vision.files.photos import decode_frame, decode_photo, encode_jpeg
from webui.access import require
from webui.api.bodies import jpeg, read_body
from webui.limits import MAX_FRAME_BYTES, MAX_FRAME_PIXELS, MAX_UPLOAD_BYTES, MAX_WAITING_PICTURES
from webui.payloads import WebcamChoice, WebcamList, reply
from webui.presence import Presence

_FULL_QUALITY = 95
"""Of the picture that `scratchgo calibrate` learns from."""


def routes(table: Table, presence: Presence) -> Blueprint:
    blueprint = Blueprint("camera", __name__)
    blueprint.before_request(lambda: require(Role.CAMERA))
    # The allocator keeps what each thread has freed for that thread, so pictures decoded by
    # whichever worker took the request would soon hold hundreds of megabytes.
    decoder = ThreadPoolExecutor(1, thread_name_prefix="decoder")
    places = threading.Semaphore(MAX_WAITING_PICTURES)

    def take_picture(max_bytes: int, use: Callable[[bytes, Sender], CameraView]) -> Response:
        # A tablet with the players' key may be the camera too.
        if not g.on_laptop:
            presence.hear(Role.CAMERA, request.remote_addr or "")
        page, insists = request.headers.get("X-Page", ""), request.headers.get("X-Insist")
        sender = Sender(f"{request.remote_addr} {page}", insists == "true")
        if not places.acquire(blocking=False):
            raise ServiceUnavailable("Other pictures are still being read.", retry_after=1)
        try:
            return reply(decoder.submit(use, read_body(max_bytes), sender).result())
        finally:
            places.release()

    @blueprint.post("/frame")
    def frame() -> Response:
        decode = partial(decode_frame, max_pixels=MAX_FRAME_PIXELS)
        return take_picture(MAX_FRAME_BYTES, lambda data, by: table.push_frame(decode(data), by))

    @blueprint.post("/photo")
    def photo() -> Response:
        return take_picture(
            MAX_UPLOAD_BYTES, lambda data, by: table.push_photo(decode_photo(data), by)
        )

    @blueprint.get("/camera")
    def view() -> Response:
        return reply(table.camera_view())

    @blueprint.get("/camera.jpg")
    def picture() -> Response:
        return jpeg(table.camera.state.jpeg)

    @blueprint.get("/camera-full.jpg")
    def full_picture() -> Response:
        frame = table.camera.state.frame
        return jpeg(encode_jpeg(frame.image, _FULL_QUALITY) if frame else None)

    @blueprint.get("/webcams")
    def webcams() -> Response:
        require(Role.PLAYER)
        numbers, in_use = table.sources.webcams(), table.sources.webcam_in_use
        return reply(WebcamList([WebcamChoice(str(each), each == in_use) for each in numbers]))

    @blueprint.get("/webcams/<int(max=999):number>.jpg")
    def preview(number: int) -> Response:
        require(Role.PLAYER)
        in_use = number == table.sources.webcam_in_use
        return jpeg(table.camera.state.jpeg if in_use else table.sources.preview(number))

    return blueprint
