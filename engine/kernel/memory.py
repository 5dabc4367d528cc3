"""Where each thing lies in the kernel's one array of words."""

from referee.rules.house_rules import LAST_MOVE
from referee.rules.points import SIZE

PLIES = LAST_MOVE + 2
"""Tables with a row for each move are indexed by its number, up to one past the last."""

UNIT = 16
"""Values are in sixteenths of a stone, so that estimates can be whole numbers too."""
INFINITE = 200 * UNIT

KEEPS_GAPS, LIFTS_ONE = 0, 1
"""The house rules."""
HORIZON = 2
"""The number of the first move that is not searched."""
WIDTH = 3
"""How many moves an estimating search follows in each position. 0 counts prisoners, over all."""
WORK, WORK_LIMIT = 4, 5
"""Lines looked at so far, and where to stop. Another thread may lower the limit."""
OVERFLOWED = 6
"""A position had more than MOST_MOVES."""

_free = 8


def _reserve(words: int) -> int:
    global _free
    start, _free = _free, _free + (words + 7) // 8 * 8
    return start


FEATURE_COUNT = 25
FEATURES = _reserve(FEATURE_COUNT)
WEIGHTS = _reserve(PLIES * FEATURE_COUNT)
WEIGHT_SCALE = 1024
"""A weight of this much counts its feature as that many stones."""

MOST_GROUPS = SIZE * SIZE // 2 + 1
GROUPS = _reserve(2 * MOST_GROUPS)
"""The groups that the push being listed has surrounded, two words each."""

LINE_GAINS_ROW = 32
LINE_GAINS = _reserve(PLIES * LINE_GAINS_ROW)
"""The most that each line gains, in the position being searched at each move."""

KILLERS = _reserve(PLIES)
"""The name of the move that last ended a search early, at each move."""
NAMES = 1 << 13
HISTORY = _reserve(PLIES * NAMES)
"""How often each move has done so."""

THREAT_WORDS, THREAT_COUNT = 8, 4
THREATS = _reserve(THREAT_WORDS * THREAT_COUNT)

TERNARY = _reserve(1 << SIZE)
"""Nine bits read as a number in base 3, which numbers the ways to fill a line."""
PUSHES_ROW = 64
PUSHES = _reserve(3**SIZE * PUSHES_ROW)
"""For each way to fill a line, its pushes. A row is worked out when first needed."""

LIFT_SLOTS = 1 << 16
"""One megabyte, which stays in the processor's cache."""
LIFTS = _reserve(2 * LIFT_SLOTS)
"""The largest scratch-capture along a line, by the stones that decide it."""

POSITION_SLOTS = 1 << 20
POSITIONS = _reserve(2 * POSITION_SLOTS)
"""Bounds on the value of positions already searched, and their best moves."""

MOVE_WORDS = 8
MINE, YOURS, GAIN, NAME, RANK = 0, 2, 4, 5, 6
"""The words of a listed move. The stones are those after it, in two words each."""
MOST_MOVES = 1 << 16
"""In one position. Games have about 400. A board drawn as a chequerboard can have tens of
thousands, since a scratch-capture may lift any choice of the groups that it surrounds."""
LIST_WORDS = MOST_MOVES * MOVE_WORDS
MOVES = _reserve(PLIES * LIST_WORDS)
"""A list for each move's number. The system only supplies the pages that get written to."""

TOTAL_WORDS = _free
