"""How soon a move reaches 30 open scoreboards while a phone sends 720p frames.

    python -m tools.bench_scoreboards [--reviewing]

A rendered game goes over HTTPS at ten frames a second to the real table and server. The phone and
the scoreboards are HTTP clients in a second process on loopback, which poll as our pages do; the
time that a browser takes to draw, and Wi-Fi, are not included.
"""

import argparse
import http.client
import itertools
import json
import multiprocessing
import ssl
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import CancelledError, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.client import Engine
from engine.values import ReviewTurn
from referee.rules.board import Board
from referee.tracking.follower import follow
from scratchgo.demo_game import demo_boards
from storage.home import Home
from table.table import Table
from vision.files.photos import encode_jpeg
from vision.render.film import render_film
from webui.server import Server

_RATE = 10
_TARGET = 0.5
"""Seconds from a move's acceptance to its arrival on the last scoreboard."""

Arrivals = dict[int, float]
"""When each number of moves was first seen. The wall clock is the one that processes share."""


@dataclass(frozen=True)
class Clients:
    """What the second process saw."""

    scoreboards: list[Arrivals]
    frames: int
    seconds: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scoreboards", type=int, default=30)
    parser.add_argument(
        "--reviewing", action="store_true", help="with the engine at work all along"
    )
    asked = parser.parse_args()
    count = asked.scoreboards

    accepted: Arrivals = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        Engine() as engine,
        Table(Home(Path(folder)), engine=engine) as table,
        Server(table, home=Path(folder), host="127.0.0.1", port=0) as server,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process,
    ):
        if asked.reviewing:
            threading.Thread(target=_keep_reviewing, args=(engine,)).start()
        table.watch("phone")
        key = server.site.keys.camera
        job = process.submit(_run_clients, server.port, server.secure_port, key, count)
        snapshot = table.snapshot()
        while not job.done():
            snapshot = table.wait(snapshot.version, 0.5)
            _note(accepted, json.loads(snapshot.json)["game"])
        clients = job.result()
    _report(accepted, clients)


def _keep_reviewing(engine: Engine) -> None:
    """Until the engine is closed."""
    (game,) = follow(map(Board.from_rows, demo_boards()))
    with suppress(CancelledError):
        for turn in itertools.cycle(game.turns):
            engine.ask(ReviewTurn(turn.position, turn), can_wait=True).result()


def _note(arrivals: Arrivals, game: dict[str, list[object]] | None) -> None:
    for number in range(1, len(game["moves"]) + 1 if game else 0):
        arrivals.setdefault(number, time.time())


def _run_clients(port: int, secure_port: int, key: str, count: int) -> Clients:

    film = render_film(demo_boards(), size=(1280, 720), fps=_RATE)
    frames = [encode_jpeg(frame.image, quality=80) for frame in film]
    over = threading.Event()
    with ThreadPoolExecutor(count) as threads:
        scoreboards = [threads.submit(_watch, port, over) for _ in range(count)]
        try:
            seconds = _send(frames, secure_port, key)
        finally:
            over.set()
    return Clients([each.result() for each in scoreboards], len(frames), seconds)


def _send(frames: list[bytes], port: int, key: str) -> float:
    # As a phone does once its owner has clicked through the warning.
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    phone = http.client.HTTPSConnection("127.0.0.1", port, context=tls)
    start = time.monotonic()
    for index, frame in enumerate(frames):
        time.sleep(max(0.0, start + index / _RATE - time.monotonic()))
        phone.request("POST", "/api/frame", frame, {"Authorization": f"Bearer {key}"})
        response = phone.getresponse()
        answer = response.read()
        if response.status != 200:
            raise RuntimeError(f"Frame {index} was refused: {answer!r}")
    return time.monotonic() - start


def _watch(port: int, over: threading.Event) -> Arrivals:
    arrivals: Arrivals = {}
    scoreboard = http.client.HTTPConnection("127.0.0.1", port)
    query = ""
    while not over.is_set():
        scoreboard.request("GET", f"/api/state{query}")
        state = json.load(scoreboard.getresponse())
        _note(arrivals, state["game"])
        query = f"?after={state['version']}"
    return arrivals


def _report(accepted: Arrivals, clients: Clients) -> None:
    boards = clients.scoreboards
    if len(accepted) != 12 or any(len(board) != 12 for board in boards):
        sys.exit(f"Not all 12 moves reached every scoreboard; {len(accepted)} were accepted.")
    delays = [max(board[move] for board in boards) - at for move, at in accepted.items()]
    rate = clients.frames / clients.seconds
    print(f"{clients.frames} frames of 1280×720 at {rate:.1f} a second, {len(boards)} scoreboards")
    print(
        f"From acceptance to the last scoreboard, over 12 moves: median"
        f" {statistics.median(delays) * 1000:.0f} ms, worst {max(delays) * 1000:.0f} ms"
    )
    if max(delays) > _TARGET:
        sys.exit(f"That is over the target of {_TARGET} s.")


if __name__ == "__main__":
    main()
