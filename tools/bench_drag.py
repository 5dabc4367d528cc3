"""Count the frames that a drag drops on the scoreboard, with the browser's processor slowed.

    python -m tools.bench_drag [--slowdown 4] [--drags 12] [--screen tablet]

A finger moves sixty times a second. It pushes a full row too far and back, a column and back, goes
off along a diagonal and back, and lets go. Frames are counted by the clock, from before the press
until after the release, so the machine must be idle: a finger that is held still shows how many it
drops by itself. Last, the finger plays whole moves, where the page is drawn again on release.
"""

import argparse
import json
import time
from collections.abc import Callable, Sequence
from itertools import count, pairwise
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from scratchgo.demo_game import demo_boards
from table.roles import Role
from table.table import Table
from tools.browser import OTHER_HOST, SMALL_PHONE, TABLET, launch, new_device
from tools.finger import Finger
from webui.server import Server

FRAME_MS = 1000 / 60
FRAMES_A_STROKE = 15
STONE = "J6"
"""Black, at the end of a full row of the demo's opening."""
ROUND_TRIP = ((0, 0), (-4, 0), (0, 0), (0, 3), (0, 0), (-2, 2), (0, 0))
PUSH = ((0, 0), (-3, 0))
SCREENS = {screen.name: screen for screen in (SMALL_PHONE, TABLET)}

# Each gap between frames is noted if a finger was down during it, or else under "after".
WATCH_FRAMES = """() => {
    window.gaps = { down: [], after: [] };
    let [last, isDown, wasDown] = [null, false, false];
    addEventListener("pointerdown", () => { isDown = wasDown = true; }, true);
    addEventListener("pointerup", () => { isDown = false; }, true);
    const note = (time) => {
        if (last) gaps[wasDown ? "down" : "after"].push(time - last);
        [last, wasDown] = [time, isDown];
        requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""
TAKE_GAPS = "(when) => gaps[when].splice(0)"


class HastyFinger(Finger):
    """Like a real one, it does not wait for the page. Waiting would halve its movements."""

    def __init__(self, page: Page, browser: Browser) -> None:
        super().__init__(page)
        target = self._browser.send("Target.getTargetInfo")["targetInfo"]["targetId"]
        self._relay = browser.new_browser_cdp_session()
        self._session = self._relay.send("Target.attachToTarget", {"targetId": target})
        self._ids = count(1)

    def _send(self, touch: dict[str, Any]) -> None:
        message = {"id": next(self._ids), "method": "Input.dispatchTouchEvent", "params": touch}
        self._relay.send(
            "Target.sendMessageToTarget", {**self._session, "message": json.dumps(message)}
        )


def drag(finger: Finger, corners: Sequence[tuple[float, float]]) -> None:
    for (x, y), (to_x, to_y) in pairwise(corners):
        for frame in range(1, FRAMES_A_STROKE + 1):
            started, share = time.monotonic(), frame / FRAMES_A_STROKE
            finger.move(x + (to_x - x) * share, y + (to_y - y) * share)
            time.sleep(max(0.0, FRAME_MS / 1000 - (time.monotonic() - started)))
    finger.lift()


def summary(gaps: list[float]) -> str:
    due = round(sum(gaps) / FRAME_MS)
    return f"{due - len(gaps)} of {due} frames dropped, longest gap {max(gaps):.0f} ms"


def while_down(
    page: Page, finger: Finger, corners: Sequence[tuple[float, float]], times: int
) -> list[float]:
    for _ in range(times):
        finger.press(STONE)
        drag(finger, corners)
        page.wait_for_timeout(500)
    gaps: list[float] = page.evaluate(TAKE_GAPS, "down")
    return gaps


def after_moves(page: Page, finger: Finger, deal: Callable[[], None], times: int) -> list[float]:
    """The gaps in the second after each move, while its stones fly to the bowl."""
    gaps = []
    for _ in range(times):
        deal()
        page.wait_for_timeout(1000)
        finger.press(STONE)
        page.evaluate(TAKE_GAPS, "after")
        drag(finger, PUSH)
        time.sleep(1)
        gaps += page.evaluate(TAKE_GAPS, "after")
    return gaps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--drags", type=int, default=12)
    parser.add_argument("--screen", choices=SCREENS, default=SMALL_PHONE.name)
    asked = parser.parse_args()
    with (
        Table(None) as table,
        Server(table, home=None, host="127.0.0.1", port=0) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):

        def deal() -> None:
            new_game = {"type": "new-game", "mode": "by-hand", "board": demo_boards()[0]}
            table.command({**new_game, "revision": table.snapshot().revision})

        deal()
        page = new_device(browser, SCREENS[asked.screen], animated=True).new_page()
        key = server.link(Role.PLAYER).partition("?")[2]
        page.goto(f"http://{OTHER_HOST}:{server.port}/?{key}")
        page.wait_for_selector(".picker.drags")
        finger, slowing = HastyFinger(page, browser), page.context.new_cdp_session(page)
        slowing.send("Emulation.setCPUThrottlingRate", {"rate": asked.slowdown})
        page.evaluate(WATCH_FRAMES)
        page.wait_for_timeout(2000)

        print(f"Slowed {asked.slowdown:g} times:")
        print("  the page's first drag:", summary(while_down(page, finger, ROUND_TRIP, 1)))
        print("  further drags:", summary(while_down(page, finger, ROUND_TRIP, asked.drags)))
        still = [(0, 0)] * len(ROUND_TRIP)
        print("  a finger held still:", summary(while_down(page, finger, still, asked.drags)))
        print("  the second after a move:", summary(after_moves(page, finger, deal, 3)))


if __name__ == "__main__":
    main()
