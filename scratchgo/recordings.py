"""The games in a video or in a series of photos, for `replay`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from calibration.profile import Profile
from referee.formats.records import Json
from scratchgo import inputs, terminal
from table.choices import RuleChoices
from table.pipeline import new_watcher
from table.replay import replay_frames
from vision.files.errors import FileError
from vision.files.videos import Video
from vision.points.classifier import Classifier
from vision.values import Corners, Frame, Observation, Rows, Sight


def games_in_video(path: Path, rules: RuleChoices, profile: Profile | None) -> list[Json]:
    """Raises FileError."""
    with Video(path) as video, terminal.progress("Watching", video.duration) as advance:

        def frames() -> Iterator[Frame]:
            for frame in video.frames():
                advance(frame.time)
                yield frame

        return list(replay_frames(frames(), rules, profile))


def games_in_photos(
    source: Path, photos: Sequence[Path], rules: RuleChoices, profile: Profile | None
) -> list[Json]:
    """Says which photos were of no use. Raises FileError if none could even be opened."""
    watcher = _Remarking(photos, profile)
    return list(replay_frames(_photo_frames(source, photos), rules, watcher=watcher))


def _photo_frames(source: Path, photos: Sequence[Path]) -> Iterator[Frame]:
    """Each frame's time is its photo's place in the series."""
    # A video needs no Pillow.
    from vision.files.photos import read_photo

    refused = 0
    with terminal.progress("Reading", len(photos)) as advance:
        for index, path in enumerate(photos):
            advance(index)
            try:
                yield Frame(read_photo(path), float(index), is_photo=True)
            except FileError as error:
                if path == source:
                    raise
                inputs.pass_over(error)
                refused += 1
    if refused == len(photos):
        raise FileError(source, "none of the photos in this folder could be read")


class _Remarking:
    """A watcher that names each photo which gave no reading, since a move may be missing there."""

    def __init__(self, photos: Sequence[Path], profile: Profile | None) -> None:
        self._photos = photos
        self._watcher = new_watcher(profile)

    def see(self, frame: Frame) -> Observation:
        seen = self._watcher.see(frame)
        path = self._photos[int(frame.time)]
        if seen.no_board is not None:
            inputs.pass_over(FileError(path, seen.no_board.sentence))
        elif seen.sight is Sight.COVERED:
            inputs.pass_over(FileError(path, "something is covering part of the board"))
        return seen

    def expect(self, rows: Rows | None) -> None:
        self._watcher.expect(rows)

    def use(self, classifier: Classifier | None, corners: Corners | None) -> None:
        self._watcher.use(classifier, corners)
