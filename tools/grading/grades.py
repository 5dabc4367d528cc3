"""How a reading is graded against its label."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum

import numpy as np

from vision.values import NoBoard, Reading


class Grade(StrEnum):
    EXACT = "exact"
    UNSURE = "unsure"
    """Some points are `?`, and none of the others is wrong."""
    MISSED = "missed"
    WRONG = "wrong"


def grade(result: Reading | NoBoard, label: Sequence[str]) -> Grade:
    """The grade under the best of four turns. A `?` in the label is not graded."""
    if isinstance(result, NoBoard):
        return Grade.MISSED
    read, truth = (np.array([list(row) for row in rows]) for rows in (result.rows, label))
    wrong, unsure = min(
        (
            int(((turned != truth) & (turned != "?") & (truth != "?")).sum()),
            int(((turned == "?") & (truth != "?")).sum()),
        )
        for turned in (np.rot90(read, turns) for turns in range(4))
    )
    return Grade.WRONG if wrong else Grade.UNSURE if unsure else Grade.EXACT


def tally(grades: Iterable[Grade]) -> str:
    counts = Counter(grades)
    return f"of {counts.total()}: " + ", ".join(f"{counts[one]} {one}" for one in Grade)
