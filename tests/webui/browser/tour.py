"""Every page, dialog and state of the scoreboard, for the checks that must see them all.

A new page or dialog is one line in `VISITS`. A dialog in the scoreboard's menu needs none.
"""

from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import expect

from tests.table.players import changed
from tests.webui.browser.room import BOARDS, after, dialog
from vision.live.source import SourceStatus

LONG_NAMES = {"black": "W" * 40, "white": "囲" * 40}


@dataclass(frozen=True)
class Visit:
    path: str
    ready: str
    """A selector for something that is visible once the page or dialog has been drawn."""
    taps: tuple[str, ...] = ()
    """Selectors to click first."""
    prepare: Callable | None = None
    """Is given the room before the page is opened."""


OPEN = "dialog[open]"

VISITS = [
    # Game 1 is over, and is still on the table.
    Visit("/rules", ".board"),
    Visit("/games", "#games li"),
    Visit("/games", OPEN, ("#games .actions button:last-child",)),
    Visit("/games/1", ".chart"),
    Visit("/games/1/moves/8", "#actions button"),
    Visit("/connect", ".qr", ("#causes summary", ".device summary")),
    Visit("/camera", "#warning"),
    Visit("/photo", "#game a"),
    Visit("/calibrate", ".handle"),
    Visit("/report", "#pictures input:checked"),
    Visit("/nowhere", "h1"),
]


def scoreboard_states(room, page):
    """Yields with the scoreboard in each state that has its own layout."""
    players = room.players

    def showing(name):
        expect(page.locator("#call")).to_have_attribute("data-name", name)
        return name

    yield showing("waiting")
    players.show(*BOARDS[:7])
    yield showing("turn")
    room.camera.status = SourceStatus.UNPLUGGED
    expect(page.locator(".alarm")).to_be_visible()
    yield "camera lost"
    room.camera.status = SourceStatus.LIVE
    expect(page.locator(".alarm")).to_be_hidden()
    players.show(changed(BOARDS[6], E5="O"))
    players.wait(3)
    yield showing("foul")
    players.show(BOARDS[6], after(after(BOARDS[6], 7, "J2 up 2"), 8, "J7 up 1"))
    yield showing("question")
    players.say("take-back", number=7)
    players.show(*BOARDS[6:12], after(BOARDS[11], 12, "B4 up 2"))
    yield showing("provisional-result")
    players.say("finish")
    yield showing("result")


def dialogs(page, buttons):
    """Yields with the dialog of each of these buttons open."""
    is_in_menu = buttons.startswith("#game-menu")
    for index in range(page.locator(buttons).count()):
        if is_in_menu:
            page.locator("#open-menu").click()
        entry = page.locator(buttons).nth(index)
        name = entry.text_content()
        entry.click()
        expect(dialog(page)).to_be_visible()
        for folded in dialog(page).locator("summary").all():
            folded.click()
        yield name
        page.keyboard.press("Escape")


def visits(room, page):
    shown = None
    for visit in VISITS:
        if visit.prepare:
            visit.prepare(room)
        # A page that was only looked at need not be loaded again.
        if visit.prepare or shown != (visit.path, ()):
            page.goto(room.url(visit.path))
        shown = (visit.path, visit.taps)
        for selector in visit.taps:
            page.locator(selector).first.click()
        expect(page.locator(visit.ready).first).to_be_visible()
        yield " ".join((visit.path, *visit.taps))


def everything(room, page):
    for name in scoreboard_states(room, page):
        yield name
        if name == "turn":
            page.locator("#open-menu").click()
            yield "menu"
            page.keyboard.press("Escape")
            yield from dialogs(page, "#game-menu button")
        elif name == "foul":
            yield from dialogs(page, "#call-actions button:first-child")
    yield from visits(room, page)
