"""Settings that OpenCV, FFmpeg and the maths libraries read only once, as they load."""

import os
import warnings

from vision.files.limits import MAX_PIXELS

_SETTINGS = {
    "OPENCV_IO_MAX_IMAGE_PIXELS": str(MAX_PIXELS),
    # With them on, a webcam can take minutes to open on Windows.
    "OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS": "0",
    # Otherwise a stream that is slow to answer keeps every other stream and video from opening.
    "OPENCV_FFMPEG_IS_THREAD_SAFE": "1",
    # We report a bad file or camera ourselves, in words that a player can act on.
    "OPENCV_LOG_LEVEL": "SILENT",
    "OPENCV_FFMPEG_LOGLEVEL": "-8",
    # Our arrays are small: pools of threads spend more CPU spinning than they save in time.
    "OPENCV_FOR_THREADS_NUM": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
}


def prepare() -> None:
    """Call before cv2 or numpy is imported. A variable that the user has set is left alone."""
    for name, value in _SETTINGS.items():
        os.environ.setdefault(name, value)
    # Pillow warns of damaged metadata, which makes no difference to the picture.
    warnings.filterwarnings("ignore", module=r"PIL\.")
