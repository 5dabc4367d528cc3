"""Naming what went wrong, when no legal move leads from one board to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from referee.board import Board, Player, player_of
from referee.grid import SIZE, Points, points_of
from referee.groups import surrounded
from referee.lifts import lift_fault, lifted_from
from referee.matching import fitting_scratches, fitting_turns, pushed_points, pushes_towards
from referee.moves import Scratch, Turn
from referee.play import legal_turns
from referee.pushes import DIAGONAL, STRAIGHT, Push, pushes, stages_of
from referee.reasons import Reason
from referee.rules import LONGEST_PUSH, Rules

__all__ = ["Foul", "Reason", "carried_on_foul", "name_foul", "with_nearest"]

_ORDER = list(Reason)


@dataclass(frozen=True, slots=True)
class Foul:
    number: int
    reason: Reason
    points: Points
    """What to mark: the points that a push changed, or the stones wrongly lifted or added."""
    result: Board
    """The board that the foul left, with a best guess on each doubtful point."""
    scratch: Scratch | None = None
    """The push that was made, if it was straight. It may be longer than the rules allow."""
    liberties: Points = ()
    """The empty points that a lifted group touched."""
    nearest: Turn | None = None
    """For an unexplained change, the legal move whose result is most like it."""
    like_a_move: bool = True
    """False if stray stones are missing or changed, as a slip or a misreading would leave them."""

    @property
    def player(self) -> Player:
        """Whose move it was."""
        return player_of(self.number)


def name_foul(before: Board, seen: Board, number: int, rules: Rules) -> Foul:
    """The first reason that fits every sure point of `seen`, which no legal move does."""
    return next(_Inquiry(before, seen, number, rules).fouls())


def carried_on_foul(turn: Turn, seen: Board, rules: Rules) -> Foul | None:
    """The foul, if `seen` is `turn` taken too far: a fourth point, or a wrongful lift."""
    inquiry = _Inquiry(turn.before, seen, turn.number, rules)
    if lifted_from(turn.after, seen, turn.player.opponent):
        if turn.scratch:
            made = stages_of(turn.before, turn.scratch, rules, turn.scratch.distance)
            return inquiry.wrongful_lift(made[-1])
        return inquiry.wrongful_lift(None) if turn.captured else None
    if turn.scratch is None or turn.captured:
        return None
    for push in stages_of(turn.before, turn.scratch, rules, SIZE)[turn.scratch.distance :]:
        if push.distance <= LONGEST_PUSH:
            if foul := inquiry.wrongful_lift(push):
                return foul
        elif push.after.fits(seen):
            return inquiry.wrongful_push(Reason.TOO_FAR, push)
    return None


def with_nearest(foul: Foul, before: Board, seen: Board, rules: Rules) -> Foul:
    """Add the nearest legal move to an unexplained foul. It is too slow for every candidate."""
    if foul.reason is not Reason.UNEXPLAINED:
        return foul
    nearest = min(
        legal_turns(before, foul.number, rules),
        key=lambda turn: turn.after.clashes(seen).bit_count(),
        default=None,
    )
    amiss = nearest.after.differences(seen) if nearest else ()
    points = amiss if 0 < len(amiss) < len(foul.points) else foul.points
    return replace(foul, nearest=nearest, points=points)


@dataclass(frozen=True, slots=True)
class _Inquiry:
    before: Board
    seen: Board
    number: int
    rules: Rules

    def fouls(self) -> Iterator[Foul]:
        """The fouls that fit, in the order in which they are named. There is always one."""
        before, seen, player = self.before, self.seen, player_of(self.number)
        yield from (
            self.wrongful_push(reason, push)
            for reason, push in self._forbidden_pushes()
            if push.after.fits(seen)
        )
        yield from self._wrong_player()
        if foul := self.wrongful_lift(None):
            yield foul
        lifts = map(self.wrongful_lift, pushes_towards(before, player, seen, self.rules))
        yield from sorted(filter(None, lifts), key=lambda foul: _ORDER.index(foul.reason))
        yield from (
            self.wrongful_push(reason, push)
            for reason, push in self._forbidden_pushes()
            if self._followed_by_a_capture(push)
        )
        result = seen.filled_from(before)
        added = seen.occupied & before.empty
        if added and any(seen.count(colour) > before.count(colour) for colour in Player):
            yield Foul(self.number, Reason.STONES_ADDED, points_of(added), result)
        changed = before.differences(seen)
        yield Foul(self.number, Reason.UNEXPLAINED, changed, result, like_a_move=False)

    def wrongful_push(self, reason: Reason, push: Push) -> Foul:
        changed = push.after.differences(self.before)
        scratch = push.scratch if push.step in STRAIGHT else None
        return Foul(self.number, reason, changed, self.seen.filled_from(push.after), scratch)

    def wrongful_lift(self, push: Push | None) -> Foul | None:
        fault = lift_fault(self.before, push, self.seen, self.number, self.rules)
        if fault is None:
            return None
        return Foul(
            self.number,
            fault.reason,
            points_of(fault.stones),
            self.seen.filled_from(push.after if push else self.before),
            scratch=push.scratch if push else None,
            liberties=points_of(fault.liberties),
            like_a_move=fault.like_a_capture,
        )

    def _forbidden_pushes(self) -> Iterator[tuple[Reason, Push]]:
        player = player_of(self.number)
        own = self.before.stones(player) & ~self.seen.occupied
        changed = pushed_points(self.before, self.seen, player)
        for push in pushes(self.before, own, self.rules, STRAIGHT, SIZE, changed):
            if push.distance > LONGEST_PUSH:
                yield Reason.TOO_FAR, push
        for push in pushes(self.before, own, self.rules, DIAGONAL, SIZE, changed):
            yield Reason.NOT_STRAIGHT, push

    def _followed_by_a_capture(self, push: Push) -> bool:
        victim = player_of(self.number).opponent
        lifted = lifted_from(push.after, self.seen, victim)
        return lifted is not None and not lifted & ~surrounded(push.after, victim)

    def _wrong_player(self) -> Iterator[Foul]:
        before, seen, number, rules = self.before, self.seen, self.number, self.rules
        # Moves 1 and 2, 3 and 4 and so on allow the same things, each to its own player.
        their_number = number + 1 if number % 2 else number - 1
        their_pushes = pushes(
            before, before.stones(player_of(their_number)) & ~seen.occupied, rules
        )
        for turns in (
            fitting_turns(before, their_number, seen, rules),
            fitting_scratches(their_pushes, number, seen, rules),
        ):
            for turn in turns:
                changed = turn.after.differences(before)
                yield Foul(number, Reason.WRONG_PLAYER, changed, turn.after, turn.scratch)
