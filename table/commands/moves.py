"""Commands that enter, correct or settle moves."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from referee.formats.records import MoveInput, convert, move_of
from referee.rules.board import Board
from referee.rules.moves import Prisoners
from referee.rules.points import SIZE, Point
from referee.tracking.follower import Follower, Step
from referee.tracking.log import changes
from storage.rows import follower_of
from table.archive import Archive
from table.commands.command import Command, Context, refusing
from table.commands.target import OnGame, OnRecord, decide_anywhere, decide_on_table
from table.errors import Refusal, Refused
from table.history import REPLACE, UNDO, History
from table.payloads.games import Consequences
from table.revision import Revision, revision_of
from table.roles import Role

Stones = Annotated[int, Meta(ge=0, le=SIZE * SIZE)]


class PrisonerCounts(Struct):
    black: Stones = 0
    white: Stones = 0

    @property
    def value(self) -> Prisoners:
        return Prisoners(self.black, self.white)


class Correction(OnRecord):
    """A change to a game's record, whose consequences a page can show before it is made."""

    def decide(self, follower: Follower, history: History) -> Step:
        raise NotImplementedError


class EnterMove(Correction):
    move: MoveInput

    def depends_on(self, revision: Revision) -> object:
        return revision.game, len(revision.positions), revision.outcome

    def decide(self, follower: Follower, history: History) -> Step:
        return follower.enter(move_of(self.move), history.photographed())


class ReplaceMove(Correction):
    number: int
    move: MoveInput

    def decide(self, follower: Follower, history: History) -> Step:
        return follower.replace(self.number, move_of(self.move), history.originals())


class TakeBack(Correction):
    number: int

    def decide(self, follower: Follower, history: History) -> Step:
        return follower.take_back(self.number)


class LetStand(Correction):
    prisoners: PrisonerCounts | None = None

    def depends_on(self, revision: Revision) -> object:
        return revision.record, revision.call

    def decide(self, follower: Follower, history: History) -> Step:
        return follower.let_stand(None if self.prisoners is None else self.prisoners.value)


class CarryOn(Correction):
    number: int
    """Of the next move. After the last move, it is one more than that move's."""
    prisoners: PrisonerCounts
    board: list[str]

    def depends_on(self, revision: Revision) -> object:
        # It states the whole position, so the referee's guesses meanwhile do not matter.
        return revision.game

    def decide(self, follower: Follower, history: History) -> Step:
        return follower.carry_on(self.number, self.prisoners.value, Board.from_rows(self.board))


class Undo(Correction):
    def depends_on(self, revision: Revision) -> object:
        return revision.record, revision.marks

    def decide(self, follower: Follower, history: History) -> Step:
        earlier = history.before_last_correction()
        if earlier is None:
            raise Refused(Refusal.NOT_NOW, "There is nothing to undo.")
        # While the stones lie as they did, the foul or the question that was open comes back too.
        with suppress(ValueError):
            then = follower_of(earlier.checkpoint)
            if then.seen == follower.seen:
                entries = (replace(e, by_hand=True) for e in changes(follower.status, then.status))
                return Step(replace(follower, tracker=then.tracker), tuple(entries))
        return follower.restore(earlier.game)


class ConfirmMove(OnGame):
    number: int

    def depends_on(self, revision: Revision) -> object:
        return revision.through(self.number)


class CorrectPoints(OnGame):
    points: Annotated[dict[str, Literal["X", "O", "."]], Meta(min_length=1)]

    def depends_on(self, revision: Revision) -> object:
        return revision.seen


class Answer(OnGame):
    choice: int

    def depends_on(self, revision: Revision) -> object:
        return revision.game, revision.call


def _make(context: Context, ask: Correction) -> None:
    live = context.game

    def decide(follower: Follower) -> Step:
        events = live.buffer.events(ask.game or live.current.revision.game or 0)
        return ask.decide(follower, History(events))

    decide_anywhere(context, ask, decide, undoable=not isinstance(ask, Undo))


def _confirm(context: Context, ask: ConfirmMove) -> None:
    decide_anywhere(context, ask, lambda follower: follower.confirm(ask.number))


def _correct(context: Context, ask: CorrectPoints) -> None:
    points: dict[Point, str] = {Point.parse(name): mark for name, mark in ask.points.items()}
    misread = context.camera.state.still
    # Correcting the point again reverses this, and also what the camera learned from it.
    decide_on_table(context, ask, lambda follower: follower.correct(points), undoable=False)
    if misread is not None:
        context.camera.correct(misread, points)


def _answer(context: Context, ask: Answer) -> None:
    decide_on_table(context, ask, lambda follower: follower.answer(ask.choice))


def _finish(context: Context, ask: OnRecord) -> None:
    decide_on_table(context, ask, lambda follower: follower.finalise(), undoable=False)


def preview(archive: Archive, game_id: int, body: object) -> Consequences:
    """What a correction would do to a game as it stands. Raises `Refused` if it would be."""
    kind = _CORRECTIONS.get(str(body.get("type"))) if isinstance(body, dict) else None
    if kind is None or not isinstance(body, dict):
        raise Refused(Refusal.INVALID, "Only a correction can be previewed.")
    with refusing():
        ask = convert({**body, "revision": revision_of(None, Follower())}, kind)
        return archive.preview(game_id, ask.decide)


_CORRECTIONS: dict[str, type[Correction]] = {
    "move": EnterMove,
    REPLACE: ReplaceMove,
    "take-back": TakeBack,
    "let-stand": LetStand,
    "carry-on": CarryOn,
    UNDO: Undo,
}

COMMANDS: tuple[Command[Any], ...] = (
    *(Command(name, Role.PLAYER, kind, _make) for name, kind in _CORRECTIONS.items()),
    Command("confirm", Role.PLAYER, ConfirmMove, _confirm),
    Command("correct", Role.PLAYER, CorrectPoints, _correct),
    Command("answer", Role.PLAYER, Answer, _answer),
    Command("finish", Role.PLAYER, OnRecord, _finish),
)
