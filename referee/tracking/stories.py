"""What else the board on the table may mean. The players can say so with one tap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import islice

from referee.judging.matching import appeared, has_more_stones, is_one_slide
from referee.rules.moves import FoulReason, MoveKind
from referee.rules.points import Points
from referee.tracking.endings import sealed
from referee.tracking.foul_play import moved_twice
from referee.tracking.game import Game
from referee.tracking.hypothesis import Hypotheses, Hypothesis
from referee.tracking.legal_play import next_move
from referee.tracking.mishaps import under_other_rules
from referee.tracking.stances import Fouled, Outage, Settled
from referee.tracking.wanted import wrong_move_kept

_A_KNOCK = 6
"""The most points that a change can have, and still be offered as knocked stones."""
_ONE_STONE = 2
"""The same for a change that is just what a push or a lift would make."""
_MOST_STORIES = 3
"""More would not be read, and the players can always enter what happened."""


class StoryCode(StrEnum):
    """No two stories that are offered together have the same code."""

    OTHER_FIRST = "other-first"
    OTHER_GAPS = "other-gaps"
    MOVED_TWICE = "moved-twice"
    KNOCKED = "knocked"
    STOPPED = "stopped"
    MISSED_MOVES = "missed-moves"
    """More moves were played than the camera saw. The players are then asked which is next."""
    KEEP_MOVE = "keep-move"
    """The move that was made for the computer stands, though it asked for another."""


@dataclass(frozen=True, slots=True)
class Story:
    code: StoryCode
    hypothesis: Hypothesis = field(compare=False, repr=False)
    points: Points = ()
    """For knocked stones, where they were and where they are."""

    @property
    def game(self) -> Game:
        return self.hypothesis.game


def stories_of(best: Hypothesis, contenders: Sequence[Hypothesis]) -> tuple[Story, ...]:
    """The likeliest first. Letting a foul stand is always open, and is not one of them."""
    if best.called and isinstance(best.stance, Fouled):
        return tuple(islice(_foul_stories(best, best.stance, contenders), _MOST_STORIES))
    if isinstance(best.stance, Settled):
        return tuple(_knock_story(each) for each in _last_move_as_knock(best))
    return tuple(Story(StoryCode.KEEP_MOVE, each) for each in islice(wrong_move_kept(best), 1))


def _foul_stories(
    fouled: Hypothesis, stance: Fouled, contenders: Sequence[Hypothesis]
) -> Iterator[Story]:
    innocent, seen, foul = fouled.without_foul(), stance.sighting, stance.foul
    game = innocent.game
    # A house rule that the players chose is not changed unless they say so.
    for other in under_other_rules(innocent, even_if_chosen=True):
        same_first = other.game.rules.first is game.rules.first
        code = StoryCode.OTHER_GAPS if same_first else StoryCode.OTHER_FIRST
        yield from (Story(code, new) for new in islice(next_move(other, seen), 1))
    yield from (Story(StoryCode.MOVED_TWICE, new) for new in islice(moved_twice(fouled, stance), 1))
    yield from map(_knock_story, islice(_knocks(innocent, stance, contenders), 1))
    if game.finished:
        return
    if not appeared(game.board, seen.board):
        yield Story(StoryCode.STOPPED, sealed(innocent.settled(replace(game, stopped=True))))
    if not foul.like_a_move or foul.reason in (FoulReason.WRONG_PLAYER, FoulReason.EARLY_CAPTURE):
        yield Story(StoryCode.MISSED_MOVES, innocent.taking(Outage(seen)))


def _knocks(innocent: Hypothesis, stance: Fouled, contenders: Sequence[Hypothesis]) -> Hypotheses:
    """The ways in which a knock makes the foul no foul, the likeliest first."""
    game, seen = innocent.game, stance.sighting
    for earlier in _last_move_as_knock(innocent):
        yield from next_move(earlier, seen)
    for each in contenders:
        knocked = len(each.game.accidents) > len(game.accidents)
        blameless = each.game.violations == game.violations
        if knocked and blameless and isinstance(each.stance, Settled) and not each.misread:
            yield each
    result = stance.foul.result
    most = _ONE_STONE if stance.foul.like_a_move else _A_KNOCK
    small = len(game.board.differences(result)) <= most
    if small and not (game.finished or has_more_stones(result, game.board)):
        yield Hypothesis(game.with_accident(result), seen=seen.ref)


def _last_move_as_knock(old: Hypothesis) -> Hypotheses:
    """If all that the last move did was to slide one stone into a gap, a sleeve may have."""
    last = old.last_turn
    if last is None or last.kind is not MoveKind.SCRATCH or old.last_turn_is_known:
        return
    if not old.game.accident and is_one_slide(last.before, last.after):
        earlier = old.withdrawn().game
        yield Hypothesis(earlier.with_accident(last.after), seen=old.seen)


def _knock_story(knocked: Hypothesis) -> Story:
    return Story(StoryCode.KNOCKED, knocked, knocked.game.accidents[-1].points)
