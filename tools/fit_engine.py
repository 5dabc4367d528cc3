"""Fit the weights of the engine's evaluation: `python -m tools.fit_engine`.

It works back from the end of the game. The positions before each move are valued by a short search
that ends on weights already fitted, and that move's weights are the least-squares fit to those.
"""

import json
import random
from typing import Annotated

import numpy as np
import typer

from engine.kernel.memory import UNIT, WEIGHT_SCALE
from engine.searcher import WEIGHTS_FILE, Node, Reach, Searcher
from referee.rules.house_rules import LAST_MOVE, STANDARD
from referee.rules.opening import random_opening

_FIRST_SEED = 1_000_000
"""Far from the deals that the benchmark plays."""
_DEPTH, _WIDTH = 2, 4


def _positions(searcher: Searcher, seed: int) -> list[Node]:
    """One position before each move from the second on, as a search would meet them."""
    chance, board = random.Random(seed), random_opening(seed)
    node, met = Node(board.black, board.white, 1), []
    while node.number < LAST_MOVE - 1:
        options = searcher.options(node)
        options.sort(key=lambda option: chance.gauss(-option.gain, 0.7))
        # The game goes on by a good move, but a search evaluates poor ones too.
        met.append(chance.choice(options[:30]).after)
        node = options[0].after
    return met


def main(games: Annotated[int, typer.Option(help="Positions for each move.")] = 3000) -> None:
    searcher, weights = Searcher(STANDARD), {}
    lines = [_positions(searcher, _FIRST_SEED + game) for game in range(games)]
    for nodes in reversed(list(zip(*lines, strict=True))):
        number = nodes[0].number
        reach = Reach(min(number + _DEPTH, LAST_MOVE) + (number >= 10), _WIDTH)
        values = np.array([searcher.value(node, reach) / UNIT for node in nodes])
        features = np.array([searcher.features(node) for node in nodes], float)
        fitted = np.linalg.lstsq(features, values, rcond=None)[0]
        weights[number] = [round(weight * WEIGHT_SCALE) for weight in fitted]
        searcher.set_weights(number, weights[number])
        error = np.std(values - features @ fitted)
        print(f"move {number}: values spread {values.std():.2f} stones, error {error:.2f}")
    rows = (f'  "{number}": {json.dumps(weights[number])}' for number in sorted(weights))
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
