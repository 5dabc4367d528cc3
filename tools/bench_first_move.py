"""Time the computer's first move after a fresh install.

    python -m tools.bench_first_move [--runs 3] [LEVEL...]

Each run starts `scratchgo play` with an empty data folder, and with nothing compiled by numba or by
Python. As soon as it serves, a game on the screen is started and Black moves. The wait is by the
clock, from that move until the computer's is in the state, so the machine must be idle.
"""

import argparse
import json
import os
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

from engine.values import Level
from scratchgo.demo_game import demo_boards
from tools.running import Running

BLACKS_MOVE = {"from": "D6", "direction": "left", "distance": 3}


class Wait(NamedTuple):
    seconds: float
    said_getting_ready: bool


def first_move(level: Level, folder: Path) -> Wait:
    os.environ["NUMBA_CACHE_DIR"] = str(folder / "numba")
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "python")
    with Running("play", "--source", "phone", "--no-browser", home=folder / "home") as play:

        def say(**command: Any) -> None:
            body = json.dumps({**command, "revision": play.state()["revision"]})
            status, answer = play.request("/api/command", body.encode(), play.key("/"))
            if status != 200:
                raise RuntimeError(answer.decode())

        def has_answered() -> bool:
            state = play.state()
            notices.append(state["advice"]["getting_ready"])
            return len(state["game"]["moves"]) == 2

        notices: list[bool] = []
        terms = {"computer": {"colour": "white", "level": level}}
        say(type="new-game", mode="by-hand", board=demo_boards()[0], terms=terms)
        started = time.monotonic()
        say(type="move", move=BLACKS_MOVE)
        play.until(has_answered)
        return Wait(time.monotonic() - started, notices[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=list(Level), metavar="LEVEL")
    parser.add_argument("--runs", type=int, default=3)
    asked = parser.parse_args()
    for level in map(Level, asked.levels):
        for _ in range(asked.runs):
            with tempfile.TemporaryDirectory() as folder:
                wait = first_move(level, Path(folder))
            notice = ", saying that it is getting ready" if wait.said_getting_ready else ""
            print(f"{level.name.title()}: {wait.seconds:.1f} s{notice}", flush=True)


if __name__ == "__main__":
    main()
