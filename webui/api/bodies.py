"""Read what a request brings, within limits, and send pictures back."""

import json

from flask import Response, request
from werkzeug.exceptions import BadRequest, LengthRequired, NotFound, RequestEntityTooLarge

from webui.limits import MAX_COMMAND_BYTES

_MOST_DIGITS = 18
"""SQLite's integers have 64 bits."""


def read_body(limit: int) -> bytes:
    """The request's body, which is refused unread if it is over `limit` bytes."""
    if request.content_length is None:
        raise LengthRequired("Send the body with a Content-Length.")
    if request.content_length > limit:
        raise RequestEntityTooLarge(f"The body is over the limit of {limit:,} bytes.")
    return request.get_data(cache=False)


def read_json() -> object:
    try:
        return json.loads(read_body(MAX_COMMAND_BYTES))
    except (ValueError, RecursionError) as error:
        raise BadRequest("The body is not JSON.") from error


def number_argument(name: str) -> int | None:
    """A whole number from the query string, or None if it is not given."""
    text = request.args.get(name)
    if text is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
        raise BadRequest(f"'{name}' must be a whole number.")
    return int(text)


def jpeg(data: bytes | None) -> Response:
    if data is None:
        raise NotFound("There is no picture yet.")
    return Response(data, mimetype="image/jpeg")
