"""A `scratchgo demo` or `play` process on loopback, for checks, benchmarks and tests."""

import http.client
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

_Found = TypeVar("_Found")

SCRATCHGO = (sys.executable, "-m", "scratchgo")

_PATIENCE = 60.0
"""Seconds. Only a failure waits this long."""


class Running:
    """Started when made, and killed at the end of a `with` if it has not stopped."""

    def __init__(self, *arguments: str, home: Path, command: Sequence[str] = SCRATCHGO) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "output")
        port = () if "--port" in arguments else ("--port", "0")
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*command, *arguments, "--host", "127.0.0.1", *port],
                stdout=log,
                stderr=log,
                cwd=self._folder.name,
                env={**os.environ, "SCRATCHGO_HOME": str(home)},
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()

    @property
    def output(self) -> str:
        """Standard output and error so far."""
        return self._log.read_text(errors="replace")

    @property
    def port(self) -> int:
        return int(self.says(r"http://127\.0\.0\.1:(\d+)/")[1])

    @property
    def secure_port(self) -> int:
        """As the camera's page links to it."""
        page = self.request("/camera", key=self.key("/camera"))[1].decode()
        return int(re.findall(r"https://127\.0\.0\.1:(\d+)", page)[0])

    def key(self, page: str) -> str:
        """The key in the printed link to `/` (the players') or to `/camera`."""
        return self.says(rf":\d+{page}\?key=(\S+)\s")[1]

    def says(self, pattern: str) -> re.Match[str]:
        """Wait until the output matches."""
        return self.until(lambda: re.search(pattern, self.output))

    def until(self, look: Callable[[], _Found | None]) -> _Found:
        """Wait until `look` gives something true, and return that."""
        deadline = time.monotonic() + _PATIENCE
        while True:
            has_ended = self.process.poll() is not None
            if found := look():
                return found
            if has_ended or time.monotonic() > deadline:
                raise TimeoutError(f"Gave up waiting. The output was:\n{self.output}")
            time.sleep(0.05)

    def request(self, path: str, body: bytes | None = None, key: str = "") -> tuple[int, bytes]:
        """The status and body of a GET, or of a POST if there is a body."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE)
        try:
            method = "GET" if body is None else "POST"
            connection.request(method, path, body, {"Authorization": f"Bearer {key}"})
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def state(self) -> Any:
        return json.loads(self.request("/api/state")[1])

    def tables(self) -> Any:
        return json.loads(self.request("/api/tables")[1])["tables"]

    def interrupt(self) -> int:
        """Press Ctrl-C, and give the exit status."""
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(_PATIENCE)
