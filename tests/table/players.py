"""Two players at a table whose camera reads exactly what a test says is on the board."""

import json
from pathlib import Path

import numpy as np

from referee.formats.notation import parse_move
from referee.rules.board import Board
from referee.rules.points import Point
from referee.rules.position import Position
from table.table import Table
from tests.sent import AsSent
from vision.points.measurement import Feature
from vision.values import Frame, NoBoard, Observation, Reading, Sight

CASES = Path(__file__).parents[1] / "referee" / "cases"
GAMES = [json.loads(line) for line in (CASES / "games.jsonl").read_text().splitlines()]
PLAIN = GAMES[0]
"""A game with no habits and no fouls: `seen` is the opening, then the board after each move."""
BOARDS = [tuple(rows) for rows in PLAIN["seen"]]
MOVES = PLAIN["game"]["moves"]

CLEARED = ("." * 9,) * 9

CORNERS = ((8.0, 8.0), (56.0, 8.0), (56.0, 40.0), (8.0, 40.0))


def changed(rows, **marks):
    points = {Point.parse(name): mark for name, mark in marks.items()}
    return Board.from_rows(rows).with_points(points).rows


def after(rows, number, move):
    return Position(Board.from_rows(rows), number).play(parse_move(move)).after.rows


def with_colours_swapped(rows):
    return tuple(row.translate(str.maketrans("XO", "OX")) for row in rows)


def essence(game):
    """What makes a record right, by the measure in the README."""
    return {
        "moves": [(move["kind"], move["prisoners"], move["void"]) for move in game["moves"]],
        **{key: game[key] for key in ("status", "violations", "score", "winner")},
    }


class ScriptedWatcher:
    """Reads `rows` once each time that they are set. `hand` covers them, and None is no board."""

    def __init__(self):
        self.rows = self._read = self.expected = None
        self.hand = False
        self.classifiers = []

    def see(self, frame):
        if self.rows is None:
            return Observation(Sight.SEARCHING, no_board=NoBoard.NOT_FOUND)
        if self.hand:
            self._read = None
            return Observation(Sight.COVERED, CORNERS)
        rows = tuple(self.rows)
        if rows == self._read and not frame.is_photo:
            return Observation(Sight.STEADY, CORNERS)
        self._read = rows
        reading = Reading(rows, CORNERS, False, (), np.zeros((9, 9, len(Feature)), np.float32))
        return Observation(Sight.STEADY, CORNERS, reading)

    def expect(self, rows):
        self.expected = rows

    def use(self, classifier, corners):
        self.classifiers.append(classifier)

    def obey(self, corners):
        pass


def picture(shade=128):
    return np.full((48, 64, 3), shade % 256, np.uint8)


class Players:
    def __init__(self, home, *rules):
        self.watcher = ScriptedWatcher()
        self.table = AsSent(Table(home, *rules, watcher=self.watcher))
        self.time = 0.0

    def show(self, *boards):
        """Each board comes to rest a second after the last. Its picture's shade is the time."""
        for rows in boards:
            self.watcher.rows = rows
            self.wait(1)

    def wait(self, seconds):
        self.time += seconds
        self.table.see(Frame(picture(round(self.time)), self.time))

    def say(self, command, **fields):
        body = {"type": command, "revision": self.state["revision"], **fields}
        self.table.command(json.loads(json.dumps(body)))

    @property
    def state(self):
        return json.loads(self.table.snapshot().json)

    @property
    def game(self):
        return self.state["game"]

    @property
    def match(self):
        return self.state["match"]

    def log(self, game_id=None):
        return [line["code"] for line in self.table.game(game_id or self.match["id"])["log"]]
