"""Every page, dialog and state of the scoreboard, for the checks that must see them all.

A new page or dialog is one line in `VISITS`. A dialog in the scoreboard's menu needs none.
"""

from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import expect

from club.commands import ClubCommand
from table.commands.command import parse, union_of
from table.roles import Role
from tests.table.players import after, changed
from tests.webui.browser.room import BOARDS, ORGANISER, dialog, open_menu
from vision.live.source import SourceStatus

LONG_NAMES = {"black": "W" * 40, "white": "囲" * 40}
ENTRANTS = (*LONG_NAMES.values(), "さとう さくら", "Kenta", "Eve")


@dataclass(frozen=True)
class Visit:
    path: str
    ready: str
    """A selector for something that is visible once the page or dialog has been drawn."""
    taps: tuple[str, ...] = ()
    """Selectors to click first."""
    dialogs: str | None = None
    """A selector for buttons that each open a dialog, to be visited too."""
    prepare: Callable | None = None
    """Is given the room before the page is opened."""


def start_a_tournament(room, names=ENTRANTS):
    for command in (
        {"type": "add-table", "table": 2},
        {"type": "add-players", "names": names},
        {
            "type": "start-tournament",
            "tournament": 1,
            "system": "round-robin",
            "players": list(range(1, len(names) + 1)),
        },
    ):
        with room.club.changing():
            parse(command, union_of(ClubCommand), Role.ORGANISER).run(room.club)
    room.club.refresh()


VISITS = [
    # Game 1 is over, and is still on the table.
    Visit("/rules", ".board"),
    Visit("/games", "#games li"),
    Visit("/games/1", ".chart", dialogs="#share, #changes button:last-child"),
    Visit("/games/1/moves/8", "#actions button"),
    Visit("/connect", ".qr", ("#causes summary", ".device summary")),
    Visit("/camera", "#warning"),
    Visit("/photo", "#game a"),
    Visit("/calibrate", ".handle"),
    Visit("/import", ".tips"),
    Visit("/report", "#pictures input:checked"),
    Visit("/start", ".choice-tile", dialogs="button.choice-tile"),
    Visit("/learn", ".tile"),
    Visit("/learn/winning", ".picker.drags"),
    Visit("/learn/game", ".picker.drags"),
    Visit("/ladder", ".picker.drags"),
    Visit("/quit", "#quit"),
    Visit("/nowhere", "h1"),
    Visit(
        "/club/tables",
        "#tables li",
        dialogs="#tables li:last-child button",
        prepare=start_a_tournament,
    ),
    Visit("/club/players", "#players li", dialogs="#add"),
    Visit("/club/players/1", "#totals dd", dialogs="#manage button"),
    Visit("/club/tournament", "#standings td", dialogs="#manage button"),
    Visit("/club/term", "#term-players td", dialogs="#manage button"),
    Visit("/club/backups", "#download"),
    Visit("/club", "#boards .board"),
    Visit("/", "#called", dialogs="#game-menu button:first-child"),
]


ENGINE_VISITS = [
    Visit("/games/1/review", ".moment"),
    Visit("/games/1/moves/10/play", ".move-guide"),
    Visit("/games/1/moves/10/explore", "#opinion .good", ("#opinion button",)),
    Visit("/puzzles", "#own li"),
    Visit("/games/1/moves/10/take", ".move-guide"),
]
COMPILING = {"timeout": 180_000}


def scoreboard_states(room, page):
    """Yields with the scoreboard in each state that has its own layout."""
    players = room.players

    def showing(name):
        expect(page.locator("#call")).to_have_attribute("data-name", name)
        return name

    yield showing("waiting")
    players.show(changed(BOARDS[0], A9="X"))
    yield showing("opening")
    players.show(BOARDS[0], after(BOARDS[0], 2, "A9 down 3"))
    yield showing("wrong-starter")
    players.show(*BOARDS[:7])
    yield showing("turn")
    players.say("stop")
    yield showing("stopped")
    players.say("reopen")
    room.camera.status = SourceStatus.UNPLUGGED
    expect(page.locator(".alarm")).to_be_visible()
    yield "camera lost"
    room.camera.status = SourceStatus.LIVE
    expect(page.locator(".alarm")).to_be_hidden()
    # The first board after an outage is never a foul by itself.
    players.watcher.hand = True
    players.wait(1)
    players.watcher.hand = False
    players.show(BOARDS[6], changed(BOARDS[6], E5="O"))
    players.wait(3)
    yield showing("foul")
    players.show(BOARDS[6], after(after(BOARDS[6], 7, "J2 up 2"), 8, "J7 up 1"))
    players.wait(3)
    yield showing("question")
    players.say("take-back", number=7)
    players.show(BOARDS[6], BOARDS[11])
    players.wait(3)
    page.locator(".question[data-kind=next-move] .button").first.click()
    yield "which move is next"
    players.say("take-back", number=7)
    players.show(*BOARDS[6:12], after(BOARDS[11], 12, "B4 up 2"))
    yield showing("provisional-result")
    players.say("finish")
    yield showing("result")


def dialogs(page, buttons):
    """Yields with the dialog of each of these buttons open."""
    is_in_menu = buttons.startswith("#game-menu")
    expect(page.locator(buttons).first).to_be_attached()
    for index in range(page.locator(buttons).count()):
        if is_in_menu:
            open_menu(page)
        entry = page.locator(buttons).nth(index)
        name = entry.text_content()
        entry.click()
        expect(dialog(page)).to_be_visible()
        for folded in dialog(page).locator("summary").all():
            folded.click()
        yield name
        page.keyboard.press("Escape")


def visits(room, page, stops=VISITS, **waiting):
    for visit in stops:
        if visit.prepare:
            visit.prepare(room)
        # The other pages are seen as a tablet sees them, over plain HTTP.
        role = ORGANISER if visit.path.startswith(("/club", "/quit")) else Role.PLAYER
        page.goto(room.link(visit.path, role))
        for selector in visit.taps:
            page.locator(selector).first.click()
        expect(page.locator(visit.ready).first).to_be_visible(**waiting)
        yield " ".join((visit.path, *visit.taps))
        if visit.dialogs:
            yield from (f"{visit.path} {name}" for name in dialogs(page, visit.dialogs))


def everything(room, page):
    for name in scoreboard_states(room, page):
        yield name
        if name == "turn":
            open_menu(page)
            yield "menu"
            page.keyboard.press("Escape")
            yield from dialogs(page, "#game-menu button")
        elif name == "foul":
            yield from dialogs(
                page, '#call-actions > button:text-matches("Let it stand|このまま認める")'
            )
    yield from visits(room, page)


def engine_pages(room, page):
    """These need the fixture `with_engine`."""
    room.players.say("start-here", board=BOARDS[7], number=8, prisoners={"black": 11, "white": 8})
    room.players.show(*BOARDS[7:])
    room.players.say("finish")
    yield from visits(room, page, ENGINE_VISITS, **COMPILING)
