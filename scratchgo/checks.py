"""What `doctor` checks. A check imports what it tests, so that a broken install is a finding."""

import importlib
import importlib.util
import platform
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from scratchgo import inputs, wording
from scratchgo.demo_game import OPENING
from scratchgo.exits import Failure
from storage.atomic import write_atomically
from storage.home import AlreadyRunning, Home
from storage.settings import load_settings
from storage.trouble import TroubleError

_LIBRARIES = (
    *("numpy", "cv2", "PIL", "sklearn", "filelock", "msgspec"),
    *("flask", "babel", "cheroot", "cryptography.x509", "segno", "ifaddr", "wakepy"),
)

_LOW_DISK_BYTES = 100_000_000
"""A game with its photos takes about 1 MB."""

_REINSTALL = "Install scratchgo again in an environment of its own, as with `uv tool install`."


class Severity(StrEnum):
    """Only a problem stands in the way of playing."""

    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


@dataclass(frozen=True)
class Finding:
    """What one check found, and what to do about it."""

    grade: Severity
    fact: str
    remedy: str = ""


def run_checks(home: Home, host: str, port: int | None) -> Iterator[tuple[str, Finding]]:
    """Each subject with its finding, as soon as it is known."""
    checks: dict[str, Callable[[], Finding]] = {
        "Install": _install,
        "Vision": _vision,
        "Video": _video,
        "HEIC": _heic,
        "Cameras": _cameras,
        "Port": partial(_port, host, port),
        "Network": partial(_network, host),
        "Data folder": partial(_folder, home),
        "Games": _games,
        "Profile": _profile,
        "Settings": partial(_settings, home),
    }
    for subject, check in checks.items():
        try:
            yield subject, check()
        except (Failure, TroubleError) as error:
            yield subject, Finding(Severity.PROBLEM, str(error))
        except Exception as error:  # A broken library may raise anything.
            yield subject, Finding(Severity.PROBLEM, f"{type(error).__name__}: {error}", _REINSTALL)


def _install() -> Finding:
    from importlib.metadata import version

    loaded = {name: importlib.import_module(name) for name in _LIBRARIES}
    ours = f"scratchgo {version('scratchgo')}, Python {platform.python_version()}"
    return Finding(Severity.OK, f"{ours}, OpenCV {loaded['cv2'].__version__}, {platform.system()}")


def _vision() -> Finding:
    from vision.reader import Reader
    from vision.render.photo import render_photo
    from vision.values import Reading

    reading = Reader().read(render_photo(OPENING).image)
    if isinstance(reading, Reading) and reading.rows == OPENING:
        return Finding(Severity.OK, "a rendered opening is read exactly")
    return Finding(Severity.PROBLEM, "a rendered opening is misread", _REINSTALL)


def _video() -> Finding:
    from vision.files.videos import has_ffmpeg

    if has_ffmpeg():
        return Finding(Severity.OK, "OpenCV has FFmpeg, for video files and streams")
    fact = "this OpenCV has no FFmpeg, so some videos and streams will not open"
    return Finding(Severity.NOTE, fact, "Install another release of opencv-python.")


def _heic() -> Finding:
    if importlib.util.find_spec("pillow_heif"):
        return Finding(Severity.OK, "iPhone HEIC files can be read")
    remedy = "Install pillow-heif, or export them as JPEG. The phone's own page needs neither."
    return Finding(Severity.NOTE, "iPhone HEIC files cannot be read", remedy)


def _cameras() -> Finding:
    from vision.live.causes import permission_remedy
    from vision.live.webcams import awaits_permission, find_webcams

    found = [
        f"--source {webcam.number} ({webcam.preview.shape[1]}×{webcam.preview.shape[0]})"
        for webcam in find_webcams()
    ]
    if found:
        return Finding(Severity.OK, wording.listed(found))
    permission = permission_remedy()
    if awaits_permission(0):
        remedy = f"Say yes if macOS asks, or {permission}. Then run this again."
        return Finding(Severity.NOTE, "we have no permission to use the camera", remedy)
    remedy = f"Plug one in, close programs that use it, and {permission}. Or use --source phone."
    return Finding(Severity.NOTE, "no webcam gives a picture", remedy)


def _port(host: str, port: int | None) -> Finding:
    from webui.ports import DEFAULT_PORT, PortError, PortTaken, bind

    try:
        with bind(host, DEFAULT_PORT if port is None else port) as bound:
            return Finding(Severity.OK, f"{bound.getsockname()[1]} is free")
    except PortError as error:
        if port is None and isinstance(error, PortTaken):
            return Finding(Severity.NOTE, f"{DEFAULT_PORT} is in use, so `play` will take the next")
        return Finding(Severity.PROBLEM, str(error))


def _network(host: str) -> Finding:
    from webui.addresses import lan_addresses

    if addresses := lan_addresses(host):
        remedy = "If a phone cannot connect: allow Python in the firewall, and avoid guest Wi-Fi."
        return Finding(Severity.OK, f"this computer is at {wording.listed(addresses)}", remedy)
    remedy = "For a phone or tablet, join a Wi-Fi or the phone's hotspot. It needs no internet."
    return Finding(Severity.NOTE, "no other device can reach this computer", remedy)


def _folder(home: Home) -> Finding:
    elsewhere = "or set SCRATCHGO_HOME to another folder."
    try:
        with home.claim():
            write_atomically(home.path / "trial", b"\0")
            (home.path / "trial").unlink()
    except AlreadyRunning as other:
        return Finding(Severity.NOTE, str(other))
    except OSError as error:
        fact = f"{home.path} cannot be written to: {error.strerror}"
        return Finding(Severity.PROBLEM, fact, f"Allow writing there, free some space, {elsewhere}")
    free = shutil.disk_usage(home.path).free
    fact = f"{home.path}, with {free / 1e6:,.0f} MB free"
    if free < _LOW_DISK_BYTES:
        return Finding(Severity.NOTE, fact, f"Free some space, {elsewhere}")
    return Finding(Severity.OK, fact)


def _games() -> Finding:
    with inputs.saved_games() as store:
        store.check()
        return Finding(Severity.OK, f"{wording.counted(store.count(), 'game')} saved")


def _profile() -> Finding:
    if inputs.saved_profile() is None:
        return Finding(Severity.OK, "none; ordinary black and white stones need none")
    return Finding(Severity.OK, "`play` will use the saved calibration")


def _settings(home: Home) -> Finding:
    remembered = load_settings(home.settings).source is not None
    return Finding(Severity.OK, f"{'a' if remembered else 'no'} source is remembered")
