"""What a move did to each stone, for showing why it scored as it did."""

from dataclasses import dataclass
from enum import StrEnum

from referee.board import Board, Player
from referee.grid import POINT, Point, Points
from referee.moves import Kind, Turn
from referee.play import checked_push
from referee.pushes import Push, ray
from referee.rules import Gaps, Rules


class Rule(StrEnum):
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
    """One stone's journey."""

    player: Player
    origin: Point
    to: Point | None
    """None if it fell off the board."""
    steps: int
    """How many points it was pushed, counting any beyond the edge."""


@dataclass(frozen=True, slots=True)
class Evidence:
    rule: Rule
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


def evidence(turn: Turn, rules: Rules) -> Evidence:
    if turn.kind is Kind.RULING:
        return Evidence(Rule.RULING, turn.after)
    if turn.scratch is None:
        return Evidence(Rule.CAPTURE, turn.before, lifted=turn.captured)

    push = checked_push(turn.before, turn.number, turn.scratch, rules)
    slides = _slides(push, rules)
    fallen = tuple(slide.origin for slide in reversed(slides) if slide.to is None)
    arrow = (turn.scratch.origin, slides[0].to or POINT[ray(push.origin, push.step)[-1]])
    if turn.captured:
        rule = Rule.SCRATCH_CAPTURE_VOID if fallen else Rule.SCRATCH_CAPTURE
        return Evidence(rule, push.after, arrow, slides, void=fallen, lifted=turn.captured)
    if turn.prisoners.of(turn.player.opponent):
        rule = Rule.OWN_STONES_PUSHED_OFF
    else:
        rule = Rule.PUSHED_OFF if fallen else Rule.NOTHING_FELL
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
            player = Player.BLACK if bit & push.before.black else Player.WHITE
            to = POINT[line[place + steps]] if place + steps < len(line) else None
            slides.append(Slide(player, POINT[bit], to, steps))
    return tuple(slides)
