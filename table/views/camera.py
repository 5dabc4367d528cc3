"""The camera's state, and its picture's grid."""

from referee.formats.records import point_names
from referee.rules.points import Point
from table.glimpse import Glimpse
from table.values import Json
from vision.geometry import all_points, grid_from, project
from vision.live.source import SourceKind, SourceStatus
from vision.values import Corners

_LINES = 9


def camera_json(
    kind: SourceKind, status: SourceStatus, glimpse: Glimpse, *, calibrating: bool
) -> Json:
    still = glimpse.still
    return {
        "kind": kind,
        "status": status,
        "lost": status.lost,
        "sight": glimpse.sight,
        "no_board": glimpse.no_board,
        "doubt": point_names(still.board.doubtful) if still else [],
        "crooked": point_names(Point(*cell) for cell in still.reading.crooked) if still else [],
        "calibrating": calibrating,
    }


def picture_json(glimpse: Glimpse) -> Json:
    """Places are fractions of the picture, so that they fit it at any size."""
    still = glimpse.still
    width = height = corners = None
    if glimpse.frame is not None:
        height, width = glimpse.frame.image.shape[:2]
        if glimpse.corners is not None:
            corners = tuple((float(x) / width, float(y) / height) for x, y in glimpse.corners)
    return {
        "picture": None if glimpse.frame is None else glimpse.count,
        "width": width,
        "height": height,
        "corners": corners and [list(corner) for corner in corners],
        "points": corners and _points(corners),
        "board": still and list(still.board.rows),
        "advice": list(still.advice) if still else [],
    }


def _points(corners: Corners) -> list[list[float]]:
    places = project(grid_from(corners, _LINES), all_points(_LINES))
    return [[round(x, 4), round(y, 4)] for x, y in places.tolist()]
