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
from referee.tracking.hypothesis import Hypothesis, Sighting, Stance
from referee.tracking.legal_play import OutOfBudget
from referee.tracking.transitions import open_transitions

_HORIZON = 4
"""How many of the last boards can be explained afresh. A wrong choice shows in a move or two."""
_WINDOW = 10.0
"""Cost above the best hypothesis at which a rival is given up. It is wide because a wrong count
of the moves may not show until the game ends."""
_MOST_CONTENDERS = 20
_OVER = (Stance.CLOSED, Stance.SEALED)
_BUDGET = 1500
"""Work for one board, in the units of `Transition.work`."""


class _Lead(NamedTuple):
    """A hypothesis for the boards before `board`, and the next transition to try from it."""

    board: int
    transition: int
    least_cost: float
    hypothesis: Hypothesis


@dataclass(frozen=True, slots=True)
class Search:
    contenders: tuple[Hypothesis, ...]
    """The hypotheses within the window of the best, best first. There is always one."""
    sightings: tuple[Sighting, ...] = ()
    best_ranks: tuple[float, ...] = ()
    """The best hypothesis's rank just before each of `sightings`."""
    postponed: tuple[_Lead, ...] = ()

    @classmethod
    def of(cls, hypotheses: Iterable[Hypothesis]) -> "Search":
        """Start afresh from the best of these. Nothing earlier can be overturned."""
        distinct: dict[Hashable, Hypothesis] = {}
        for hypothesis in sorted(hypotheses, key=lambda each: each.rank):
            distinct.setdefault(hypothesis.key, hypothesis)
        ranked = list(distinct.values())[:_MOST_CONTENDERS]
        return cls(tuple(each for each in ranked if each.rank <= ranked[0].rank + _WINDOW))

    @property
    def best(self) -> Hypothesis:
        return self.contenders[0]

    def within(self, margin: float) -> list[Hypothesis]:
        """Grace helps a hypothesis to lead, but puts no rival out of the margin."""
        rank, cost = self.best.rank + margin, self.best.cost + margin
        return [each for each in self.contenders if each.rank <= rank or each.cost <= cost]

    @property
    def refs(self) -> set[int | None]:
        """The photos named by any hypothesis that could still come to be believed."""
        refs = {sighting.ref for sighting in self.sightings}
        for each in (*self.contenders, *(lead.hypothesis for lead in self.postponed)):
            refs.update((each.seen, each.odd.ref if each.odd else None))
            refs.update(violation.seen for violation in each.game.violations)
            for turn in each.game.turns:
                refs.update((turn.seen_before, turn.seen_after))
        return refs

    def after(self, sighting: Sighting) -> "Search":
        """The search with one more board explained."""
        found = _Pass(self, sighting).run()
        if self.best.misread and self.sightings and (found.best.misread or found.best.foul):
            last, game = self.sightings[-1], self.best.game
            turns = moves_by_either(last.board.filled_from(game.board), sighting.board, game.rules)
            if any(appeared(turn.before, turn.after) for turn in turns):
                # Somebody has played on from the last board, so it was real, though it was brief.
                return _Pass(self.having_stood(replace(last, stood=True)), sighting).run()
        return found

    def having_stood(self, sighting: Sighting) -> "Search":
        """The search once its last board has stood for a while, and so is no misreading.

        If a misreading was the best account of that board, it is searched again without one.
        """
        if self.best.misread:
            refunded = tuple(each.paying(-each.misread) for each in self.contenders)
            return _Pass(replace(self, contenders=refunded), sighting).run()
        kept = tuple(each.having_stood() for each in self.contenders if not each.misread)
        sightings = (*self.sightings[:-1], sighting)[: len(self.sightings)]
        return replace(self, contenders=kept, sightings=sightings)


class _Pass:
    """The work of explaining one more board."""

    def __init__(self, search: Search, sighting: Sighting) -> None:
        self._search = search
        self._sightings = (*search.sightings, sighting)
        self._ranks = (*search.best_ranks, search.best.rank)
        self._newest = len(search.sightings)
        # To compare leads fairly, add an estimate for each board that a lead has yet to explain.
        paid = [min(max(0, b - a), costs.USUAL_MOVE) for a, b in pairwise(self._ranks)]
        self._to_pay = [sum(paid[board + 1 :]) + costs.USUAL_MOVE for board in range(len(paid))]
        self._to_pay.append(0.0)
        self._heap: list[tuple[float, int, _Lead]] = []
        self._order = count()
        self._reached: dict[tuple[int, Hashable], float] = {}
        self._results: list[Hypothesis] = []
        self._best = inf
        self._complete = True

    def run(self) -> Search:
        for lead in self._search.postponed:
            self._put_off(lead)
        work = sum(self._try(_Lead(self._newest, 0, 0, each)) for each in self._search.contenders)
        while self._heap and self._heap[0][0] <= self._best + costs.MARGIN:
            _, _, lead = heapq.heappop(self._heap)
            if work < _BUDGET:
                work += self._try(lead)
                continue
            self._complete = False
            # Some hypothesis must explain the board, so the best one goes on until one does.
            if self._results:
                break
            if lead.hypothesis is self._search.best:
                self._try(lead)
        return self._result()

    def _try(self, lead: _Lead) -> int:
        """Follow one transition, and put off the next. Returns the work that it took."""
        old, sighting = lead.hypothesis, self._sightings[lead.board]
        transitions = open_transitions(old, sighting)
        if lead.transition >= len(transitions):
            return 0
        transition = transitions[lead.transition]
        if lead.board == self._newest:
            changed = self._search.best.game.board.clashes(sighting.board)
            worst = self._search.best.cost + costs.of_unexplained(changed)
            ceiling = min(self._best, worst) + costs.MARGIN + costs.STAGE
        else:
            ceiling = self._ranks[lead.board + 1] + _WINDOW
        try:
            for new in transition.follow(old, sighting, ceiling):
                self._keep(lead.board, new)
        except OutOfBudget:
            self._complete = False
        for following in transitions[lead.transition + 1 :][:1]:
            self._put_off(_Lead(lead.board, lead.transition + 1, following.least_cost, old))
        return transition.work

    def _keep(self, board: int, new: Hypothesis) -> None:
        if board == self._newest:
            self._results.append(new)
            self._best = min(self._best, new.rank)
        elif new.rank <= self._ranks[board + 1] + _WINDOW:
            key = board, new.key
            if new.cost < self._reached.get(key, inf):
                self._reached[key] = new.cost
                self._put_off(_Lead(board + 1, 0, costs.STAGE, new))

    def _put_off(self, lead: _Lead) -> None:
        least = _least(lead)
        if lead.board == self._newest or least <= self._ranks[lead.board + 1] + _WINDOW:
            heapq.heappush(self._heap, (least + self._to_pay[lead.board], next(self._order), lead))

    def _result(self) -> Search:
        results = self._results if self._complete else map(Hypothesis.guessing, self._results)
        forgotten = max(0, len(self._sightings) - _HORIZON)
        postponed = tuple(
            lead._replace(board=lead.board - forgotten)
            for _, _, lead in sorted(self._heap)
            if lead.board >= forgotten
            and (lead.board < self._newest or _least(lead) <= self._best + _WINDOW)
        )
        contenders = Search.of(results).contenders
        if all(each.stance in _OVER for each in (contenders[0], self._search.best)):
            # Each handful cleared has a high cost, which must not reopen the game's last boards.
            return Search(contenders)
        return Search(contenders, self._sightings[forgotten:], self._ranks[forgotten:], postponed)


def _least(lead: _Lead) -> float:
    return lead.hypothesis.cost + lead.least_cost
