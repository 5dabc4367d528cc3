"""The camera's state, and its picture's grid."""

from msgspec import Struct

from calibration.advice import Advice
from referee.formats.records import point_names
from referee.rules.points import SIZE, Point
from table.camera.board_camera import BoardCamera
from table.camera.calibrator import Learned
from table.camera.source_selector import SourceSelector
from vision.geometry import all_points, grid_from, project
from vision.live.source import SourceKind, SourceStatus
from vision.values import Corners, NoBoard, Sight


class CameraStatus(Struct, frozen=True):
    kind: SourceKind
    status: SourceStatus
    lost: bool
    sight: Sight | None
    no_board: NoBoard | None
    doubt: list[str]
    crooked: list[str]
    calibrating: bool
    hidden: bool
    """The board has been covered, or out of view, for a while."""
    other_boards: int
    """How many boards are in view and are not being followed."""
    unlearned: list[str]
    """The points of the last correction that the camera will misread again."""


class CameraView(Struct):
    """Places are fractions of the picture, so that they fit it at any size."""

    camera: CameraStatus
    source: str | None
    given: str | None
    """The name of the stream or demo that a page may go back to."""
    calibrated: bool
    learned: Learned | None
    """What the last calibration in this run learned."""
    forgotten: bool
    """There is a calibration to bring back."""
    board: tuple[str, ...] | None
    advice: tuple[Advice, ...]
    picture: int | None = None
    """Changes with each frame."""
    width: int | None = None
    height: int | None = None
    corners: tuple[tuple[float, float], ...] | None = None
    points: list[tuple[float, float]] | None = None
    others: tuple[tuple[tuple[float, float], ...], ...] = ()
    """The corners of each of the other boards."""


def camera_status(kind: SourceKind, status: SourceStatus, camera: BoardCamera) -> CameraStatus:
    state = camera.state
    still = state.still
    doubt = point_names(still.board.doubtful) if still else []
    crooked = point_names(Point(*cell) for cell in still.reading.crooked) if still else []
    return CameraStatus(
        kind,
        status,
        status.lost,
        state.sight,
        state.no_board,
        doubt,
        crooked,
        camera.calibrator.busy,
        hidden=state.is_hidden and status is SourceStatus.LIVE,
        other_boards=len(state.others),
        unlearned=point_names(Point(*cell) for cell in camera.calibrator.unlearned),
    )


def camera_view(status: CameraStatus, sources: SourceSelector, camera: BoardCamera) -> CameraView:
    state, fitter, given = camera.state, camera.calibrator, sources.given
    still = state.still
    board, advice = (still.board.rows, still.advice) if still else (None, ())
    calibration = (fitter.profile is not None, fitter.learned, fitter.forgotten is not None)
    view = CameraView(
        status, sources.name, given.name if given else None, *calibration, board, advice
    )
    if state.frame is not None:
        height, width = state.frame.image.shape[:2]
        view.picture, view.width, view.height = state.count, width, height
        view.others = tuple(_fractions(corners, width, height) for corners in state.others)
        if state.corners is not None:
            view.corners = _fractions(state.corners, width, height)
            places = project(grid_from(view.corners, SIZE), all_points(SIZE))
            view.points = [(round(x, 4), round(y, 4)) for x, y in places.tolist()]
    return view


def _fractions(corners: Corners, width: int, height: int) -> Corners:
    return tuple((float(x) / width, float(y) / height) for x, y in corners)
