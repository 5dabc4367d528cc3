"""The one function that Python calls, so that the kernel is compiled and cached as a whole."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from engine.kernel.compiler import exported, words_of
from engine.kernel.evaluation import evaluate
from engine.kernel.masks import from_words
from engine.kernel.moves import SOURCES, list_moves, list_start
from engine.kernel.search import search

SEARCH, LIST, EVALUATE = 0, 1, 2


def _entry(sources: str) -> Callable[..., int]:
    def run(
        array: Any, job: int, words: tuple[int, int, int, int], number: int, alpha: int, beta: int
    ) -> int:
        """Search or evaluate a position, or list its moves and return where the list ends."""
        # numba's cache notices changes to this file and to the closure, but not to other files.
        sources  # noqa: B018
        memory = words_of(array)
        mine, yours = from_words(words[0], words[1]), from_words(words[2], words[3])
        if job == SEARCH:
            return search(memory, mine, yours, number, alpha, beta)
        if job == EVALUATE:
            return evaluate(memory, mine, yours, number)
        end = list_start(number)
        for line in range(SOURCES):
            end = list_moves(memory, end, mine, yours, number, line, alpha, beta)
        return end

    return exported(run)


_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
run = _entry(hashlib.sha256(_SOURCES).hexdigest())
