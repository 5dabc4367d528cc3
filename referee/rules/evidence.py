"""What a move did to each stone, for showing why it scored as it did."""

from dataclasses import dataclass
from enum import StrEnum

from referee.rules.board import Board, Colour
from referee.rules.house_rules import Gaps, Rules
from referee.rules.moves import MoveKind
from referee.rules.points import POINT, Point, Points
from referee.rules.position import Turn
from referee.rules.pushes import Push, ray


class ScoringRule(StrEnum):
    """The rule that decided a move's score."""

    NOTHING_FELL = "nothing-fell"
    PUSHED_OFF = "pushed-off"
    OWN_STONES_PUSHED_OFF = "own-stones-pushed-off"
    CAPTURE = "capture"
    SCRATCH_CAPTURE = "scratch-capture"
    SCRATCH_CAPTURE_VOID = "scratch-capture-void"
    RULING = "ruling"


@dataclass(frozen=True, slots=True)
class Slide:
    """Where one stone was pushed from and to."""

    player: Colour
    origin: Point
    to: Point | None
    """None if it fell off the board."""
    steps: int
    """How many points it was pushed, counting any beyond the edge."""


@dataclass(frozen=True, slots=True)
class Evidence:
    rule: ScoringRule
    pushed: Board
    """The board after the push and before the lift."""
    arrow: tuple[Point, Point] | None = None
    """From the starting stone to where it stopped, or to the edge if it fell."""
    slides: tuple[Slide, ...] = ()
    counted: Points = ()
    """Where the stones that fell and scored stood before the move, in the order that they fell."""
    void: Points = ()
    """Where the stones that fell and count for nobody stood before the move."""
    lifted: Points = ()
    """Where the captured stones stood when they were lifted."""


def evidence(turn: Turn) -> Evidence:
    if turn.kind is MoveKind.RULING:
        return Evidence(ScoringRule.RULING, turn.after)
    if turn.scratch is None:
        return Evidence(ScoringRule.CAPTURE, turn.before, lifted=turn.captured)

    push = turn.pushes(0)[0]
    slides = _slides(push, turn.position.rules)
    fallen = tuple(slide.origin for slide in reversed(slides) if slide.to is None)
    arrow = (turn.scratch.origin, slides[0].to or POINT[ray(push.origin, push.step)[-1]])
    if turn.captured:
        rule = ScoringRule.SCRATCH_CAPTURE_VOID if fallen else ScoringRule.SCRATCH_CAPTURE
        return Evidence(rule, push.after, arrow, slides, void=fallen, lifted=turn.captured)
    if turn.prisoners.of(turn.player.opponent):
        rule = ScoringRule.OWN_STONES_PUSHED_OFF
    else:
        rule = ScoringRule.PUSHED_OFF if fallen else ScoringRule.NOTHING_FELL
    return Evidence(rule, push.after, arrow, slides, counted=fallen)


def _slides(push: Push, rules: Rules) -> tuple[Slide, ...]:
    line = ray(push.origin, push.step)
    slides = []
    steps = push.distance
    for place, bit in enumerate(line):
        if not bit & push.before.occupied:
            # Closing a gap uses up one point of the push.
            steps -= rules.gaps is Gaps.CLOSE
        elif steps > 0:
            player = Colour.BLACK if bit & push.before.black else Colour.WHITE
            to = POINT[line[place + steps]] if place + steps < len(line) else None
            slides.append(Slide(player, POINT[bit], to, steps))
    return tuple(slides)
