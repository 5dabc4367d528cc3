"""Listing moves, and the most that one move can gain."""

from engine.kernel.compiler import Words, compiled, count, inlined, wide
from engine.kernel.lines import (
    FIRST_PUSH,
    NO_GAIN,
    PUSH_GAIN_AT,
    PUSH_NAME_AT,
    PUSH_NAMES,
    at_stake,
    liftable,
    line_gains,
    pushed_lines,
    pushes_end,
    pushes_row,
)
from engine.kernel.masks import (
    FULL_LINE,
    LINES,
    beside,
    first_group,
    from_words,
    high_word,
    largest_group,
    line_bits,
    low_word,
    on_line,
    surrounded,
)
from engine.kernel.memory import (
    GAIN,
    GROUPS,
    KILLERS,
    LIFTS_ONE,
    LIST_WORDS,
    MINE,
    MOVE_WORDS,
    MOVES,
    NAME,
    OVERFLOWED,
    PUSHES_ROW,
    WORK,
    WORK_LIMIT,
    YOURS,
)
from referee.rules.house_rules import FIRST_CAPTURE_MOVE

CAPTURES = LINES
"""Plain captures are listed as if they were one more line."""
SOURCES = LINES + 1

LIFTING = PUSH_NAMES
NAMES_PER_LINE = 2 * PUSH_NAMES
"""A move's name is its line, whether it lifts, and its push. It stays the same across positions."""

_SPARE_WORDS = 2 * SOURCES * PUSHES_ROW * MOVE_WORDS


@inlined
def stored(memory: Words, at: int) -> int:
    return from_words(memory[at], memory[at + 1])


@inlined
def store(memory: Words, at: int, mask: int) -> None:
    memory[at], memory[at + 1] = low_word(mask), high_word(mask)


@inlined
def list_start(number: int) -> int:
    return MOVES + number * LIST_WORDS


@compiled
def _add(memory: Words, end: int, mine: int, yours: int, gain: int, name: int) -> int:
    store(memory, end + MINE, mine)
    store(memory, end + YOURS, yours)
    memory[end + GAIN], memory[end + NAME] = gain, name
    return end + MOVE_WORDS


@compiled
def best_on(memory: Words, mine: int, yours: int, number: int, line: int) -> int:
    """The most that a move along `line` gains, or NO_GAIN if there is none."""
    memory[WORK] += 1
    lifts = number >= FIRST_CAPTURE_MOVE
    if line == CAPTURES:
        largest = largest_group(surrounded(mine, yours)) if lifts else 0
        return largest if largest else NO_GAIN
    push, lift = line_gains(memory, mine, yours, line, lifts)
    return max(push, lift)


@compiled
def best_gain(memory: Words, mine: int, yours: int, number: int, enough: int) -> int:
    """The most that one move gains, or any gain of at least `enough`."""
    line = memory[KILLERS + number] // NAMES_PER_LINE
    best = NO_GAIN
    for _ in range(SOURCES):
        best = max(best, best_on(memory, mine, yours, number, line))
        if best >= enough and best != NO_GAIN:
            memory[KILLERS + number] = line * NAMES_PER_LINE
            break
        line = line - 1 if line else CAPTURES
    return best


@compiled
def list_moves(
    memory: Words, end: int, mine: int, yours: int, number: int, line: int, least: int, most: int
) -> int:
    """Add the moves along `line` that gain from `least` to `most`. Returns the list's new end."""
    memory[WORK] += 4
    lifts = number >= FIRST_CAPTURE_MOVE and most > 0
    if line == CAPTURES:
        stones = surrounded(mine, yours) if lifts else wide(0)
        while stones:
            group = first_group(stones)
            stones ^= group
            if least <= count(group) <= most:
                name = line * NAMES_PER_LINE + count(group)
                end = _add(memory, end, mine, yours ^ group, count(group), name)
        return end

    before, points = line_bits(mine, line), on_line(FULL_LINE, line)
    row = pushes_row(memory, before, line_bits(yours, line))
    lifts = lifts and line_gains(memory, mine, yours, line, lifts)[1] >= max(least, 1)
    exposed, safe = at_stake(mine, yours, line) if lifts else (wide(0), 0)
    contacts = line_bits(beside(exposed), line)
    for at in range(row + FIRST_PUSH, pushes_end(memory, row)):
        push = memory[at]
        gain = push >> PUSH_GAIN_AT
        stones = liftable(push, line, before, exposed, contacts, safe) if lifts else wide(0)
        if gain < least and count(stones) < least:
            continue
        my_bits, your_bits = pushed_lines(push)
        pushers = mine & ~points | on_line(my_bits, line)
        pushed = yours & ~points | on_line(your_bits, line)
        name = line * NAMES_PER_LINE + (push >> PUSH_NAME_AT & PUSH_NAMES - 1)
        if least <= gain <= most:
            end = _add(memory, end, pushers, pushed, gain, name)
        groups = 0
        while stones:
            group = first_group(stones)
            store(memory, GROUPS + 2 * groups, group)
            stones, groups = stones ^ group, groups + 1
        choice = 1 << groups >> 1 if memory[LIFTS_ONE] else (1 << groups) - 1
        while choice:
            lifted = wide(0)
            for index in range(groups):
                if choice >> index & 1:
                    lifted |= stored(memory, GROUPS + 2 * index)
            if least <= count(lifted) <= most:
                end = _add(memory, end, pushers, pushed ^ lifted, count(lifted), name + LIFTING)
            choice = choice >> 1 if memory[LIFTS_ONE] else choice - 1
            if end > list_start(number + 1) - _SPARE_WORDS:
                # Only the largest lift of each push still fits, so no search can be trusted.
                memory[OVERFLOWED], memory[WORK_LIMIT], choice = 1, -1, 0
    return end
