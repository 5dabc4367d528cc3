import numpy as np
import pytest

from tests.vision.scenes import LATE, OPENING, PUSHED
from vision.grid.orientation import aligned, upright
from vision.values import Reading

SQUARE = ((0, 0), (80, 0), (80, 80), (0, 80))


def seen(rows, turns=0, mirror=1):
    """A reading whose one feature is each point's number in the unturned board."""
    points = np.rot90(np.array([list(row) for row in rows])[:, ::mirror], turns)
    numbers = np.rot90(np.arange(81).reshape(9, 9, 1)[:, ::mirror], turns)
    crooked = tuple(map(tuple, np.argwhere(numbers[..., 0] == 11).tolist()))
    return Reading(tuple("".join(row) for row in points), SQUARE, False, crooked, numbers)


@pytest.mark.parametrize("mirror", [1, -1])
@pytest.mark.parametrize("turns", range(4))
def test_every_part_of_a_reading_turns_with_it(turns, mirror):
    original = seen(PUSHED, turns, mirror)
    reading = aligned(original, OPENING)
    assert reading.rows == PUSHED
    assert reading.features.ravel().tolist() == list(range(81))
    assert reading.crooked == ((1, 2),)
    x, y = reading.corners[0]
    assert original.features[y // 10, x // 10] == 0
    assert upright(reading).rows == original.rows


def test_an_unrelated_position_is_left_as_it_is():
    assert aligned(seen(OPENING, turns=1), LATE).rows == seen(OPENING, turns=1).rows
