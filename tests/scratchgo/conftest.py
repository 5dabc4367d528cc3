import json
import logging
import sys
import threading
from dataclasses import dataclass

import pytest

from scratchgo.cli import main
from scratchgo.demo_game import demo_boards
from vision.files.photos import write_picture
from vision.render.photo import render_photo


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def objects(self):
        """Fails unless standard output is JSON and nothing else."""
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def scratchgo(capfd, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)

    def run(*arguments):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
            patch.setattr(sys, "argv", ["scratchgo", *map(str, arguments)])
            patch.setattr(logging.root, "handlers", [])
            main()
        return Outcome(ended.value.code, *capfd.readouterr())

    return run


@pytest.fixture
def diagrams(tmp_path):
    """Writes boards to a diagram file, and gives its name."""

    def write(name, *boards):
        (tmp_path / name).write_text("\n\n".join("\n".join(rows) for rows in boards) + "\n")
        return name

    return write


@pytest.fixture(scope="session")
def photos(tmp_path_factory):
    """Renders of the demo's opening and first two moves, named as a camera would."""
    folder = tmp_path_factory.mktemp("photos")
    paths = [folder / f"IMG_{number}.jpg" for number in (9, 10, 11)]
    for path, rows in zip(paths, demo_boards(), strict=False):
        write_picture(path, render_photo(rows).image)
    return paths
