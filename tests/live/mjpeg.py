"""A real Motion JPEG server on loopback, which can misbehave as cameras do."""

import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np


def eventually(condition, seconds=20):
    """Wait for something that another thread brings about. The limit only ends a failing test."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.01)
    return result


class MjpegCamera:
    """Shows a grey picture of some `brightness`, with a sensor's noise unless it is `frozen`."""

    def __init__(self, port=0):
        self.brightness = 100
        self.gap = 0.04
        self.frozen = False
        self.silent = False
        self._count = 0
        self._closed = threading.Event()
        camera = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200)
                self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
                self.end_headers()
                with suppress(OSError):
                    camera._stream(self.wfile)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/video"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def _stream(self, out):

        while not self._closed.wait(self.gap):
            if self.silent:
                continue
            self._count += not self.frozen
            noise = np.random.default_rng(self._count).integers(0, 8, (120, 160, 3))
            jpeg = cv2.imencode(".jpg", (self.brightness + noise).astype(np.uint8))[1].tobytes()
            head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
            out.write(head.encode() + jpeg + b"\r\n")

    def close(self):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
