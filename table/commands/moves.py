"""Commands that enter, correct or settle moves."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from referee.formats.records import MoveInput, move_of
from referee.rules.moves import Prisoners
from referee.rules.points import SIZE, Point
from table.commands.command import Command, Context
from table.commands.target import OnGame, OnRecord, decide_anywhere, decide_on_table
from table.revision import Revision
from table.roles import Role

Stones = Annotated[int, Meta(ge=0, le=SIZE * SIZE)]


class PrisonerCounts(Struct):
    black: Stones = 0
    white: Stones = 0

    @property
    def value(self) -> Prisoners:
        return Prisoners(self.black, self.white)


class EnterMove(OnGame):
    move: MoveInput

    def depends_on(self, revision: Revision) -> object:
        return revision.game, len(revision.positions), revision.positions[-1:]


class OnMove(OnRecord):
    number: int


class ConfirmMove(OnMove):
    def depends_on(self, revision: Revision) -> object:
        return revision.through(self.number)


class ReplaceMove(OnMove):
    move: MoveInput


class LetStand(OnGame):
    prisoners: PrisonerCounts | None = None


class CorrectPoints(OnGame):
    points: Annotated[dict[str, Literal["X", "O", "."]], Meta(min_length=1)]

    def depends_on(self, revision: Revision) -> object:
        return revision.seen


class Answer(OnGame):
    choice: int

    def depends_on(self, revision: Revision) -> object:
        return revision.game, revision.call


def _enter(context: Context, ask: EnterMove) -> None:
    decide_anywhere(context, ask, lambda follower: follower.enter(move_of(ask.move)))


def _replace(context: Context, ask: ReplaceMove) -> None:
    decide_anywhere(context, ask, lambda follower: follower.replace(ask.number, move_of(ask.move)))


def _confirm(context: Context, ask: ConfirmMove) -> None:
    decide_anywhere(context, ask, lambda follower: follower.confirm(ask.number))


def _take_back(context: Context, ask: OnMove) -> None:
    decide_anywhere(context, ask, lambda follower: follower.take_back(ask.number))


def _let_stand(context: Context, ask: LetStand) -> None:
    agreed = None if ask.prisoners is None else ask.prisoners.value
    decide_on_table(context, ask, lambda follower: follower.let_stand(agreed))


def _correct(context: Context, ask: CorrectPoints) -> None:
    points: dict[Point, str] = {Point.parse(name): mark for name, mark in ask.points.items()}
    misread = context.camera.state.still
    decide_on_table(context, ask, lambda follower: follower.correct(points))
    if misread is not None:
        context.camera.correct(misread, points)


def _answer(context: Context, ask: Answer) -> None:
    decide_on_table(context, ask, lambda follower: follower.answer(ask.choice))


def _finish(context: Context, ask: OnRecord) -> None:
    decide_on_table(context, ask, lambda follower: follower.finalise())


COMMANDS: tuple[Command[Any], ...] = (
    Command("move", Role.PLAYER, EnterMove, _enter),
    Command("replace", Role.PLAYER, ReplaceMove, _replace),
    Command("confirm", Role.PLAYER, ConfirmMove, _confirm),
    Command("take-back", Role.PLAYER, OnMove, _take_back),
    Command("let-stand", Role.PLAYER, LetStand, _let_stand),
    Command("correct", Role.PLAYER, CorrectPoints, _correct),
    Command("answer", Role.PLAYER, Answer, _answer),
    Command("finish", Role.PLAYER, OnRecord, _finish),
)
