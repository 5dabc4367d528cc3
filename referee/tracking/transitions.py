"""The ways in which a hypothesis can explain one more board, by its stance, likeliest first."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from referee.judging.matching import carries_on
from referee.tracking import costs, endings, foul_play, legal_play, mishaps, outages, wanted
from referee.tracking.hindsight import in_hindsight
from referee.tracking.hypothesis import Hypotheses, Hypothesis
from referee.tracking.sighting import Sighting
from referee.tracking.stances import (
    Clearing,
    Edited,
    Fouled,
    Outage,
    Partway,
    Sealed,
    Settled,
    Wanted,
)

_Explainer = Callable[[Hypothesis, Sighting], Hypotheses]


@dataclass(frozen=True, slots=True)
class OneChange:
    least_cost: float
    """No result costs less, so the search can put it off while cheaper ones explain the board."""
    step: _Explainer
    before: _Explainer | None = None
    """What happened first, with no board to show it."""

    @property
    def work(self) -> int:
        """Roughly how long it takes, compared with other transitions."""
        return 1

    def explain(self, start: Hypothesis, sighting: Sighting, ceiling: float) -> Hypotheses:
        return self.step(start, sighting)


@dataclass(frozen=True, slots=True)
class SeveralMoves:
    least_cost: float
    count: int
    before: _Explainer | None = None

    @property
    def work(self) -> int:
        return 5 if self.count == 2 else 40

    def explain(self, start: Hypothesis, sighting: Sighting, ceiling: float) -> Hypotheses:
        return legal_play.several_moves(start, sighting, self.count, ceiling)


Transition = OneChange | SeveralMoves


def open_transitions(old: Hypothesis, sighting: Sighting) -> tuple[Transition, ...]:
    """The transitions to try, cheapest first."""
    game, stance = old.game, old.stance
    if isinstance(stance, Sealed):
        return _WHEN_SEALED
    if isinstance(stance, Clearing) and game.finished and stance.stood:
        return _WHEN_FINAL
    if isinstance(stance, Wanted):
        return _WHEN_WANTED
    if game.board.fits(sighting.board):
        return _WHEN_UNCHANGED
    if isinstance(stance, Edited):
        return _WHEN_ENTERED if old.last_turn_is_known else _WHEN_EDITED
    if sighting.while_wanted:
        return _after_a_change(old.cost_of_missing(sighting), ())
    # Before the first move, a change that fits no move is the opening being rearranged.
    blind = sighting.after_outage or isinstance(stance, Outage)
    if outages.like_several_moves(game.board, sighting.board) or (blind and _has_begun(old)):
        return _after_a_change(old.cost_of_missing(sighting), _IN_PLACE_OF_FOULS)
    if mishaps.against_chosen_gaps(game, sighting.board):
        return _AGAINST_CHOSEN_GAPS
    return _after_a_change(old.cost_of_missing(sighting), _FOULS)


def follow(
    transition: Transition, old: Hypothesis, sighting: Sighting, ceiling: float
) -> Hypotheses:
    """The hypotheses that result. Some above `ceiling` are left out. Raises OutOfBudgetError."""
    if old.misread:
        old = replace(old, paid=old.paid + old.misread, misread=0.0)
    for start in transition.before(old, sighting) if transition.before else (old,):
        for new in transition.explain(start, sighting, ceiling):
            yield new if new.misread else in_hindsight(old, sighting, new)


def _has_begun(old: Hypothesis) -> bool:
    return bool(old.game.turns) or old.game.first_number > 1


# Steps


def _unchanged(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    if isinstance(old.stance, Settled):
        yield old.having_stood() if sighting.stood else old
        return
    game = (foul_play.put_right(old) if old.called else old).game
    yield Hypothesis(replace(game, stopped=False), old.paid, seen=sighting.ref)
    if isinstance(old.stance, Partway) and sighting.board.unknown:
        # Doubtful points can make the end of a move in progress look like no change at all.
        yield from legal_play.next_move(old, sighting)


def _staying(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The stones are still not as the record has them, for the same reason."""
    stance = old.stance
    if isinstance(stance, Fouled):
        yield from foul_play.staying(old, stance, sighting)
    elif isinstance(stance, Outage):
        yield from outages.staying(old, stance, sighting)
    elif isinstance(stance, Partway | Clearing) and stance.sighting.board.fits(sighting.board):
        new = replace(old, stance=replace(stance, sighting=sighting))
        yield new.having_stood() if sighting.stood else new


def _ordinary(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    yield from _staying(old, sighting)
    yield from legal_play.carried_on(old, sighting)
    yield from legal_play.next_move(old, sighting)
    yield from legal_play.partway(old, sighting)
    yield from mishaps.nudged(old, sighting)
    yield from mishaps.dropped(old, sighting)
    if old.game.finished or isinstance(old.stance, Clearing):
        yield from endings.disturbed(old, sighting)


def _after_the_game(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    yield from [old] if old.on_table.fits(sighting.board) else endings.disturbed(old, sighting)


def _stopping(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    if not (old.game.finished or isinstance(old.stance, Clearing)):
        yield from endings.disturbed(old, sighting)


def _ignoring(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    yield old.taking(old.stance).paying(costs.UNEXPLAINED(old.game.board.clashes(sighting.board)))


def _misread(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    if not (sighting.stood or sighting.played_on):
        yield replace(old, misread=costs.MISREADING(old.on_table.clashes(sighting.board)), made=0)


def _replayed(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """Once the result is final, the last move can be put back, but no longer carried on."""
    for earlier in legal_play.taken_back(old):
        for new in legal_play.at_most_one_move(earlier, sighting):
            last, was = new.last_turn, old.last_turn
            if not (isinstance(new.stance, Partway) or (last and was and carries_on(last, was))):
                yield new


def _carried_on_or_one_move(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    yield from legal_play.carried_on(old, sighting)
    yield from legal_play.one_move(old, sighting)


# What may have happened before a step, with no board to show it


def _taken_back(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return legal_play.taken_back(old)


def _last_taken_back(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return (each.paying(costs.UNSEEN_TOO) for each in islice(legal_play.taken_back(old), 1))


def _put_back(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return mishaps.put_back(old)


def _other_rules(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """Other house rules are tried only for a board that no move gives under these."""
    if not legal_play.has_next_move(old, sighting):
        yield from mishaps.under_other_rules(old)


def _miscounted(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """So is another count of the moves."""
    if isinstance(old.stance, Settled | Partway) and not legal_play.has_next_move(old, sighting):
        yield from outages.miscounted(old)


def _carried_on(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    cost = old.cost_of_missing(sighting)
    return (each.paying(cost) for each in legal_play.carried_on_unseen(old))


def _hidden(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return legal_play.hidden_changes(old, sighting.unwatched)


def _made_unseen(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return wanted.made_unseen(old)


def _wrong_move_kept(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return wanted.wrong_move_kept(old)


def _kept_and_cleared(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return (each for each in wanted.wrong_move_kept(old) if each.game.finished)


# The tables

_MOVE = costs.CHEAPEST_MOVE
_STOPPING = OneChange(costs.STOPPING + costs.FIRST_HANDFUL, _stopping)
_TAKING_BACK = OneChange(costs.TAKING_BACK, legal_play.at_most_one_move, _taken_back)
_MISREADING = OneChange(costs.MISREADING(1), _misread)

_WHEN_SEALED = (OneChange(0, _after_the_game),)
_WHEN_FINAL = (*_WHEN_SEALED, OneChange(costs.TAKING_BACK, _replayed))
_WHEN_UNCHANGED = (OneChange(0, _unchanged),)
_WHEN_EDITED = (OneChange(0, _ignoring),)
_WHEN_ENTERED = (
    *_WHEN_EDITED,
    OneChange(_MOVE, legal_play.next_move),
    SeveralMoves(costs.UNSEEN + 2 * _MOVE, 2),
    SeveralMoves(costs.UNSEEN + costs.UNSEEN_TOO + 3 * _MOVE, 3),
)
_WHEN_WANTED = (
    OneChange(0, wanted.awaited),
    _TAKING_BACK,
    OneChange(costs.PLAYING_ON + _MOVE, legal_play.next_move, _wrong_move_kept),
    OneChange(costs.UNSEEN + _MOVE, legal_play.one_move, _made_unseen),
    OneChange(costs.PLAYING_ON + costs.FIRST_HANDFUL, endings.disturbed, _kept_and_cleared),
    _STOPPING,
)

_FOULS = (
    OneChange(costs.OVERDOING, foul_play.overdone),
    OneChange(min(costs.FOUL, costs.MOVING_TWICE + _MOVE), foul_play.fouled),
    OneChange(costs.MOVING_TWICE + _MOVE, foul_play.begun_twice),
)
_IN_PLACE_OF_FOULS = (OneChange(costs.UNEXPLAINED(1), outages.unexplained),)
_AGAINST_CHOSEN_GAPS = (OneChange(0, _ordinary), _TAKING_BACK, _MISREADING, *_FOULS)
"""No knock or unseen move may explain the push away, so that the players are asked for the rule."""


@cache
def _after_a_change(unseen: float, last_resorts: tuple[Transition, ...]) -> tuple[Transition, ...]:
    """`unseen` is the cost of missing a move."""
    two_moves = unseen + 2 * _MOVE
    three_moves = two_moves + costs.UNSEEN_TOO + _MOVE
    replacing = costs.TAKING_BACK + costs.UNSEEN_TOO
    transitions: list[Transition] = [
        OneChange(0, _ordinary),
        OneChange(costs.PUTTING_BACK, legal_play.at_most_one_move, _put_back),
        OneChange(_MOVE, legal_play.one_move, _hidden),
        _TAKING_BACK,
        OneChange(costs.TAKING_BACK_UNKNOWN, outages.unknown_move_taken_back),
        OneChange(costs.OTHER_GAPS + costs.STAGE, _carried_on_or_one_move, _other_rules),
        _MISREADING,
        OneChange(unseen + costs.STAGE, legal_play.one_move, _carried_on),
        OneChange(costs.MISCOUNTED + _MOVE, legal_play.one_move, _miscounted),
        OneChange(costs.KNOCK + costs.STAGE, mishaps.knocked),
        _STOPPING,
        SeveralMoves(two_moves, 2),
        SeveralMoves(two_moves + _MOVE, 2, _hidden),
        SeveralMoves(two_moves + costs.STAGE, 2, _carried_on),
        SeveralMoves(two_moves + costs.OTHER_GAPS, 2, _other_rules),
        SeveralMoves(two_moves + replacing, 2, _last_taken_back),
        OneChange(costs.OTHER_GAPS + costs.KNOCK + _MOVE, mishaps.knocked, _other_rules),
        SeveralMoves(three_moves, 3),
        SeveralMoves(three_moves + costs.OTHER_GAPS, 3, _other_rules),
        OneChange(unseen + costs.UNKNOWN_MOVES(0b111), outages.unknown_moves),
        *last_resorts,
    ]
    return tuple(sorted(transitions, key=lambda transition: transition.least_cost))
