"""A game as one HTML file that steps through its moves and its review.

It has no script, because a phone previews an attached page without running any. Each position is a
frame that a radio button shows, and CSS animates a frame's stones whenever it appears.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from referee.rules.board import Colour
from referee.rules.points import SIZE, Point
from referee.tracking.game import Game
from table.payloads.analysis import MoveReview
from table.payloads.moves import ShownMove, shown_move
from webui.sharing.motion import (
    STAR_POINTS,
    Motion,
    Place,
    arrow_of,
    motions,
    place_of,
    stones_of,
    unmoved,
)
from webui.sharing.words import Words, by_colour

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent.parent / "templates" / "sharing"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass
class _Frame:
    id: str
    heading: str
    text: str
    prisoners: Mapping[Colour, int]
    stones: Mapping[Place, Colour]
    """Those that do not move."""
    motions: Sequence[Motion] = ()
    arrow: tuple[Place, Place] | None = None
    lifted: Sequence[Place] = ()
    better_arrow: tuple[Place, Place] | None = None
    better_lifted: Sequence[Place] = ()
    """These two show the green move, which the review's words speak of."""
    look: str = "game"
    """Or "played" or "best", in a line of the review."""
    previous: str | None = None
    next: str | None = None
    verdict: str = ""
    reason: str = ""
    note: str = ""
    links: list[tuple[str, str]] = field(default_factory=list)
    """The id of another frame, and the words that lead there."""


def replay_html(game: Game, words: Words, caveat: str, reviews: Sequence[MoveReview]) -> bytes:
    """`reviews` is one for each move, or none."""
    held = {colour: game.carried.of(colour) for colour in Colour}
    frames = [_Frame("start", words.start(), "", held, stones_of(game.start.rows))]
    frames += [_frame(f"m{turn.number}", shown_move(game, turn), words) for turn in game.turns]
    lines = [
        line
        for frame, review in zip(frames[1:], reviews, strict=False)
        for line in _explain(frame, review, words)
    ]
    held = {colour: game.prisoners.of(colour) for colour in Colour}
    result = f"{words.result(game)} ({caveat})" if caveat else words.result(game)
    sums = " · ".join(words.sums(game))
    frames.append(_Frame("end", result, sums, held, stones_of(game.board.rows)))
    for series in (frames, *lines):
        for earlier, later in pairwise(series):
            earlier.next, later.previous = later.id, earlier.id
    page = _TEMPLATES.get_template("replay.html").render(
        _=words._,
        words=words,
        colours=list(Colour),
        game=frames,
        frames=[frame for series in (frames, *lines) for frame in series],
        is_uncertain=game.uncertain,
        columns=[Point(0, column).name[0] for column in range(SIZE)],
        stars=STAR_POINTS,
    )
    return page.encode()


def _frame(name: str, step: ShownMove, words: Words, look: str = "game") -> _Frame:
    move, moving = step.move, motions(step)
    heading = f"{words.move_number(move)} · {words.name(move.player)}"
    shown = (by_colour(step.prisoners), unmoved(step, moving), moving, arrow_of(step))
    lifted = [place_of(stone.point) for stone in step.lifted]
    return _Frame(name, heading, words.narration(move), *shown, lifted, look=look)


def _explain(frame: _Frame, review: MoveReview, words: Words) -> Iterator[list[_Frame]]:
    """Put the review on a move's frame, and yield the frames of each of its lines."""
    frame.verdict, frame.reason = words.verdict(review), words.reason(review)
    if review.lost:
        frame.better_arrow = arrow_of(review.best)
        # The green move was never made, so its stones are ringed where they stand before it.
        frame.better_lifted = [
            each.start for each in motions(review.best) if each.leaves == "is-lifted"
        ]
    for look, label, steps in (
        ("played", words._("After the move played"), review.played_line),
        ("best", words._("After the green move"), review.best_line),
    ):
        line = []
        for step in steps:
            shown = _frame(f"{frame.id}{look}{step.move.number}", step, words, look)
            shown.verdict, shown.reason = label, words.lead(step.lead)
            if step is not steps[0]:
                shown.note = words._("Then both play as well as the computer can.")
            shown.links = [(frame.id, words._("Back to the game"))]
            line.append(shown)
        if line:
            line[0].previous = line[-1].next = frame.id
            frame.links.append((line[0].id, label))
            yield line
