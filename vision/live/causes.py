"""Why a camera gives no picture and what to do about it, in sentences for the terminal."""

import sys

from vision.live.source import SourceStatus

_PERMISSIONS = {
    "darwin": "allow your terminal in System Settings > Privacy & Security > Camera",
    "win32": "allow desktop apps in Settings > Privacy & security > Camera",
}


def permission_remedy() -> str:
    return _PERMISSIONS.get(sys.platform, "join the 'video' group")


def cause_of(status: SourceStatus) -> str | None:
    """For a camera that could not be opened. None for any other status."""
    return {
        SourceStatus.UNPLUGGED: "no such camera is plugged in",
        SourceStatus.BUSY: "the camera is in use by another program, or we may not use it",
        SourceStatus.NOT_ALLOWED: (
            "we have no permission to use the camera. Say yes if the system asks, or "
            + permission_remedy()
        ),
        SourceStatus.UNREACHABLE: "no video stream answers at this address, with this password",
        SourceStatus.UNTRUSTED: (
            "the camera's certificate is self-signed or otherwise not trusted. Use its http:// or"
            ' rtsp:// address, or set OPENCV_FFMPEG_CAPTURE_OPTIONS to "tls_verify;0"'
        ),
        SourceStatus.FAILED: "the camera's driver failed",
    }.get(status)
