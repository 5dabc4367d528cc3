"""The system's Chromium, kept on loopback, for the screenshots and the browser tests."""

import shutil
import threading
from dataclasses import dataclass

from playwright.sync_api import Browser, BrowserContext, Playwright

from vision.live.source import SourceKind, SourceStatus

OTHER_HOST = "board.local"
"""Our own server under another name. 127.0.0.1 would count as the laptop, and as secure."""

_NAMES = (
    # The same engine without the browser's window, which costs a second for each new device.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


@dataclass(frozen=True)
class Screen:
    name: str
    width: int
    height: int
    has_touch: bool = True


SMALL_PHONE = Screen("small-phone", 360, 640)
PHONE = Screen("phone", 390, 780)
PHONE_SIDEWAYS = Screen("phone-sideways", 844, 390)
TABLET = Screen("tablet", 1024, 768)
TABLET_UPRIGHT = Screen("tablet-upright", 768, 1024)
DESKTOP = Screen("desktop", 1440, 900, has_touch=False)
PROJECTOR = Screen("projector", 1920, 1080, has_touch=False)


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    rules = f"MAP {OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    args = ["--no-proxy-server", f"--host-resolver-rules={rules}", *flags]
    return playwright.chromium.launch(executable_path=find_chromium(), args=args)


def new_device(
    browser: Browser, screen: Screen, locale: str = "en-GB", *, animated: bool = False
) -> BrowserContext:
    return browser.new_context(
        viewport={"width": screen.width, "height": screen.height},
        has_touch=screen.has_touch,
        locale=locale,
        ignore_https_errors=True,
        reduced_motion="no-preference" if animated else "reduce",
    )


class IdleCamera:
    """A source that only has a status, for a table that is handed its frames directly."""

    kind = SourceKind.STREAM
    name = "idle"

    def __init__(self) -> None:
        self.status = SourceStatus.LIVE
        self._stopped = threading.Event()

    def take(self, timeout: float) -> None:
        self._stopped.wait(timeout)

    def stop(self) -> None:
        self._stopped.set()
