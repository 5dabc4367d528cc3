"""A finger on a page's board, for the browser tests and the drag benchmark."""

from collections.abc import Mapping
from typing import Any

from playwright.sync_api import Locator, Page

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Finger:
    """Sends Chromium real touches. Distances are in points of the board, as the screen shows it."""

    def __init__(self, page: Page, scope: Locator | None = None) -> None:
        self._scope = scope or page.locator("main")
        self._browser = page.context.new_cdp_session(page)
        self._start = (0.0, 0.0)
        self._cell = 0.0

    def press(self, point: str) -> None:
        """Waits until moves can be made on the board."""
        spot = self._scope.locator(f".picker.drags [data-pick={point}]")
        spot.scroll_into_view_if_needed()
        box = spot.bounding_box()
        assert box is not None
        self._cell = box["width"]
        self._start = (box["x"] + self._cell / 2, box["y"] + box["height"] / 2)
        self._touch("touchStart", 0, 0)

    def move(self, across: float, down: float) -> None:
        """To this far from where it pressed."""
        self._touch("touchMove", across, down)

    def lift(self) -> None:
        self._send({"type": "touchEnd", "touchPoints": []})

    def interrupt(self) -> None:
        """As when a call comes in."""
        self._send({"type": "touchCancel", "touchPoints": []})

    def tap(self, point: str) -> None:
        self._scope.locator(f".picker.drags [data-pick={point}]").tap()

    def push(self, point: str, direction: str, distance: float) -> None:
        across, down = WAYS[direction]
        self.press(point)
        for share in (0.6, 1):
            self.move(across * distance * share, down * distance * share)
        self.lift()

    def play(self, move: Mapping[str, Any]) -> None:
        """Make a move from its JSON, as far as the board itself can."""
        if move["from"]:
            self.push(move["from"], move["direction"], move["distance"])
        for index, point in enumerate(move["captured"]):
            # One tap takes a whole group, whose rings then go.
            if index == 0 or self._scope.locator(f".mark.hint[data-point={point}]").count():
                self.tap(point)

    def _touch(self, kind: str, across: float, down: float) -> None:
        x, y = self._start[0] + across * self._cell, self._start[1] + down * self._cell
        self._send({"type": kind, "touchPoints": [{"x": x, "y": y}]})

    def _send(self, touch: dict[str, Any]) -> None:
        """Returns when the page has handled it."""
        self._browser.send("Input.dispatchTouchEvent", touch)
