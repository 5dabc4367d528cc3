"""Positions for the engine's tests, and their values by brute force over the referee's rules."""

import json
import random
from pathlib import Path

from engine.values import net_gain
from referee.rules.board import Board
from referee.rules.house_rules import STANDARD
from referee.rules.opening import random_opening
from referee.rules.position import Position

ENDGAMES = [
    (Position(Board.from_rows(case["board"]), case["number"]), case["value"])
    for case in map(json.loads, Path(__file__).with_name("endgames.jsonl").read_text().splitlines())
]


def played_out(seed, until=13, rules=STANDARD):
    """The turns of a game between players who like to gain, but choose loosely."""
    chance, position, turns = random.Random(seed), Position(random_opening(seed), 1, rules), []
    while position.number < until:
        turns.append(max(position.legal_turns(), key=lambda turn: chance.gauss(net_gain(turn), 1)))
        position = turns[-1].next_position
    return turns


def brute_force(position, depth):
    if depth == 0 or position.over:
        return 0
    return max(
        net_gain(turn) - brute_force(turn.next_position, depth - 1)
        for turn in position.legal_turns()
    )
