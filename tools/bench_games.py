"""Time the list of games, and the start of a table, on a large database.

    python -m tools.bench_games [--games 10000]

Each game is a finished one with 14 events and 13 photos. The photos are 1 KB of filler each, where
real ones are tens of kilobytes: the list never reads them.
"""

import argparse
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from os import environ
from pathlib import Path

from msgspec.structs import replace

from referee.rules.house_rules import Rules
from referee.rules.opening import random_opening
from referee.tracking.game import Game
from storage.home import Home
from storage.rows import Cause, Header, Names, change_of, timestamp
from storage.store import Store
from table.table import Table
from tools.running import SCRATCHGO

REPEATS = 5


def fill(home: Home, count: int) -> None:
    rng = random.Random(0)
    stages = [Game(Rules(), random_opening(0))]
    while not (game := stages[-1]).finished:
        stages.append(game.play(rng.choice(list(game.position.legal_turns())).move))
    header = Header(0, timestamp(), Names("Black", "White"), by_hand=False)
    changes = [
        change_of(header, stage, Cause(clock=True), [], photos={len(stage.turns): bytes(1000)})
        for stage in (*stages, game)
    ]
    with Store.open(home.database) as store:
        for game_id in range(1, count + 1):
            numbered = replace(
                changes[-1].game, header=replace(header, id=game_id, token=str(game_id))
            )
            store.write(*(replace(change, game=numbered) for change in changes))


def report(what: str, work: Callable[[], object]) -> None:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    print(f"{what:32}{statistics.median(times) * 1000:9.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the list of games on a large database.")
    parser.add_argument("--games", type=int, default=10_000)
    count = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        fill(home, count)
        print(f"{count} games, {home.database.stat().st_size / 1e6:.0f} MB; medians of {REPEATS}")
        report("opening a table", lambda: Table(home).close())
        with Table(home) as table:
            report("the first page of the list", table.archive.games)
            report("the last page of the list", lambda: table.archive.games(before=51))
            report("one game in full", lambda: table.archive.game(1))
        env = {**environ, "SCRATCHGO_HOME": folder}
        for flags in (["games"], ["games", "--json"]):
            command = partial(subprocess.check_output, [*SCRATCHGO, *flags], env=env)
            report(f"scratchgo {' '.join(flags)}", command)


if __name__ == "__main__":
    main()
