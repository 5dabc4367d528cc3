"""An estimate of what the mover will gain, net, from here to the end of the game.

It is a weighted sum of what each player could take if captures were allowed already. The weights
depend on the move's number, so a surrounded group counts for more as move 7 comes nearer.
`tools.fit_engine` fits them.
"""

from engine.kernel.compiler import Words, compiled, count, inlined
from engine.kernel.lines import line_gains
from engine.kernel.masks import LINES, first_group, surrounded
from engine.kernel.memory import FEATURE_COUNT, FEATURES, UNIT, WEIGHT_SCALE, WEIGHTS, WORK

_FEATURES_EACH = (FEATURE_COUNT - 1) // 2

FIRST_LIFT_FEATURE = 3
"""Before this move, the scratch-captures on the board say too little to be worth their time."""


@inlined
def _top_three(top: tuple[int, int, int], gain: int) -> tuple[int, int, int]:
    return max(top[0], gain), max(top[1], min(top[0], gain)), max(top[2], min(top[1], gain))


@compiled
def _describe(memory: Words, at: int, mine: int, yours: int, lifts: bool) -> None:
    """Write one player's features from `at` on."""
    dead = surrounded(mine, yours)
    memory[at], memory[at + 1] = count(mine), count(dead)
    groups = (0, 0, 0)
    while dead:
        group = first_group(dead)
        groups = _top_three(groups, count(group))
        dead ^= group
    moves, pushes, all_pushes, all_lifts = groups, (0, 0, 0), 0, 0
    for line in range(LINES):
        push, lift = line_gains(memory, mine, yours, line, lifts)
        moves, pushes = _top_three(moves, max(push, lift)), _top_three(pushes, push)
        all_pushes, all_lifts = all_pushes + max(push, 0), all_lifts + max(lift, 0)
    memory[at + 2], memory[at + 3], memory[at + 4] = moves
    memory[at + 5], memory[at + 6], memory[at + 7] = pushes
    memory[at + 8], memory[at + 9] = groups[0], groups[1]
    memory[at + 10], memory[at + 11] = all_pushes, all_lifts
    memory[WORK] += LINES + 1


@compiled
def evaluate(memory: Words, mine: int, yours: int, number: int) -> int:
    """The estimate before move `number`. The features that it used are left in memory."""
    lifts = number >= FIRST_LIFT_FEATURE
    _describe(memory, FEATURES, mine, yours, lifts)
    _describe(memory, FEATURES + _FEATURES_EACH, yours, mine, lifts)
    memory[FEATURES + FEATURE_COUNT - 1] = 1
    total = 0
    for index in range(FEATURE_COUNT):
        total += memory[FEATURES + index] * memory[WEIGHTS + number * FEATURE_COUNT + index]
    return total * UNIT // WEIGHT_SCALE
