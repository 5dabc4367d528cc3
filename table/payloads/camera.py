"""The camera's state, and its picture's grid."""

from msgspec import Struct

from calibration.advice import Advice
from referee.formats.records import point_names
from referee.rules.points import SIZE, Point
from table.camera.camera_state import CameraState
from vision.geometry import all_points, grid_from, project
from vision.live.source import SourceKind, SourceStatus
from vision.values import NoBoard, Sight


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


class CameraView(Struct):
    """Places are fractions of the picture, so that they fit it at any size."""

    camera: CameraStatus
    source: str | None
    calibrated: bool
    board: tuple[str, ...] | None
    advice: tuple[Advice, ...]
    picture: int | None = None
    """Changes with each frame."""
    width: int | None = None
    height: int | None = None
    corners: tuple[tuple[float, float], ...] | None = None
    points: list[tuple[float, float]] | None = None


def camera_status(
    kind: SourceKind, status: SourceStatus, state: CameraState, *, calibrating: bool
) -> CameraStatus:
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
        calibrating,
        hidden=state.is_hidden and status is SourceStatus.LIVE,
    )


def camera_view(
    status: CameraStatus, source: str | None, state: CameraState, calibrated: bool
) -> CameraView:
    still = state.still
    board, advice = (still.board.rows, still.advice) if still else (None, ())
    view = CameraView(status, source, calibrated, board, advice)
    if state.frame is not None:
        height, width = state.frame.image.shape[:2]
        view.picture, view.width, view.height = state.count, width, height
        if state.corners is not None:
            view.corners = tuple((float(x) / width, float(y) / height) for x, y in state.corners)
            places = project(grid_from(view.corners, SIZE), all_points(SIZE))
            view.points = [(round(x, 4), round(y, 4)) for x, y in places.tolist()]
    return view
