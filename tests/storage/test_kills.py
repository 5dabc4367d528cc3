"""Real processes, killed with no warning. `python -m tools.bench_kills` kills a hundred."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.table.players import BOARDS, PLAIN, essence
from tools.bench_kills import FAILURES, survive

BUSY_TABLE = """
import json
from storage.home import Home
from tests.table.players import BOARDS, Players
players = Players(Home.locate())
for rows in BOARDS[:10]:
    players.show(rows)
    print(json.dumps(players.game["moves"]), flush=True)
while True:
    players.say("names", names={})
"""


@pytest.mark.parametrize("lines", [2, 5, 8])
def test_a_kill_in_the_middle_of_a_write_loses_no_move_that_was_shown(sit_down, folder, lines):
    command = [sys.executable, "-c", BUSY_TABLE]
    journal = Path(f"{folder.database}-journal")
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as child:
        try:
            printed = [child.stdout.readline() for _ in range(lines)]
            while not journal.exists() and child.poll() is None:
                time.sleep(0)
        finally:
            child.kill()
        printed += [line for line in child.stdout if line.endswith(b"\n")]
    shown = json.loads(printed[-1])

    players = sit_down()
    assert players.state["trouble"] == []
    assert players.game["moves"][: len(shown)] == shown
    players.show(*BOARDS[len(shown) + 1 :])
    assert essence(players.game) == essence(PLAIN["game"])


def test_the_whole_program_resumes_after_kills_and_catches_up_with_its_camera(home):
    tally = survive(kills=2, seed=1, folder=home)
    assert [name for name in FAILURES if tally[name]] == []
    assert tally["resumed"] == 2
