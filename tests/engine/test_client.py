import subprocess
import sys

import psutil
import pytest

from engine.client import Engine, EngineError
from engine.values import Analyse
from referee.rules.opening import random_opening
from referee.rules.position import Position
from tests.engine.positions import ENDGAMES

ENDLESS = Analyse(Position(random_opening(1)), seconds=3600)
QUICK, VALUE = Analyse(ENDGAMES[-1][0], seconds=60), ENDGAMES[-1][1]
PATIENCE = 300


def workers():
    return [each for each in psutil.Process().children() if "engine.worker" in each.cmdline()]


def test_the_worker_starts_when_asked_drops_stale_questions_and_survives_a_crash():
    others = set(workers())
    with Engine() as engine:
        assert set(workers()) == others
        assert engine.ask(QUICK).result(PATIENCE).value == VALUE

        stale = engine.ask(ENDLESS)
        with pytest.raises(TimeoutError):
            stale.result(0.2)
        stale.cancel()
        assert engine.ask(QUICK).result(PATIENCE).value == VALUE

        patient = engine.ask(ENDLESS, can_wait=True)
        with pytest.raises(TimeoutError):
            patient.result(0.2)
        assert engine.ask(QUICK).result(PATIENCE).value == VALUE
        assert not patient.done()

        (worker,) = set(workers()) - others
        worker.kill()
        with pytest.raises(EngineError):
            patient.result(PATIENCE)
        assert engine.ask(QUICK).result(PATIENCE).value == VALUE
        unanswered = engine.ask(ENDLESS)
    assert unanswered.cancelled()
    assert set(workers()) == others


def test_asking_loads_no_compiler():
    script = "import sys, engine.client; sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
