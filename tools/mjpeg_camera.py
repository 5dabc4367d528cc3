"""A real Motion JPEG server on loopback, which can misbehave as cameras do."""

import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BufferedIOBase
from typing import Self

import numpy as np

from vision.files.photos import encode_jpeg
from vision.values import Image


def grey(brightness: int) -> Image:
    return np.full((120, 160, 3), brightness, np.uint8)


class MjpegCamera:
    """Shows `picture` every `gap` seconds, with a sensor's noise unless it is `frozen`.

    Any path but that of `url` asks for a password, and the answer is kept in `authorization`.
    """

    def __init__(self, port: int = 0, tls: ssl.SSLContext | None = None) -> None:
        self.picture = grey(100)
        self.gap = 0.04
        self.frozen = False
        self.silent = False
        self.authorization: str | None = None
        self._count = 0
        self._closed = threading.Event()
        camera = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                camera.authorization = self.headers["Authorization"]
                if camera.authorization is None and self.path != "/video":
                    self.send_response(401)
                    self.send_header("WWW-Authenticate", 'Basic realm="camera"')
                    self.end_headers()
                    return
                self.send_response(200)
                self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
                self.end_headers()
                with suppress(OSError):
                    camera._stream(self.wfile)

            def log_message(self, format: str, *arguments: object) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
        self.port = self._server.server_port
        if tls is not None:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}/video"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _stream(self, out: BufferedIOBase) -> None:
        while not self._closed.wait(self.gap):
            if self.silent:
                continue
            self._count += not self.frozen
            picture = self.picture
            noise = np.random.default_rng(self._count).integers(0, 8, picture.shape, np.uint8)
            jpeg = encode_jpeg(picture ^ noise)
            head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
            out.write(head.encode() + jpeg + b"\r\n")
