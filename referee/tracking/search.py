"""Finding the cheapest hypotheses of a series of boards, one board at a time.

This is Dijkstra's search, paused after each board. Unlikely steps are postponed, not tried, so an
ordinary move costs a few comparisons. When a surprising board raises the price of the best
hypothesis, the search takes up the postponed steps of earlier boards, and may overturn it.
"""

import heapq
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from referee.tracking.costs import MARGIN
from referee.tracking.hypothesis import Hypothesis, Sighting
from referee.tracking.transitions import follow_transition, open_transitions

_HORIZON = 4
"""Boards. A wrong choice shows itself within a move or two, even if they are made in stages."""
_WINDOW = 8.5
"""Cost above the best hypothesis of the same boards at which a lead is given up for good."""
_MOST_CONTENDERS = 24
"""Bounds the work for a board with many doubtful points."""
_MOST_REVIVED = 24
"""Hypotheses taken up again for each earlier board. Bounds the work for a scrambled board."""


class _Lead(NamedTuple):
    """A hypothesis of the first `explained` boards, with its untried ways of going on."""

    least_cost: float
    order: int
    explained: int
    way: int
    hypothesis: Hypothesis


@dataclass(frozen=True, slots=True)
class Search:
    contenders: tuple[Hypothesis, ...]
    """The hypotheses within the margin of the best, cheapest first. There is always one."""
    sightings: tuple[Sighting, ...] = ()
    best_costs: tuple[float, ...] = ()
    """What the best hypothesis cost, just after each of `sightings`."""
    postponed: tuple[_Lead, ...] = ()

    @classmethod
    def of(cls, hypotheses: Iterable[Hypothesis]) -> "Search":
        """Start afresh from the best of these. Nothing earlier can be overturned."""
        distinct: dict[Hashable, Hypothesis] = {}
        for hypothesis in sorted(hypotheses, key=lambda each: each.cost):
            distinct.setdefault(hypothesis.key, hypothesis)
        ranked = list(distinct.values())[:_MOST_CONTENDERS]
        return cls(tuple(each for each in ranked if each.cost <= ranked[0].cost + MARGIN))

    @property
    def best(self) -> Hypothesis:
        return self.contenders[0]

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
        sightings = (*self.sightings, sighting)
        order = count(max((lead.order for lead in self.postponed), default=0) + 1)
        heap = [_Lead(e.cost, next(order), len(self.sightings), 0, e) for e in self.contenders]
        heap += self.postponed
        heapq.heapify(heap)
        reached: list[dict[Hashable, Hypothesis]] = [{} for _ in range(len(sightings) + 1)]
        limit = float("inf")

        while heap and heap[0].least_cost <= limit and len(reached[-1]) < _MOST_CONTENDERS:
            lead = heapq.heappop(heap)
            old, explained = lead.hypothesis, lead.explained
            if lead.way == 0:
                revived = len(reached[explained]) if explained < len(self.sightings) else 0
                if (
                    revived >= _MOST_REVIVED
                    or reached[explained].setdefault(old.key, old) is not old
                ):
                    continue
            if explained == len(sightings):
                limit = min(limit, old.cost + MARGIN)
                continue
            ways = open_transitions(old, sightings[explained])
            leads = [
                _Lead(new.cost, next(order), explained + 1, 0, new)
                for new in follow_transition(ways[lead.way], old, sightings[explained])
            ]
            if lead.way + 1 < len(ways):
                least_cost = old.cost + ways[lead.way + 1].least_cost
                leads.append(_Lead(least_cost, next(order), explained, lead.way + 1, old))
            for each in leads:
                if _worth_keeping(each, self.best_costs):
                    heapq.heappush(heap, each)

        return _trimmed(tuple(reached[-1].values()), sightings, self.best_costs, heap)

    def having_stood(self) -> "Search":
        """The search once the last board has stood for a while."""
        latest = len(self.sightings)
        return Search(
            tuple(each.having_stood() for each in self.contenders),
            (*self.sightings[:-1], *(replace(last, stood=True) for last in self.sightings[-1:])),
            self.best_costs,
            tuple(
                lead._replace(hypothesis=lead.hypothesis.having_stood())
                if lead.explained == latest
                else lead
                for lead in self.postponed
            ),
        )


def _worth_keeping(lead: _Lead, best_costs: tuple[float, ...]) -> bool:
    # An untried way is compared with the best hypothesis of the board that it would explain.
    board = lead.explained - (lead.way == 0)
    return not 0 <= board < len(best_costs) or lead.least_cost <= best_costs[board] + _WINDOW


def _trimmed(
    contenders: tuple[Hypothesis, ...],
    sightings: tuple[Sighting, ...],
    best_costs: tuple[float, ...],
    leads: list[_Lead],
) -> Search:
    best_costs = (*best_costs, contenders[0].cost)
    forgotten = max(0, len(sightings) - _HORIZON)
    postponed = tuple(
        lead._replace(explained=lead.explained - forgotten)
        for lead in leads
        if lead.explained >= forgotten and _worth_keeping(lead, best_costs)
    )
    return Search(contenders, sightings[forgotten:], best_costs[forgotten:], postponed)
