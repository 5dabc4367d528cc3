"""The accounts that the players are asked to choose between, when the camera cannot."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import groupby
from math import inf
from typing import TypeVar

from referee.judging.matching import appeared
from referee.rules.moves import MoveKind
from referee.rules.points import Points
from referee.tracking import costs
from referee.tracking.endings import sealed
from referee.tracking.game import Game, NoteCode, RecordedTurn
from referee.tracking.hypothesis import Hypothesis, Stance
from referee.tracking.legal_play import next_move
from referee.tracking.mishaps import played_on, under_other_rules

_T = TypeVar("_T")

_A_KNOCK = 6
"""The most points that a change can have, and still be offered as knocked stones."""
_MOST_STORIES = 3
"""More would not be read, and the players can always enter what happened."""
_MOST_COUNTS = 4
"""Stories that only give the number of moves played are taken in at a glance."""


class StoryCode(StrEnum):
    """What sets a story apart from the others that are offered with it."""

    STOPPED = "stopped"
    OTHER_FIRST = "other-first"
    OTHER_GAPS = "other-gaps"
    MOVED_TWICE = "moved-twice"
    KNOCKED = "knocked"
    MISSED_MOVES = "missed-moves"
    LET_STAND = "let-stand"
    AS_PLAYED = "as-played"
    """Nothing unusual happened in it: only its moves differ."""


@dataclass(frozen=True, slots=True)
class Story:
    code: StoryCode
    game: Game
    turns: tuple[RecordedTurn, ...]
    """The moves in question, as this story has them."""
    count: int = 0
    """For missed moves, how many were played."""
    points: Points = ()
    """For a knocked stone, where it was and where it is."""
    hypothesis: Hypothesis | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Question:
    """Stories with different results, which the camera cannot tell apart."""

    numbers: tuple[int, ...]
    """The moves on which they disagree."""
    options: tuple[Story, ...]
    """The likeliest first."""

    @property
    def number(self) -> int:
        return self.numbers[0]


def question_of(best: Hypothesis, rivals: Iterable[Hypothesis]) -> Question | None:
    accounts = _distinct([best, *rivals], lambda each: (each.outcome, each.game.next_number))
    offered = accounts[:_MOST_STORIES]
    offered += [each for each in accounts[_MOST_STORIES:_MOST_COUNTS] if _is_a_count(each.game)]
    if len(offered) < 2:
        return None
    numbers = _disputed([each.game for each in offered])
    return Question(numbers, _stories(offered, numbers, [each.game for each in offered]))


def foul_stories(fouled: Hypothesis, contenders: Sequence[Hypothesis]) -> tuple[Story, ...]:
    """What else a standing foul may have been. Letting it stand is always open, and is not one."""
    if fouled.odd is None:
        return ()
    innocent, seen = fouled.without_foul(), fouled.odd
    # A house rule that the players chose is not changed unless they say so.
    other_rules = under_other_rules(replace(innocent, cost=-inf), even_if_chosen=True)
    candidates = [new for other in other_rules for new in next_move(other, seen)]
    candidates += [
        each for each in contenders if each.stance is Stance.SETTLED and not each.misread
    ]
    candidates += played_on(fouled)
    if fouled.foul and not fouled.game.finished:
        knock = innocent.settled(innocent.game.with_accident(fouled.foul.result))
        few = len(fouled.game.board.differences(fouled.foul.result)) <= _A_KNOCK
        candidates += [knock.paying(costs.MARGIN)] * few
        if not appeared(fouled.game.board, seen.board):
            stopped = innocent.settled(replace(innocent.game, stopped=True))
            candidates.append(sealed(stopped.paying(costs.MARGIN)))
    candidates.sort(key=lambda each: each.rank)
    numbers = _disputed([fouled.game, *(each.game for each in candidates)])
    stories = _stories(candidates, numbers, [fouled.game])
    worth_offering = (story for story in stories if story.code is not StoryCode.LET_STAND)
    return tuple(_distinct(worth_offering, lambda story: (story.code, story.count))[:_MOST_STORIES])


def _is_a_count(game: Game) -> bool:
    return not game.stopped and any(t.unknown and not t.confirmed for t in game.turns[-1:])


def _distinct(items: Iterable[_T], key: Callable[[_T], Hashable]) -> list[_T]:
    firsts: dict[Hashable, _T] = {}
    for item in items:
        firsts.setdefault(key(item), item)
    return list(firsts.values())


def _disputed(games: Sequence[Game]) -> tuple[int, ...]:
    """The moves that the games tell differently. If there is none, the last."""
    told = [{t.number: (t.move, t.prisoners) for t in game.turns} for game in games]
    numbers = sorted(n for n in set().union(*told) if len({each.get(n) for each in told}) > 1)
    return tuple(numbers) or (max(1, games[0].next_number - 1),)


def _stories(
    hypotheses: Sequence[Hypothesis], numbers: tuple[int, ...], compared: Sequence[Game]
) -> tuple[Story, ...]:
    """Each is named for the first thing in it that not all of the `compared` games have."""
    common = set.intersection(*(set(_features(game)) for game in compared))
    stories = []
    for each in hypotheses:
        own = (feature for feature in _features(each.game) if feature not in common)
        code, _, count, points = next(own, (StoryCode.AS_PLAYED, 0, 0, ()))
        turns = tuple(turn for turn in each.game.turns if turn.number in numbers)
        stories.append(Story(code, each.game, turns, count, points, each))
    return tuple(stories)


def _features(game: Game) -> Iterator[tuple[StoryCode, int, int, Points]]:
    """What is unusual in a game, the plainest first: its code, move, count and points."""
    if game.stopped:
        yield StoryCode.STOPPED, game.next_number, 0, ()
    for note in game.notes:
        if note.code is NoteCode.FIRST_CHANGED:
            yield StoryCode.OTHER_FIRST, 0, 0, ()
        elif note.code is NoteCode.GAPS_CHANGED:
            yield StoryCode.OTHER_GAPS, 0, 0, ()
        elif note.code is NoteCode.LATE_START:
            yield StoryCode.MISSED_MOVES, 0, game.first_number - 1, ()
    yield from ((StoryCode.MOVED_TWICE, t.number, 0, ()) for t in game.turns if t.lost)
    yield from ((StoryCode.KNOCKED, each.number, 0, each.points) for each in game.accidents)
    for unseen, group in groupby(game.turns, lambda turn: turn.unseen):
        if unseen and (run := list(group)):
            # The players also count the move whose result was seen, unless it is unknown too.
            count = len(run) + (run[-1].kind is not MoveKind.RULING)
            if run[-1].number < game.next_number - 1 or run[-1].kind is MoveKind.RULING:
                yield StoryCode.MISSED_MOVES, run[0].number, count, ()
    for turn in game.turns:
        if turn.kind is MoveKind.RULING and not (turn.lost or turn.unseen):
            yield StoryCode.LET_STAND, turn.number, 0, ()
