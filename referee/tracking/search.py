"""Finding the cheapest hypotheses for a series of boards, one board at a time.

Every hypothesis in contention tries the ordinary transitions on each new board. Unlikely ones are
put off, and taken up cheapest first only while they could still come near the best result. So an
ordinary move takes a few comparisons, and a surprising board reopens the last few boards.
"""

import heapq
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from itertools import count, pairwise
from math import inf
from typing import NamedTuple

from referee.judging.matching import appeared, moves_by_either
from referee.tracking import costs
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.legal_play import OutOfBudgetError
from referee.tracking.outages import like_several_moves
from referee.tracking.sighting import Sighting
from referee.tracking.stances import Clearing, Fouled, Outage, Sealed, Wanted
from referee.tracking.transitions import SeveralMoves, Transition, follow, open_transitions

_HORIZON = 4
"""How many of the last boards can be explained afresh. A wrong choice shows in a move or two."""
_MOST_CONTENDERS = 40
_WORTH_A_RETRY = costs.one_in(5)
"""How far the ceiling must have risen before a search for unseen moves is made again."""
_BUDGET = 4000
"""Work for one board, in the units of `Transition.work`."""


class _Attempt(NamedTuple):
    """A hypothesis for the boards before `board`, and what has yet to be tried from it."""

    board: int
    hypothesis: Hypothesis
    least_cost: float
    """Of any hypothesis that can result."""
    transitions: tuple[Transition, ...] | None = None
    """None until the first has been tried."""


@dataclass(frozen=True, slots=True)
class Search:
    contenders: tuple[Hypothesis, ...]
    """The hypotheses within the window of the best, best first. There is always one."""
    sightings: tuple[Sighting, ...] = ()
    best_costs: tuple[float, ...] = ()
    """The best hypothesis's cost just before each of `sightings`."""
    postponed: tuple[_Attempt, ...] = ()

    @classmethod
    def of(cls, hypotheses: Iterable[Hypothesis]) -> "Search":
        """Start afresh from the best of these. Nothing earlier can be overturned."""
        distinct: dict[Hashable, Hypothesis] = {}
        for hypothesis in sorted(hypotheses, key=lambda each: each.rank):
            kept = distinct.get(key := hypothesis.key)
            distinct[key] = _merged(kept, hypothesis) if kept else hypothesis
        ranked = cls(tuple(distinct.values())[:_MOST_CONTENDERS])
        return cls(tuple(ranked.within(costs.WINDOW)))

    @property
    def best(self) -> Hypothesis:
        return self.contenders[0]

    def within(self, margin: float) -> list[Hypothesis]:
        return [each for each in self.contenders if self.is_within(margin, each)]

    def is_within(self, margin: float, rival: Hypothesis) -> bool:
        """By rank or by cost: a move that is shown on trust must not hide its rivals."""
        return rival.rank <= self.best.rank + margin or rival.cost <= self.best.cost + margin

    @property
    def refs(self) -> set[int | None]:
        """The photos named by any hypothesis that could still come to be believed."""
        refs = {sighting.ref for sighting in self.sightings}
        for each in (*self.contenders, *(attempt.hypothesis for attempt in self.postponed)):
            refs.update((each.seen, each.odd.ref if each.odd else None))
            refs.update(violation.seen for violation in each.game.violations)
            for turn in each.game.turns:
                refs.update((turn.seen_before, turn.seen_after))
        return refs

    def after(self, sighting: Sighting) -> "Search":
        """The search with one more board explained."""
        found = self._with(sighting)
        if self.best.misread and self.sightings and _is_unexplained(found.best):
            last, game = self.sightings[-1], self.best.game
            turns = moves_by_either(last.board.filled_from(game.board), sighting.board, game.rules)
            scattered = like_several_moves(game.board, last.board)
            if any(scattered or appeared(turn.before, turn.after) for turn in turns):
                return self._believing(replace(last, played_on=True))._with(sighting)
        return found

    def widened(self, limit: float) -> "Search":
        """With what was put off taken up, as far as it could give a hypothesis within `limit`."""
        return _Pass(self, limit).run(self.contenders) if self.postponed else self

    def having_stood(self, sighting: Sighting) -> "Search":
        """The search once its last board has stood for a while, and so is no misreading.

        If a misreading was the best account of that board, it is searched again without one.
        """
        if self.best.misread:
            return self._believing(sighting)
        kept = tuple(each.having_stood() for each in self.contenders if not each.misread)
        last = (replace(each, stood=True) for each in self.sightings[-1:])
        sightings = (*self.sightings[:-1], *last)
        return replace(self, contenders=kept, sightings=sightings)

    def _believing(self, sighting: Sighting) -> "Search":
        """With the last board, which `sighting` repeats, explained by anything but a misreading."""
        # A cheap misreading may have left some rivals with that board still unexplained.
        waiting = (a.hypothesis for a in self.postponed if a.board == len(self.sightings) - 1)
        unread = (replace(each, misread=0.0) for each in self.contenders)
        return replace(self, contenders=Search.of((*unread, *waiting)).contenders)._with(sighting)

    def _with(self, sighting: Sighting) -> "Search":
        if isinstance(self.best.stance, Wanted):
            sighting = replace(sighting, while_wanted=True)
        sightings, so_far = (*self.sightings, sighting), (*self.best_costs, self.best.cost)
        asked = replace(self, sightings=sightings, best_costs=so_far)
        found = _Pass(asked).run(unexplained=self.contenders)
        if all(isinstance(each.best.stance, Clearing | Sealed) for each in (self, found)):
            # Each handful cleared has a high cost, which must not reopen the game's last boards.
            return Search(found.contenders)
        return found


def _merged(kept: Hypothesis, other: Hypothesis) -> Hypothesis:
    """One of two accounts with the same key, at the lower cost and at the rank of `kept`."""
    cheaper, dearer = sorted((kept, other), key=lambda each: each.cost)
    # No turn is called lost or unseen if a close account does without.
    close = dearer.cost <= cheaper.cost + costs.REASONABLE_DOUBT
    plainer = close and dearer.game.supposed_turns < cheaper.game.supposed_turns
    chosen = dearer.paying(cheaper.cost - dearer.cost) if plainer else cheaper
    return replace(chosen, grace=max(0.0, chosen.cost - kept.rank))


def _is_unexplained(best: Hypothesis) -> bool:
    unknown = best.made and best.game.turns[-1].unknown
    return bool(best.misread or unknown) or isinstance(best.stance, Fouled | Outage)


class _Pass:
    """The work of explaining the last of a search's boards."""

    def __init__(self, search: Search, limit: float = -inf) -> None:
        """Rivals are looked for within a margin of the best result, and at least up to `limit`."""
        self._search, self._limit = search, limit
        self._sightings, self._best_costs = search.sightings, search.best_costs
        self._newest = len(search.sightings) - 1
        # To compare attempts fairly, add an estimate for each board that one has yet to explain.
        paid = [min(max(0, b - a), costs.USUAL_MOVE) for a, b in pairwise(self._best_costs)]
        self._to_pay = [sum(paid[board + 1 :]) + costs.USUAL_MOVE for board in range(len(paid))]
        self._to_pay.append(0.0)
        self._heap: list[tuple[float, int, _Attempt]] = []
        self._order = count()
        self._cut_short: list[_Attempt] = []
        self._reached: dict[tuple[int, Hashable], float] = {}
        self._results: list[Hypothesis] = []
        self._best_rank = self._best_cost = inf
        self._complete = True

    def run(
        self, found: Iterable[Hypothesis] = (), unexplained: Iterable[Hypothesis] = ()
    ) -> Search:
        """`found` already explain the last board, and `unexplained` all the boards before it."""
        for attempt in self._search.postponed:
            self._put_off(attempt)
        for each in found:
            self._keep(self._newest, each)
        work = sum(self._try(_Attempt(self._newest, each, each.cost)) for each in unexplained)
        while self._heap and self._heap[0][0] <= self._wanted_up_to(self._best_cost):
            _, _, attempt = heapq.heappop(self._heap)
            if work < _BUDGET:
                work += self._try(attempt)
                continue
            self._complete = False
            # Some hypothesis must explain the board, so the best one goes on until one does.
            if self._results:
                break
            if attempt.hypothesis is self._search.best:
                self._try(attempt)
        return self._result()

    def _wanted_up_to(self, best: float) -> float:
        # Trouble may yet come, so every game is searched with the wider margin.
        return max(best + costs.ASKING_AFTER_TROUBLE, self._limit)

    def _try(self, attempt: _Attempt) -> int:
        """Follow one transition, and put off the next. Returns the work that it took."""
        old, sighting = attempt.hypothesis, self._sightings[attempt.board]
        transition, *rest = attempt.transitions or open_transitions(old, sighting)
        if attempt.board == self._newest:
            changed = self._search.best.game.board.clashes(sighting.board)
            worst = self._search.best.cost + costs.UNEXPLAINED(changed)
            ceiling = self._wanted_up_to(min(self._best_cost, worst))
            if isinstance(transition, SeveralMoves) and transition.count == 2:
                # Dearer pairs are looked for if later boards make them matter. Triples are slow.
                least = ceiling + _WORTH_A_RETRY
                self._cut_short.append(_Attempt(attempt.board, old, least, (transition,)))
        else:
            ceiling = self._best_costs[attempt.board + 1] + costs.WINDOW
        try:
            for new in follow(transition, old, sighting, ceiling):
                self._keep(attempt.board, new)
        except OutOfBudgetError:
            self._complete = False
        if rest:
            self._put_off(_Attempt(attempt.board, old, old.cost + rest[0].least_cost, tuple(rest)))
        return transition.work

    def _keep(self, board: int, new: Hypothesis) -> None:
        if board == self._newest:
            self._results.append(new)
            self._best_rank, self._best_cost = min(
                (self._best_rank, self._best_cost), (new.rank, new.cost)
            )
        elif new.rank <= self._best_costs[board + 1] + costs.WINDOW:
            key = board, new.key
            if new.cost < self._reached.get(key, inf):
                self._reached[key] = new.cost
                self._put_off(_Attempt(board + 1, new, new.cost + costs.STAGE))

    def _put_off(self, attempt: _Attempt) -> None:
        least = attempt.least_cost
        if (
            attempt.board == self._newest
            or least <= self._best_costs[attempt.board + 1] + costs.WINDOW
        ):
            heapq.heappush(
                self._heap, (least + self._to_pay[attempt.board], next(self._order), attempt)
            )

    def _result(self) -> Search:
        results = self._results if self._complete else map(Hypothesis.guessing, self._results)
        forgotten = max(0, len(self._sightings) - _HORIZON)
        postponed = tuple(
            attempt._replace(board=attempt.board - forgotten)
            for attempt in (*(each for _, _, each in sorted(self._heap)), *self._cut_short)
            if attempt.board >= forgotten
            and (
                attempt.board < self._newest or attempt.least_cost <= self._best_cost + costs.WINDOW
            )
        )
        contenders = Search.of(results).contenders
        return Search(
            contenders, self._sightings[forgotten:], self._best_costs[forgotten:], postponed
        )
