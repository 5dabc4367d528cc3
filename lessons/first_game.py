"""The last stage: a whole game against Beginner, which belongs to no table and is stored nowhere.

The child's device keeps a seed and the child's own moves. The opening and Beginner's replies follow
from those, and Beginner needs no search, so any device may play.
"""

import random
from collections.abc import Iterable

from engine.learners import learner_move
from engine.values import Level
from referee.rules.house_rules import STANDARD
from referee.rules.moves import Move
from referee.rules.opening import random_opening
from referee.tracking.game import Game


def game_after(seed: int, own_moves: Iterable[Move]) -> Game:
    """The child moves first. Raises `RefereeError` if a move is not legal, or is one too many."""
    game, chance = Game(STANDARD, random_opening(seed)), random.Random(seed)
    for move in own_moves:
        game = game.play(move)
        if not game.finished:
            game = game.play(learner_move(game.position, Level.BEGINNER, chance).move)
    return game


def good_move(game: Game) -> Move:
    """The move that gains the most at once. Of equals, the one that gives the fewest away."""
    turns, other = game.position.legal_turns(), game.position.victim
    return max(turns, key=lambda turn: (turn.gain, -turn.prisoners.of(other))).move
