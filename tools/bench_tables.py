"""What a full club costs one server, and how soon each move reaches the overview.

    python -m tools.bench_tables [--tables 8]
    python -m tools.bench_tables --films FILM...

The real program gets a rendered game from each table's phone, over HTTPS in 720p at ten frames a
second. The phones and the overview are HTTP clients in this process, so they take some of the same
cores; Wi-Fi and a browser's drawing are not included. With --films it plays those films at once
instead, and compares each record with the true one beside the film.
"""

import argparse
import http.client
import json
import ssl
import statistics
import sys
import tempfile
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from referee.formats.records import Json
from scratchgo.demo_game import demo_boards
from storage.tables import MAX_TABLES
from tools.running import Running
from vision.files.photos import encode_jpeg
from vision.render.film import render_film

RATE = 10
HOLD_SECONDS = 2.0
"""For which each board stands, after a second of hand. Children take ten times as long."""
OVERVIEW_SECONDS = 0.2
"""How often the overview page asks."""
REVIEW_SECONDS = 10.0
"""For which memory is still watched once the games are over and being reviewed."""

TARGET_SECONDS = 1.5
TARGET_BYTES = 1e9


class Meter:
    """The CPU time and peak memory of a process and its children."""

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)
        self._cpu: dict[int, float] = {}
        self.peak_bytes = 0
        self.read()

    def read(self) -> float:
        """The CPU seconds so far."""
        held = 0
        for process in (self._process, *self._process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                self._cpu[process.pid] = sum(process.cpu_times()[:2])
                held += process.memory_info().rss
        self.peak_bytes = max(self.peak_bytes, held)
        return sum(self._cpu.values())


def film_phones(count: int, home: Path) -> bool:
    boards = demo_boards()
    film = render_film(boards, size=(1280, 720), fps=RATE, hold=HOLD_SECONDS)
    frames = [encode_jpeg(frame.image, quality=80) for frame in film]
    period = (len(frames) - HOLD_SECONDS * RATE) / (len(boards) - 1) / RATE
    arguments = ("play", *["--source", "phone"] * count, "--no-browser")
    with Running(*arguments, home=home) as program, ThreadPoolExecutor(count) as threads:
        roots = ["", *(f"/tables/{number}" for number in range(2, count + 1))]
        keys = [program.key(f"{root}/camera") for root in roots]
        port, meter = program.secure_port, Meter(program.process.pid)
        began, idle = time.monotonic(), meter.read()
        # The tables are out of step, as real ones are.
        starts = [began + period * index / count for index in range(count)]
        phones = [
            threads.submit(_send, frames, port, *table)
            for table in zip(roots, keys, starts, strict=True)
        ]
        arrivals = _follow(program, meter, phones)
        cpu, seconds = meter.read() - idle, time.monotonic() - began
        rate = min(phone.result() for phone in phones)
        for root, state in zip(roots, program.tables(), strict=True):
            finish = json.dumps({"type": "finish", "revision": state["revision"]}).encode()
            program.request(f"{root}/api/command", finish, program.key(f"{root}/"))
        for _ in range(round(REVIEW_SECONDS / OVERVIEW_SECONDS)):
            time.sleep(OVERVIEW_SECONDS)
            meter.read()
    # The first frame with no hand in it is due `period` seconds after that of the move before.
    delays = [at - starts[table] - move * period for (table, move), at in arrivals.items()]
    missing = count * (len(boards) - 1) - len(delays)
    print(f"{count} tables of 1280×720, the slowest at {rate:.1f} frames a second")
    print(f"CPU: {cpu / seconds:.0%} of a core, or {cpu / seconds / count:.1%} for each table")
    print(f"CPU for each frame: {1000 * cpu / len(frames) / count:.1f} ms")
    print(f"Peak memory: {meter.peak_bytes / 1e6:.0f} MB")
    print(
        f"From the hand's leaving to the overview, over {len(delays)} moves ({missing} missing):"
        f" median {statistics.median(delays):.2f} s, worst {max(delays):.2f} s"
    )
    return not missing and max(delays) <= TARGET_SECONDS and meter.peak_bytes < TARGET_BYTES


def _send(frames: list[bytes], port: int, root: str, key: str, start: float) -> float:
    """Send the frames as a phone does, one at a time. Returns the rate that was reached."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    phone = http.client.HTTPSConnection("127.0.0.1", port, context=tls)
    taken = 0
    for index, frame in enumerate(frames):
        time.sleep(max(0.0, start + index / RATE - time.monotonic()))
        headers = {"Authorization": f"Bearer {key}"}
        phone.request("POST", f"{root}/api/frame", frame, headers)
        response = phone.getresponse()
        response.read()
        taken += response.status == http.client.OK
    return taken / (time.monotonic() + 1 / RATE - start)


def _follow(
    program: Running, meter: Meter, phones: list[Future[float]]
) -> dict[tuple[int, int], float]:
    """When the overview first had each move of each table."""
    arrivals: dict[tuple[int, int], float] = {}
    while not all(phone.done() for phone in phones):
        time.sleep(OVERVIEW_SECONDS)
        for table, state in enumerate(program.tables()):
            for move in state["game"]["moves"] if state["game"] else ():
                arrivals.setdefault((table, move["number"]), time.monotonic())
        meter.read()
    return arrivals


def play_films(films: list[Path], home: Path) -> bool:
    sources = [word for film in films for word in ("--source", str(film.absolute()))]
    with Running("play", *sources, "--no-browser", home=home) as program:
        while any(state["camera"]["status"] != "ended" for state in program.tables()):
            time.sleep(1)
        games = [state["game"] for state in program.tables()]
    truths = [json.loads(film.with_suffix(".json").read_text("utf-8")) for film in films]
    right = [
        game and _essence(game) == _essence(true) for game, true in zip(games, truths, strict=True)
    ]
    for film, game, is_right in zip(films, games, right, strict=True):
        doubt = ", marked uncertain" if game and game["uncertain"] else ""
        print(f"{film.name}: {'right' if is_right else 'WRONG'}{doubt}")
    return all(right)


def _essence(game: Json) -> object:
    moves = [(move["kind"], move["prisoners"], move["void"]) for move in game["moves"]]
    fouls = [(foul["number"], foul["reason"]) for foul in game["violations"]]
    return moves, fouls, game["score"], game["winner"]


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure a server with several tables.")
    parser.add_argument("--tables", type=int, default=MAX_TABLES)
    parser.add_argument("--films", type=Path, nargs="+")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.films:
            return int(not play_films(options.films, Path(folder)))
        return int(not film_phones(options.tables, Path(folder)))


if __name__ == "__main__":
    sys.exit(main())
