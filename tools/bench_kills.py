"""Kill `scratchgo play` at random moments, and see what the next run makes of it.

    python -m tools.bench_kills [--kills 100] [--seed 0]

The real program watches rendered games over a Motion JPEG stream. Half the kills are aimed at the
moment when the database is being written, and one in ten at the start-up. While the program is
dead, the players may go on by up to two moves.
"""

import argparse
import json
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from rich.progress import track

from referee.formats.records import Json, game_to_json
from referee.rules.house_rules import LAST_MOVE, Rules
from referee.rules.opening import random_opening
from referee.tracking.game import Game
from storage.home import Home
from storage.rows import game_of
from storage.store import Store
from tools.mjpeg_camera import MjpegCamera
from tools.running import Running
from vision.render.photo import Studio

PLAY_SECONDS = 2.5
"""The longest that a run is left alive once it has caught up: time for a few moves."""

START_UP_SECONDS = 1.0

CATCH_UP_SECONDS = 20.0

FAILURES = ("lost a move", "did not resume", "stuck", "traceback")


class Players:
    """Random games in front of the camera, one after another."""

    def __init__(self, camera: MjpegCamera, rng: random.Random) -> None:
        self._camera, self._rng = camera, rng
        self._studio = Studio(seed=0, size=(640, 480))
        self.start_afresh()

    def start_afresh(self) -> None:
        self._show(Game(Rules(), random_opening(self._rng.getrandbits(32))))

    def move(self) -> None:
        game = self.game
        turns = list(game.position.legal_turns())
        self._show(game.play(self._rng.choice(turns).move))

    def go_on(self, state: Json) -> None:
        if self.game.finished or state["match"]["turn"] is None or _asks(state):
            self.start_afresh()
        else:
            self.move()

    def are_followed(self, state: Json) -> bool:
        return bool(state["match"]) and tuple(state["match"]["board"]) == self.game.board.rows

    def _show(self, game: Game) -> None:
        self.game = game
        self._camera.picture = self._studio.shoot(game.board.rows)


class Evening:
    def __init__(self, home: Home, camera: MjpegCamera, seed: int) -> None:
        self._home, self._camera = home, camera
        self._journal = Path(f"{home.database}-journal")
        self._rng = random.Random(seed)
        self._players = Players(camera, self._rng)
        self._shown: Json | None = None
        self.tally: Counter[str] = Counter()

    def run(self, *, to_the_kill: bool = True) -> None:
        """Start the program, check what it resumed, play on, and kill it."""
        # With no picture yet, what it first shows can only have come from the disk.
        self._camera.silent = True
        arguments = ("play", "--source", self._camera.url, "--no-browser")
        with Running(*arguments, home=self._home.path) as program:
            if to_the_kill and self._rng.random() < 0.1:
                time.sleep(self._rng.uniform(0, START_UP_SECONDS))
                self.tally["killed while starting"] += 1
            else:
                self._check_resumed(program.state())
                self._camera.silent = False
                self._catch_up(program)
                if to_the_kill:
                    self._play(program)
            program.process.kill()
            self.tally["traceback"] += "Traceback" in program.output
        if to_the_kill:
            self.tally["kills"] += 1
            self.tally["killed while writing"] += self._journal.exists()
            self._play_unseen()

    def _check_resumed(self, state: Json) -> None:
        if self._shown is None or self._shown["game"] is None:
            return
        with Store.open(self._home.database, read_only=True) as store:
            store.check()
            newest = store.games(None, 1)[0].header.id
            last = game_to_json(game_of(store.events(newest)[-1]))
            events = store.events(self._shown["match"]["id"])
        kept = [game_to_json(game_of(event))["moves"] for event in events]
        moves = self._shown["game"]["moves"]
        self.tally["lost a move"] += bool(moves) and moves not in kept
        if last["status"] == "unfinished":
            resumed = state["game"] is not None and state["game"]["moves"] == last["moves"]
            self.tally["resumed" if resumed else "did not resume"] += 1

    def _catch_up(self, program: Running) -> None:
        state = program.state()
        if state["game"] is None or state["game"]["status"] == "finished":
            self._players.start_afresh()
        deadline = time.monotonic() + CATCH_UP_SECONDS
        while time.monotonic() < deadline:
            self._shown = state = program.state()
            has_looked = state["camera"]["sight"] == "steady"
            if has_looked and (_asks(state) or self._players.are_followed(state)):
                self.tally["asked" if _asks(state) else "caught up"] += 1
                return
            time.sleep(0.05)
        self.tally["stuck"] += 1
        print(f"Stuck on {self._players.game.board}: {json.dumps(state)}", file=sys.stderr)
        self._players.start_afresh()

    def _play(self, program: Running) -> None:
        aims_at_a_write = self._rng.random() < 0.5
        seconds = PLAY_SECONDS if aims_at_a_write else self._rng.uniform(0, PLAY_SECONDS)
        deadline = time.monotonic() + seconds
        answered = None
        while time.monotonic() < deadline:
            self._shown = state = program.state()
            is_time = self._players.are_followed(state) or _asks(state)
            if is_time and state["revision"] != answered:
                answered = state["revision"]
                self._players.go_on(state)
            for _ in range(100):
                if aims_at_a_write and self._journal.exists():
                    return
                time.sleep(0.0002)

    def _play_unseen(self) -> None:
        """The board may be one move ahead of the scoreboard already."""
        game, shown = self._players.game, self._shown and self._shown["game"]
        if not shown or tuple(shown["start"]) != game.start.rows:
            return
        moves = min(len(shown["moves"]) + self._rng.randrange(3), LAST_MOVE)
        for _ in range(moves - len(game.turns)):
            self._players.move()


def _asks(state: Json) -> bool:
    return bool(state["match"] and (state["match"]["question"] or state["match"]["foul"]))


def survive(kills: int, seed: int, folder: Path) -> Counter[str]:
    with MjpegCamera() as camera:
        camera.gap = 0.1
        evening = Evening(Home(folder), camera, seed)
        for _ in track(range(kills), "Killing", disable=not sys.stdout.isatty()):
            evening.run()
        evening.run(to_the_kill=False)
    return evening.tally


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill `scratchgo play` at random moments.")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tally = survive(options.kills, options.seed, Path(folder))
    outcomes = ("killed while writing", "killed while starting", "resumed", "caught up", "asked")
    for name in ("kills", *outcomes, *FAILURES):
        print(f"{name:22}{tally[name]:5}")
    return int(any(tally[name] for name in FAILURES))


if __name__ == "__main__":
    sys.exit(main())
