"""What the vision costs in CPU and delay. `tools.bench_import` measures whole films."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from referee.tracking.follower import Follower
from table import pipeline
from tools.grading.photos import labelled_photos
from vision.files.videos import Video
from vision.locator import BoardLocator
from vision.reader import Reader
from vision.values import Frame, NoBoard, Sight

_RUNS = 5


def _films(shared: Path) -> list[Path]:
    return sorted((shared / "films").glob("*.mp4"))


def _cpu(job: Callable[[], object]) -> float:
    def once() -> float:
        start = time.process_time()
        job()
        return time.process_time() - start

    return median(once() for _ in range(_RUNS))


def speed(shared: Path) -> None:
    reader, finds, follows = Reader(), [], []
    for photo in labelled_photos(shared / "photos"):
        image = photo.image()
        reading = reader.read(image) if photo.size == 9 else NoBoard.NOT_FOUND
        if not isinstance(reading, NoBoard):
            finds.append(_cpu(partial(reader.read, image)))
            locator = BoardLocator(reader.points, reading.corners, recorded=True)
            follows.append(_cpu(partial(locator.locate, Frame(image, 0), reading.rows)))
    ratios = [find / follow for find, follow in zip(finds, follows, strict=True)]
    print(
        f"Finding {median(finds) * 1e3:.0f} ms, a tracked read {median(follows) * 1e3:.0f} ms:"
        f" ratio {median(ratios):.1f} at the median, {max(ratios):.1f} at worst"
    )


def delay(shared: Path) -> None:
    """From the last frame with a hand over the grid, to the frame at which the move is taken."""
    reader, delays = Reader(), []
    for film in _films(shared):
        watcher, follower, hand_left = pipeline.new_watcher(None), Follower(), 0.0
        with Video(film) as video:
            for frame in video.frames():
                seen = pipeline.observe(watcher, follower, frame)
                if seen.sight is not Sight.STEADY and seen.corners:
                    reading = reader.read(frame.image, corners=seen.corners)
                    if isinstance(reading, NoBoard) or reading.covered:
                        hand_left = frame.time
                before = follower.game.turns if follower.game else ()
                follower = pipeline.follow(follower, frame, seen).follower
                if seen.reading and follower.game and follower.game.turns != before:
                    delays.append(frame.time - hand_left)
    print(f"{len(delays)} moves taken after {median(delays):.1f} s, at worst {max(delays):.1f} s")
