"""Which steps are open to an explanation, cheapest first, and what it costs to change course."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from referee import costs, steps
from referee.endings import disturbed
from referee.explanation import Explanation, Sighting, Stance
from referee.fouls import Reason, carried_on_foul, name_foul
from referee.game import Violation
from referee.grid import BIT, Mask, mask_of
from referee.moves import Kind, Turn
from referee.pushes import STEPS, reach
from referee.steps import Explanations


@dataclass(frozen=True, slots=True)
class Way:
    least_cost: float
    """The search postpones the step until it would consider something this unlikely."""
    step: Callable[[Explanation, Sighting], Explanations]


def ways_open(old: Explanation, sighting: Sighting) -> tuple[Way, ...]:
    """At least one of these ways explains the board."""
    if old.stance is Stance.SEALED:
        return (Way(0, _ignored),)
    if old.stance is Stance.CLOSED and old.stood:
        return (Way(0, disturbed),)
    if old.game.board.fits(sighting.board):
        # Doubtful points can make the end of a move in progress look like no change at all.
        hiding = old.progress and sighting.board.unknown
        return (Way(0, _unchanged), *((Way(0, steps.next_move),) if hiding else ()))
    if old.stance is Stance.WAITING:
        return (Way(0, _ignored),)
    return _AFTER_A_CHANGE


def follow_way(way: Way, old: Explanation, sighting: Sighting) -> Explanations:
    for new in way.step(old, sighting):
        if new.stance is Stance.SETTLED and old.stance is Stance.PARTWAY:
            yield new if _completes(old, new) else new.paying(costs.GIVING_UP)
        elif new.foul is None and old.called:
            yield _with_hindsight(old, new)
        else:
            yield new


def _ignored(old: Explanation, sighting: Sighting) -> Explanations:
    yield old if old.game.board.fits(sighting.board) else replace(old, made=0)


def _unchanged(old: Explanation, sighting: Sighting) -> Explanations:
    yield old if old.stance is Stance.SETTLED else replace(old.settled(), seen=sighting.ref)


def _lingering(old: Explanation, sighting: Sighting) -> Explanations:
    """A foul is still there, or is partly put right."""
    if old.foul and old.odd:
        seen = sighting.board
        new_trouble = seen.clashes(old.odd.board) & seen.clashes(old.game.board)
        partly_undone = old.called and not new_trouble and not _is_legal(old, sighting)
        if old.odd.board.fits(seen) or partly_undone:
            yield steps.still_foul(old, old.foul, sighting).paying(costs.GOING_ON)


def _is_legal(old: Explanation, sighting: Sighting) -> bool:
    return any(steps.carried_on(old, sighting)) or any(steps.next_move(old, sighting))


def _after_hidden_change(old: Explanation, sighting: Sighting) -> Explanations:
    for between in steps.hidden_changes(old.paying(costs.HIDDEN), sighting.unwatched):
        yield from steps.one_move_on(between, sighting)
        unseen_ending = between.game.finished and not old.game.finished
        yield from disturbed(
            between.with_last_turn_uncertain() if unseen_ending else between, sighting
        )


_AFTER_A_CHANGE = (
    Way(0, _lingering),
    Way(0, steps.carried_on),
    Way(0, steps.next_move),
    Way(0, steps.partway),
    Way(0, disturbed),
    Way(costs.HIDDEN, _after_hidden_change),
    Way(costs.TAKING_BACK, steps.taken_back),
    Way(costs.LETTING_STAND, steps.played_on_from_foul),
    Way(costs.UNSEEN_CARRYING_ON, steps.carried_on_unseen),
    Way(costs.UNSEEN_MOVE, steps.two_moves),
    Way(costs.FOUL, steps.fouled),
    Way(costs.TAKING_BACK + costs.UNSEEN_MOVE, steps.misread_as_a_move),
)


def _completes(old: Explanation, new: Explanation) -> bool:
    """Whether the move that was in progress has accounted for the stones picked up."""
    if not (old.odd and old.progress):
        return False
    made = (turn for turn in _just_made(new) if turn.number == old.progress.number)
    return any(not old.game.board.clashes(old.odd.board) & ~_touched(turn) for turn in made)


def _just_made(new: Explanation) -> tuple[Turn, ...]:
    return new.game.turns[len(new.game.turns) - new.made :]


def _touched(turn: Turn) -> Mask:
    scratch = turn.scratch
    line = reach(BIT[scratch.origin], STEPS[scratch.direction]) if scratch else 0
    return line | mask_of(turn.captured)


def _with_hindsight(old: Explanation, new: Explanation) -> Explanation:
    """The move that ends a foul can show that the foul was something else."""
    made, game = _just_made(new), new.game
    if not (old.foul and old.odd and made) or made[0].kind is Kind.RULING:
        return new
    first, seen, earlier = made[0], old.odd.board, game.violations[:-1]
    if len(made) > 1 and first.after.clashes(seen).bit_count() == 1:
        # The opponent played on from the legal move, so the camera had one point wrong.
        return replace(new, game=replace(game, violations=earlier))
    if old.foul.reason is Reason.UNEXPLAINED and len(made) == 1 and not game.finished:
        # The move had been made unseen, and the foul came after it.
        foul = carried_on_foul(first, seen, game.rules)
        foul = foul or name_foul(first.after, seen, game.next_number, game.rules)
        if foul.like_a_move:
            violation = Violation(foul.number, foul.reason, foul.points, old.odd.ref)
            return replace(new, game=replace(game, violations=(*earlier, violation)))
    return new
