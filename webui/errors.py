"""Turn every refusal and failure into one kind of reply with the right HTTP status."""

import logging
from http import HTTPStatus

from flask import Flask, Response, make_response, request
from werkzeug.exceptions import HTTPException

from lessons.translation import N_
from table.errors import Refusal, Refused
from vision.files.errors import FileError, TooLargeError, UnsupportedError
from webui.limits import POLL_SECONDS
from webui.pages.page import Page
from webui.pages.shell import render_page
from webui.payloads import ErrorReply, reply

_log = logging.getLogger(__name__)

_STATUS = {
    Refusal.KEY_NEEDED: HTTPStatus.UNAUTHORIZED,
    Refusal.FORBIDDEN: HTTPStatus.FORBIDDEN,
    Refusal.ORGANISER_ONLY: HTTPStatus.FORBIDDEN,
    Refusal.FOREIGN_PAGE: HTTPStatus.FORBIDDEN,
    Refusal.NOT_FOUND: HTTPStatus.NOT_FOUND,
    Refusal.NO_PLAYER: HTTPStatus.NOT_FOUND,
    Refusal.STALE: HTTPStatus.CONFLICT,
    Refusal.NOT_NOW: HTTPStatus.CONFLICT,
    Refusal.CHANGED: HTTPStatus.CONFLICT,
    Refusal.TOO_LARGE: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Refusal.LIST_TOO_LARGE: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Refusal.UNSUPPORTED: HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    Refusal.ILLEGAL: HTTPStatus.UNPROCESSABLE_ENTITY,
    Refusal.MISCOUNT: HTTPStatus.UNPROCESSABLE_ENTITY,
    Refusal.NO_BOARD: HTTPStatus.UNPROCESSABLE_ENTITY,
    Refusal.TOO_FAST: HTTPStatus.TOO_MANY_REQUESTS,
    Refusal.FAILED: HTTPStatus.INTERNAL_SERVER_ERROR,
    Refusal.BUSY: HTTPStatus.SERVICE_UNAVAILABLE,
    Refusal.STORAGE: HTTPStatus.INSUFFICIENT_STORAGE,
}
"""Any other refusal is a 400."""

_HEADERS = {
    Refusal.KEY_NEEDED: {"WWW-Authenticate": "Bearer"},
    Refusal.BUSY: {"Retry-After": str(round(POLL_SECONDS))},
}

_NEEDS_A_KEY = (Refusal.KEY_NEEDED, Refusal.FORBIDDEN, Refusal.ORGANISER_ONLY)

_KEY_NEEDED = Page("key-needed", N_("Scan a QR code first"), easy=True)
_ERROR = Page("error", N_("Error %(status)s"), easy=True)


def is_api_request() -> bool:
    return request.path.startswith("/api/")


def install(app: Flask) -> None:
    app.register_error_handler(Refused, _answer)
    app.register_error_handler(FileError, _bad_picture)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _bug)


def _bad_picture(error: FileError) -> Response:
    codes: dict[type, Refusal] = {
        TooLargeError: Refusal.TOO_LARGE,
        UnsupportedError: Refusal.UNSUPPORTED,
    }
    return _answer(Refused(codes.get(type(error), Refusal.INVALID), error.cause))


def _http_error(error: HTTPException) -> Response:
    """One that Flask raises itself, for an unknown address, a wrong method or a long body."""
    code = next((code for code, status in _STATUS.items() if status == error.code), Refusal.INVALID)
    response = _answer(Refused(code, error.description or error.name), error.code)
    # Such as Allow.
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _bug(error: Exception) -> Response:
    _log.error("The request for %r failed: %r", request.path, error, exc_info=error)
    return _answer(Refused(Refusal.FAILED, "Something went wrong in scratchgo."))


def _answer(refused: Refused, status: int | None = None) -> Response:
    status = status or _STATUS.get(refused.code, HTTPStatus.BAD_REQUEST)
    if is_api_request():
        response = reply(ErrorReply(refused.code, str(refused)), status)
    elif refused.code in _NEEDS_A_KEY:
        page = render_page(_KEY_NEEDED, for_organiser=request.path.startswith("/club"))
        response = make_response(page, status)
    else:
        response = make_response(render_page(_ERROR, status=int(status)), status)
    response.headers.update(_HEADERS.get(refused.code, {}))
    return response
