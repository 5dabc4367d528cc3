"""Time a live table's moves, with or without films being uploaded to the same server."""

import json
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from recordings.uploads import PIECE_BYTES
from referee.formats.records import Json
from referee.rules.house_rules import LAST_MOVE
from tools.running import Running

_POLL_SECONDS = 0.02
_LONGEST_GAME = 90.0
"""Seconds. The table's film is shorter."""


@dataclass(frozen=True)
class Pace:
    moves: list[float]
    """Seconds from the opening until each move was shown."""
    answers: list[float]
    """Seconds that each request for the state took."""
    game: Json
    uploads: int


def follow_live(film: Path, folder: Path, upload: Path | None) -> Pace:
    """Play `film` at a table. From its opening on, `upload` is sent and read again and again."""
    home, over = Path(tempfile.mkdtemp(dir=folder)), threading.Event()
    arguments = ("play", "--source", str(film), "--no-browser")
    with Running(*arguments, home=home) as play, ThreadPoolExecutor() as pool:
        game = play.until(lambda: play.state()["game"])
        opened = time.monotonic()
        sending = pool.submit(_keep_sending, play, upload, over) if upload else None
        moves: list[float] = []
        answers = []
        try:
            while len(moves) < LAST_MOVE and (asked := time.monotonic()) < opened + _LONGEST_GAME:
                game = play.state()["game"]
                answers.append(time.monotonic() - asked)
                moves += [asked + answers[-1] - opened] * (len(game["moves"]) - len(moves))
                time.sleep(_POLL_SECONDS)
        finally:
            over.set()
        return Pace(moves, answers, game, sending.result() if sending else 0)


def _keep_sending(play: Running, film: Path, over: threading.Event) -> int:
    """Returns how many uploads were read to their end."""
    key, data, count = play.key("/"), film.read_bytes(), 0

    def ask(path: str, body: bytes | None = None) -> Json:
        status, reply = play.request(f"/api/{path}", body, key)
        if status != 200:
            raise RuntimeError(f"{path} was answered with {status}")
        answer: Json = json.loads(reply)
        return answer

    while True:
        files = [{"name": film.name, "size": len(data)}]
        begin = {"type": "begin-import", "id": f"a{count}", "files": files}
        ask("command", json.dumps(begin).encode())
        for at in range(0, len(data), PIECE_BYTES):
            ask(f"imports/a{count}/files/0?offset={at}", data[at : at + PIECE_BYTES])
        while ask("imports")["uploads"][0]["stage"] != "done":
            if over.wait(0.2):
                return count
        count += 1
