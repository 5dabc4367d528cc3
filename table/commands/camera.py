"""Commands that set up the camera and the screens. The camera's key may send them."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from storage.settings import QuarterTurns, View
from table.commands.command import Command, Context, NoArguments
from table.errors import Refusal, Refused
from table.roles import Role
from vision.live.phone import Phone
from vision.live.sources import is_webcam

Fraction = Annotated[float, Meta(ge=-0.5, le=1.5)]
"""Of the picture's width or height. A dragged corner may lie up to half a picture outside it."""


class TurnView(Struct):
    turn: QuarterTurns | None = None
    mirror: bool | None = None


class ChooseSource(Struct):
    source: str


class PlaceCorners(Struct):
    corners: Annotated[tuple[tuple[Fraction, Fraction], ...], Meta(min_length=4, max_length=4)]
    insist: bool = False
    """Use them even if no grid is found there."""


def _turn_view(context: Context, ask: TurnView) -> None:
    old = context.settings.current.view
    turn = old.turn if ask.turn is None else ask.turn
    context.settings.remember(view=View(turn, old.mirror if ask.mirror is None else ask.mirror))


def _choose_source(context: Context, ask: ChooseSource) -> None:
    if ask.source != Phone.name:
        context.role.require(Role.PLAYER)
    # A page must not be able to make this computer open a file or call an address of its choosing.
    given = context.sources.given
    if given is not None and ask.source == given.name:
        given.start()
    elif ask.source == Phone.name or is_webcam(ask.source):
        context.sources.watch(ask.source)
    else:
        message = 'The source must be a webcam\'s number, "phone", or the stream that was given.'
        raise Refused(Refusal.INVALID, message)


def _place_corners(context: Context, ask: PlaceCorners) -> None:
    context.camera.snap(ask.corners, ask.insist)


def _calibrate(context: Context, _: NoArguments) -> None:
    context.camera.calibrate()


def _forget(context: Context, _: NoArguments) -> None:
    context.camera.forget_calibration()
    # The referee too remembers the points that people corrected.
    with context.game.changing() as game:
        game.commit(game.follower.forget_corrections(), context.cause)


def _bring_back(context: Context, _: NoArguments) -> None:
    context.camera.bring_back_calibration()


COMMANDS: tuple[Command[Any], ...] = (
    Command("view", Role.CAMERA, TurnView, _turn_view),
    Command("source", Role.CAMERA, ChooseSource, _choose_source),
    Command("corners", Role.CAMERA, PlaceCorners, _place_corners, changes_reading=True),
    Command("calibrate", Role.CAMERA, NoArguments, _calibrate, changes_reading=True),
    Command("forget-calibration", Role.CAMERA, NoArguments, _forget, changes_reading=True),
    Command("restore-calibration", Role.CAMERA, NoArguments, _bring_back, changes_reading=True),
)
