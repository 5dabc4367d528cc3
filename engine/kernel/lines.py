"""Pushes and scratch-captures along one line.

A push changes one line only. So its results come from a table of the ways to fill nine points, and
what it can surround depends on few stones beside the line. Most moves leave those as they were,
which lets the search remember the answer.
"""

from engine.kernel.compiler import Words, compiled, count, inlined, wide
from engine.kernel.masks import (
    ALL,
    FULL_LINE,
    beside,
    flood,
    high_word,
    largest_group,
    line_bits,
    low_word,
    on_line,
)
from engine.kernel.memory import (
    KEEPS_GAPS,
    LIFT_SLOTS,
    LIFTS,
    LIFTS_ONE,
    PUSHES,
    PUSHES_ROW,
    TERNARY,
)
from referee.rules.house_rules import LONGEST_PUSH
from referee.rules.points import SIZE

NO_GAIN = -LONGEST_PUSH - 1
"""Less than any move gains: there is no such move."""

PUSH_COUNT, BEST_PUSH, FIRST_PUSH = 0, 1, 2
"""The words of a row of pushes. The count is one too high, so that 0 means not worked out."""
_YOURS_AT, _MOVED_AT, PUSH_NAME_AT, PUSH_GAIN_AT = SIZE, 2 * SIZE, 3 * SIZE, 3 * SIZE + 7
"""A push is one word: my stones after it, yours, those of yours that moved, its name, its gain."""
PUSH_NAMES = 1 << PUSH_GAIN_AT - PUSH_NAME_AT
_RESULT = (1 << PUSH_NAME_AT) - 1

_WORD = (1 << 63) - 1
_MIX_LOW, _MIX_HIGH = 0x2545F4914F6CDD1D, 0x5851F42D4C957F2D


@inlined
def mixed(low: int, high: int) -> int:
    """A hash of two words. Masking gives the same result with and without overflow."""
    low = low * _MIX_LOW & _WORD
    both = ((low ^ low >> 31) + high) * _MIX_HIGH & _WORD
    return both ^ both >> 32


@compiled
def _list_pushes(memory: Words, row: int, mine: int, yours: int) -> None:
    """Fill a row of the table. Pushes with the same result are listed once."""
    end, best = row + FIRST_PUSH, NO_GAIN
    for way in range(2 * SIZE):
        at, step = way >> 1, 1 if way & 1 else -1
        pushers, pushed, gain, distance = mine, yours, 0, 0
        while distance < LONGEST_PUSH and 0 <= at < SIZE and pushers >> at & 1:
            moving, ahead = 0, at
            while 0 <= ahead < SIZE and (memory[KEEPS_GAPS] or (pushers | pushed) >> ahead & 1):
                moving |= 1 << ahead
                ahead += step
            edge = moving & (1 << SIZE - 1 if step > 0 else 1)
            gain += (pushed & edge != 0) - (pushers & edge != 0)
            moved = (pushed & moving) << 1 + step >> 1 & FULL_LINE
            pushers = pushers & ~moving | (pushers & moving) << 1 + step >> 1 & FULL_LINE
            pushed = pushed & ~moving | moved
            at, distance = at + step, distance + 1
            result = pushers | pushed << _YOURS_AT | moved << _MOVED_AT
            same = row + FIRST_PUSH
            while same < end and memory[same] & _RESULT != result:
                same += 1
            if same == end:
                memory[end] = result | (way * 4 + distance) << PUSH_NAME_AT | gain << PUSH_GAIN_AT
                end, best = end + 1, max(best, gain)
    memory[row + PUSH_COUNT] = end - row - FIRST_PUSH + 1
    memory[row + BEST_PUSH] = best


@inlined
def pushes_row(memory: Words, mine: int, yours: int) -> int:
    """Where the pushes of a line with these nine-bit stones are listed."""
    row = PUSHES + (memory[TERNARY + mine] + 2 * memory[TERNARY + yours]) * PUSHES_ROW
    if not memory[row + PUSH_COUNT]:
        _list_pushes(memory, row, mine, yours)
    return row


@inlined
def pushes_end(memory: Words, row: int) -> int:
    return row + FIRST_PUSH + memory[row + PUSH_COUNT] - 1


@inlined
def pushed_lines(push: int) -> tuple[int, int]:
    """My nine bits and yours after a push."""
    return push & FULL_LINE, push >> _YOURS_AT & FULL_LINE


@inlined
def at_stake(mine: int, yours: int, line: int) -> tuple[int, int]:
    """What decides the scratch-captures along `line`, apart from the line itself.

    That is your stones off the line whose liberties all depend on it, and as nine bits, the points
    of the line where a stone of yours would be safe whatever else the line holds.
    """
    points = on_line(FULL_LINE, line)
    others, empty = yours & ~points, ALL & ~(mine | yours | points)
    safe = flood(beside(empty), others)
    return flood(beside(points), others ^ safe), line_bits(beside(safe | empty), line)


@inlined
def liftable(push: int, line: int, before: int, exposed: int, contacts: int, safe: int) -> int:
    """Your stones that `push` newly surrounds.

    `before` is my nine bits before it, `exposed` and `safe` are from `at_stake`, and `contacts` is
    the points of the line that touch `exposed`.
    """
    mine, yours = pushed_lines(push)
    empty, taken = FULL_LINE ^ mine ^ yours, mine & ~before
    alive = yours & (safe | empty << 1 | empty >> 1)
    alive |= yours & (alive << 1 | alive >> 1)
    # A group is new if one of its stones moved, or if it touches a point that I have just taken.
    changed = yours & ~alive & (push >> _MOVED_AT | taken << 1 | taken >> 1)
    if not changed | taken & contacts:
        return wide(0)
    stones = exposed | on_line(yours, line)
    dead = stones ^ flood(beside(on_line(empty | alive, line)) | on_line(alive, line), stones)
    return flood(on_line(changed, line) | beside(on_line(taken, line)), dead)


@compiled
def _largest_lift(memory: Words, row: int, line: int, before: int, exposed: int, safe: int) -> int:
    largest, contacts = 0, line_bits(beside(exposed), line)
    for at in range(row + FIRST_PUSH, pushes_end(memory, row)):
        stones = liftable(memory[at], line, before, exposed, contacts, safe)
        if count(stones) > largest:
            largest = max(largest, largest_group(stones)) if memory[LIFTS_ONE] else count(stones)
    return largest


@compiled
def line_gains(memory: Words, mine: int, yours: int, line: int, lifts: bool) -> tuple[int, int]:
    """The most that a scratch along `line` gains, and a scratch-capture if `lifts`, or NO_GAIN."""
    my_bits, your_bits = line_bits(mine, line), line_bits(yours, line)
    row = pushes_row(memory, my_bits, your_bits)
    if not lifts:
        return memory[row + BEST_PUSH], NO_GAIN
    exposed, safe = at_stake(mine, yours, line)
    # The line's own points are free in `exposed`, so your stones on it complete the key there.
    stones = exposed | yours & on_line(FULL_LINE, line)
    low, high = low_word(stones), high_word(stones) << 23 | (line + 1) << 18 | safe << 9 | my_bits
    slot = LIFTS + 2 * (mixed(low, high) & LIFT_SLOTS - 1)
    if memory[slot] != low or memory[slot + 1] >> 8 != high:
        memory[slot] = low
        memory[slot + 1] = high << 8 | _largest_lift(memory, row, line, my_bits, exposed, safe)
    largest = memory[slot + 1] & 255
    return memory[row + BEST_PUSH], largest if largest else NO_GAIN
