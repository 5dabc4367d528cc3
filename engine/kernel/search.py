"""Alpha-beta search, with null windows after the first move.

With a width of 0 it counts prisoners up to the horizon and tries every move, so its value is
exact. With a width it follows only that many of the likeliest moves, and evaluates at the horizon.
"""

from engine.kernel.compiler import Words, compiled, count, inlined
from engine.kernel.evaluation import evaluate
from engine.kernel.lines import NO_GAIN, mixed
from engine.kernel.masks import CORNERS, RIM, high_word, low_word
from engine.kernel.memory import (
    GAIN,
    HISTORY,
    HORIZON,
    INFINITE,
    KEEPS_GAPS,
    KILLERS,
    LINE_GAINS,
    LINE_GAINS_ROW,
    MINE,
    MOVE_WORDS,
    NAME,
    NAMES,
    POSITION_SLOTS,
    POSITIONS,
    RANK,
    UNIT,
    WIDTH,
    WORK,
    WORK_LIMIT,
    YOURS,
)
from engine.kernel.moves import (
    NAMES_PER_LINE,
    SOURCES,
    best_gain,
    best_on,
    list_moves,
    list_start,
    stored,
)
from referee.rules.house_rules import LAST_MOVE, LONGEST_PUSH

_HINTED, _GREEDY, _REST = 0, 1, 2
"""Moves are listed in stages, since the first one tried usually settles the question."""

_SORTED = 12
"""Moves. If so many have failed, nearly always all will, and their order no longer matters."""
_RANKED_DEPTH = 4
"""With this many moves left to search, evaluating every move costs little beside searching it."""
_MOST_HISTORY = 200
_HISTORY_PER_STONE = 64


@inlined
def _least_reply(memory: Words, mine: int, yours: int) -> int:
    """What you can gain at the least, whatever I do first.

    A push of one point loses one stone at most. If every such push loses one, you hold all four
    corners, and where gaps close, the rim is full. My move changes two corners and fills three
    points at most.
    """
    open_rim = not memory[KEEPS_GAPS] and count(RIM & ~(mine | yours)) > LONGEST_PUSH
    return 0 if open_rim or count(yours & CORNERS) < 2 else -1


@compiled
def _bring_best_forward(memory: Words, first: int, end: int) -> None:
    best = first
    for at in range(first + MOVE_WORDS, end, MOVE_WORDS):
        if memory[at + RANK] > memory[best + RANK]:
            best = at
    for word in range(MOVE_WORDS):
        memory[first + word], memory[best + word] = memory[best + word], memory[first + word]


@compiled
def _rank(memory: Words, start: int, end: int, number: int, by_reply: bool) -> None:
    """Give each listed move a rank: by the position that it leaves, or else by its past success."""
    for at in range(start, end, MOVE_WORDS):
        gain = memory[at + GAIN]
        if not by_reply or memory[WORK] > memory[WORK_LIMIT]:
            history = memory[HISTORY + number * NAMES + memory[at + NAME]]
            memory[at + RANK] = gain * _HISTORY_PER_STONE + min(history, _MOST_HISTORY)
            continue
        mine, yours = stored(memory, at + MINE), stored(memory, at + YOURS)
        if memory[WIDTH] or memory[HORIZON] > LAST_MOVE:
            memory[at + RANK] = gain * UNIT - evaluate(memory, yours, mine, number + 1)
        else:
            reply = best_gain(memory, yours, mine, number + 1, INFINITE)
            memory[at + RANK] = (gain - reply) * UNIT + gain


@compiled
def search(memory: Words, mine: int, yours: int, number: int, alpha: int, beta: int) -> int:
    """The mover's net gain from move `number` on, if it is between `alpha` and `beta`.

    Otherwise the result is a bound on that side. It means nothing once the work limit is passed.
    """
    depth, width = memory[HORIZON] - number, memory[WIDTH]
    if not mine or number > LAST_MOVE:
        return 0
    if number == LAST_MOVE or (depth == 1 and not width):
        return UNIT * best_gain(memory, mine, yours, number, (beta + UNIT - 1) // UNIT)
    if depth == 0:
        return evaluate(memory, mine, yours, number) if width else 0

    # With one reply left, a move must gain more than alpha by itself, which few do.
    closing = depth == 2 and (not width or number + 1 == LAST_MOVE)
    floor = _least_reply(memory, mine, yours) if closing else -INFINITE
    hint, key, slot, lower, upper = memory[KILLERS + number], 0, 0, -INFINITE, INFINITE
    if not closing:
        key = mixed(low_word(mine), mixed(low_word(yours), high_word(mine) << 32 | number))
        key = mixed(key, high_word(yours))
        slot = POSITIONS + 2 * (key & POSITION_SLOTS - 1)
        if memory[slot] == key:
            entry = memory[slot + 1]
            hint = entry & NAMES - 1
            if entry >> 48 == width * 16 + depth:
                lower, upper = (entry >> 16 & 0xFFFF) - INFINITE, (entry >> 32 & 0xFFFF) - INFINITE
                if lower >= beta or lower == upper:
                    return lower
                if upper <= alpha:
                    return upper

    by_reply = not closing and depth >= (2 if width else _RANKED_DEPTH)
    start, gains = list_start(number), LINE_GAINS + number * LINE_GAINS_ROW
    best, first_alpha, tried, top = alpha if closing else -INFINITE, alpha, 0, NO_GAIN
    best_name = hint
    for stage in range(_GREEDY if closing else _HINTED, _REST + 1):
        end = start
        if stage == _HINTED:
            line = hint // NAMES_PER_LINE
            end = list_moves(memory, end, mine, yours, number, line, top, INFINITE)
        else:
            if stage == _GREEDY:
                for line in range(SOURCES):
                    memory[gains + line] = best_on(memory, mine, yours, number, line)
                    top = max(top, memory[gains + line])
                if by_reply:
                    continue
            least = max(alpha // UNIT + 1 + floor, top if stage == _GREEDY else NO_GAIN + 1)
            most = top if stage == _GREEDY or by_reply else top - 1
            for line in range(SOURCES):
                if least <= min(most, memory[gains + line]):
                    end = list_moves(memory, end, mine, yours, number, line, least, most)
            _rank(memory, start, end, number, by_reply)

        for at in range(start, end, MOVE_WORDS):
            if stage != _HINTED and (by_reply or tried < _SORTED):
                _bring_best_forward(memory, at, end)
            gain, name = memory[at + GAIN] * UNIT, memory[at + NAME]
            if gain - floor * UNIT <= alpha if closing else (name == hint) != (stage == _HINTED):
                continue
            after, other = stored(memory, at + MINE), stored(memory, at + YOURS)
            high = beta if not tried or depth <= 1 or closing else alpha + 1
            value = gain - search(memory, other, after, number + 1, gain - high, gain - alpha)
            if high <= value < beta:
                value = gain - search(memory, other, after, number + 1, gain - beta, gain - alpha)
            if memory[WORK] > memory[WORK_LIMIT]:
                return 0
            tried += 1
            if value > best:
                best, best_name, alpha = value, name, max(alpha, value)
            if best >= beta or (width and by_reply and tried > width):
                break
        if best >= beta:
            memory[KILLERS + number] = best_name
            memory[HISTORY + number * NAMES + best_name] += 8
            break

    if not closing:
        lower, upper = best if best > first_alpha else lower, best if best < beta else upper
        bounds = (upper + INFINITE) << 32 | (lower + INFINITE) << 16
        memory[slot], memory[slot + 1] = key, (width * 16 + depth) << 48 | bounds | best_name
    return best
