"""Sets of points, in the bit order of `referee.rules`, and the 18 lines that a push runs along."""

from engine.kernel.compiler import Constant, compiled, count, inlined, narrow, wide
from referee.rules.points import ALL as _ALL
from referee.rules.points import SIZE, STRIDE

LINES = 2 * SIZE
"""The columns are lines 0 to 8, and the rows 9 to 17."""
FULL_LINE = (1 << SIZE) - 1

ALL = Constant(_ALL)
_COLUMN = Constant(FULL_LINE)
_ROW = Constant(sum(1 << column * STRIDE for column in range(SIZE)))
_SIDES = _COLUMN | _COLUMN << (SIZE - 1) * STRIDE
_ENDS = _ROW | _ROW << SIZE - 1
RIM = Constant(_SIDES | _ENDS)
CORNERS = Constant(_SIDES & _ENDS)

_FAN = Constant(sum(1 << column * SIZE for column in range(SIZE)))
"""Multiplying by this spreads nine bits along a row, or collects them from one, with no carry."""

LOW_BITS = 6 * STRIDE
_LOW = Constant((1 << LOW_BITS) - 1)


@inlined
def low_word(mask: int) -> int:
    return narrow(mask & _LOW)


@inlined
def high_word(mask: int) -> int:
    return narrow(mask >> LOW_BITS)


@inlined
def from_words(low: int, high: int) -> int:
    return wide(low) | wide(high) << LOW_BITS


@inlined
def beside(mask: int) -> int:
    """The points that touch `mask`, and some bits that are off the board."""
    return mask << 1 | mask >> 1 | mask << STRIDE | mask >> STRIDE


@inlined
def flood(seeds: int, stones: int) -> int:
    """Those of `stones` that are among `seeds`, or joined to one that is."""
    reached = seeds & stones
    while True:
        # Two steps for each test, since the test's branch is hard to predict.
        reached |= beside(reached) & stones
        more = beside(reached) & stones & ~reached
        if not more:
            return reached
        reached |= more


@compiled
def first_group(stones: int) -> int:
    return flood(stones & -stones, stones)


@compiled
def surrounded(mine: int, yours: int) -> int:
    """Your stones whose group touches no empty point."""
    return yours ^ flood(beside(ALL ^ mine ^ yours), yours)


@compiled
def largest_group(stones: int) -> int:
    """The size of the largest group that `stones` fall into."""
    largest = 0
    while count(stones) > largest:
        group = first_group(stones)
        largest = max(largest, count(group))
        stones ^= group
    return largest


@inlined
def on_line(bits: int, line: int) -> int:
    """The points of `line` that nine bits stand for."""
    if line < SIZE:
        return wide(bits) << line * STRIDE
    return (wide(bits) * _FAN & _ROW) << line - SIZE


@inlined
def line_bits(mask: int, line: int) -> int:
    """The points of `mask` that lie on `line`, as nine bits."""
    if line < SIZE:
        return narrow(mask >> line * STRIDE & _COLUMN)
    return narrow((mask >> line - SIZE & _ROW) * _FAN >> SIZE * (SIZE - 1) & _COLUMN)
