"""Serve the scripts, style sheets and icons, so that a browser asks for each only once.

They are the same for everybody, so they are answered before Flask works out who is asking. Their
address holds a digest of them all, as in `/static/3f2a…/js/lib/api.js`. Modules import each other
by relative paths, so an upgrade that changes any file gives every file a new address.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path
from wsgiref.types import WSGIApplication

from werkzeug import Request, Response

from webui.foreign_pages import SECURITY_HEADERS

# Not from `mimetypes`, which takes them from the Windows registry, where they are often wrong.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}
_HEADERS = {**SECURITY_HEADERS, "Cache-Control": "max-age=31536000, immutable"}


class StaticFiles:
    """A folder as it was when this was made, so that an address can never come to mean new code."""

    def __init__(self, folder: Path) -> None:
        files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.suffix in _MEDIA_TYPES
        }
        digest = sha256()
        for name, content in files.items():
            digest.update(name.encode() + sha256(content).digest())
        self.root = f"/static/{digest.hexdigest()[:16]}"
        self._contents = {f"{self.root}/{name}": content for name, content in files.items()}

    def before(self, app: WSGIApplication) -> WSGIApplication:
        """Answers for these files, and leaves any other request to the app."""

        @Request.application
        def serve(request: Request) -> WSGIApplication:
            content = self._contents.get(request.path)
            if content is None or request.method not in ("GET", "HEAD"):
                return app
            media_type = _MEDIA_TYPES[Path(request.path).suffix]
            response = Response(content, headers=_HEADERS, content_type=media_type)
            # Safari plays a sound only from a server that can send a part of it.
            return response.make_conditional(
                request, accept_ranges=True, complete_length=len(content)
            )

        return serve


@cache
def static_files() -> StaticFiles:
    return StaticFiles(Path(__file__).with_name("static"))
