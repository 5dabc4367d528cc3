"""Photograph every page, in every state, at every size and in both languages.

    python -m tools.screenshots FOLDER [--only foul dispute] [--screens tablet] [--languages ja]
    python -m tools.screenshots docs/images --readme

The pages show the demo's game, rendered and then read by the real vision.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from engine.client import Engine
from referee.formats.notation import parse_move
from referee.rules.board import Board
from referee.rules.points import Point
from referee.rules.position import Position
from scratchgo.demo_game import demo_boards
from table.roles import Role
from table.table import Table
from tools import browser as screens
from tools.browser import OTHER_HOST, IdleCamera, Screen, launch, new_device
from vision.live.source import SourceStatus
from vision.render.photo import render_photo
from vision.values import Frame, Rows
from webui.server import Server

SCREENS = (
    screens.PHONE,
    screens.PHONE_SIDEWAYS,
    screens.TABLET,
    screens.TABLET_UPRIGHT,
    screens.DESKTOP,
    screens.PROJECTOR,
)
README_SCREEN = Screen("readme", 1280, 800)
README_SHOTS = ("lesson", "scoreboard", "dispute", "review")
SETTLE_MS = 700
"""Long enough for a page's first answers and pictures to arrive."""
ENGINE_MS = 180_000
"""Long enough to compile the engine and review a game."""


@dataclass(frozen=True)
class Screenshot:
    name: str
    path: str = "/"
    taps: tuple[str, ...] = ()
    """Selectors to click first."""
    role: Role = Role.PLAYER
    secure: bool = False
    awaits: str = "body"
    """A selector for what appears once the engine has answered."""


def _show(table: Table, rows: Rows, **changes: str) -> None:
    points = {Point.parse(name): stone for name, stone in changes.items()}
    picture = render_photo(Board.from_rows(rows).with_points(points).rows).image
    table.see(Frame(picture, 0.0, is_photo=True))


def _after(rows: Rows, number: int, move: str) -> Rows:
    return Position(Board.from_rows(rows), number).play(parse_move(move)).after.rows


def _say(table: Table, kind: str, **fields: object) -> None:
    table.command({"type": kind, "revision": table.snapshot().revision, **fields})


def an_evening(table: Table) -> Iterator[Screenshot]:
    """Plays a game, pausing at each thing worth seeing."""
    boards = demo_boards()
    camera = IdleCamera()
    yield Screenshot("no-camera")
    yield Screenshot("start", "/start")
    yield Screenshot("learn", "/learn")
    yield Screenshot("lesson", "/learn/capture")
    yield Screenshot("first-game", "/learn/game")
    yield Screenshot("no-games", "/games")
    yield Screenshot("connect", "/connect", ("#causes summary",))
    yield Screenshot("rules", "/rules")
    yield Screenshot("camera-warning", "/camera")
    yield Screenshot("key-needed", "/calibrate", role=Role.ANYONE)
    yield Screenshot("not-found", "/nowhere")
    table.watch(camera)
    table.see(Frame(render_photo(boards[0]).image[:300, :400], 0.0, is_photo=True))
    yield Screenshot("aiming")
    _show(table, boards[0], A9="X")
    yield Screenshot("bad-opening")
    _show(table, boards[0])
    yield Screenshot("opening")
    yield Screenshot("menu", taps=("#open-menu",))
    yield Screenshot(
        "new-game", taps=("#open-menu", "#menu summary", "#game-menu button", "dialog form summary")
    )
    yield Screenshot("connected", "/connect")
    yield Screenshot("calibrate", "/calibrate")
    for rows in boards[1:7]:
        _show(table, rows)
    yield Screenshot("captures-allowed")
    yield Screenshot(
        "enter-move",
        taps=("#open-menu", "#menu summary", "#game-menu :nth-child(4)", "dialog [data-pick=G7]"),
    )
    _show(table, boards[6], J9=".")
    yield Screenshot("in-progress")
    _show(table, boards[6], E3=".", E4=".")
    yield Screenshot("foul")
    yield Screenshot("let-stand", taps=("#call-actions > :nth-last-child(2)",))
    yield Screenshot(
        "camera-is-wrong", taps=("#call-actions > :last-child", "dialog [data-pick=E3]")
    )
    _show(table, boards[6])
    _show(table, _after(_after(boards[6], 7, "J2 up 2"), 8, "J7 up 1"))
    yield Screenshot("question")
    _say(table, "take-back", number=7)
    for rows in boards[6:10]:
        _show(table, rows)
    _say(table, "take-back", number=9)
    yield Screenshot("put-back")
    for rows in boards[8:12]:
        _show(table, rows)
    yield Screenshot("scoreboard")
    yield Screenshot("photo-mode", "/photo")
    game = table.archive.games().games[0].id
    yield Screenshot("dispute", f"/games/{game}/moves/11")
    yield Screenshot("dispute-group", f"/games/{game}/moves/8", ("#before [data-pick=A2]",))
    camera.status = SourceStatus.UNPLUGGED
    yield Screenshot("camera-lost")
    camera.status = SourceStatus.LIVE
    _show(table, _after(boards[11], 12, "B4 up 2"))
    yield Screenshot("provisional")
    _show(table, boards[12])
    yield Screenshot("result")
    yield Screenshot("game", f"/games/{game}")
    yield Screenshot("review", f"/games/{game}/review", awaits=".moment")
    yield Screenshot("try-again", f"/games/{game}/moves/8/play", awaits=".move-guide")
    yield Screenshot("puzzles", "/puzzles")
    _say(table, "new-game", terms={"computer": {"colour": "black", "level": 3}})
    _show(table, boards[0])
    yield Screenshot("computer", awaits=".arrow")
    _show(table, boards[1])
    yield Screenshot("computer-mistake")
    _say(table, "start-here", mode="by-hand", board=boards[7], number=8, terms={})
    _say(table, "hint")
    yield Screenshot("hint", awaits=".advising")
    _say(table, "new-game", mode="by-hand")
    yield Screenshot("games", "/games")
    yield Screenshot("camera", "/camera", secure=True)


def take(
    browser: Browser, server: Server, shot: Screenshot, screen: Screen, language: str, file: Path
) -> None:
    with new_device(browser, screen, language) as device:
        key = server.link(shot.role).partition("?")[2]
        scheme, port = ("https", server.secure_port) if shot.secure else ("http", server.port)
        page = device.new_page()
        page.on("pageerror", lambda error: print(f"{file.name}: {error}"))
        page.goto(f"{scheme}://{OTHER_HOST}:{port}{shot.path}?{key}")
        for selector in shot.taps:
            page.locator(selector).first.click()
        page.locator(shot.awaits).first.wait_for(timeout=ENGINE_MS)
        page.wait_for_timeout(SETTLE_MS)
        is_whole = screen is not README_SCREEN and not page.locator("dialog[open]").count()
        page.screenshot(path=file, full_page=is_whole, quality=85)


def main() -> None:
    names = [screen.name for screen in SCREENS]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", help="the shots to take")
    parser.add_argument("--screens", nargs="+", choices=names, default=names)
    parser.add_argument("--languages", nargs="+", choices=("en", "ja"), default=("en", "ja"))
    parser.add_argument("--readme", action="store_true", help="just the README's pictures")
    asked = parser.parse_args()
    wanted = README_SHOTS if asked.readme else asked.only
    views = [
        (screen, language, f"-{screen.name}-{language}")
        for screen in SCREENS
        for language in asked.languages
        if screen.name in asked.screens
    ]
    with (
        Engine() as engine,
        Table(None, engine=engine) as table,
        Server(table, home=None, host="127.0.0.1", port=0) as server,
        sync_playwright() as playwright,
    ):
        flags = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
        browser = launch(playwright, *flags)
        for shot in an_evening(table):
            if wanted and shot.name not in wanted:
                continue
            for screen, language, suffix in [(README_SCREEN, "en", "")] if asked.readme else views:
                file = asked.folder / f"{shot.name}{suffix}.jpg"
                take(browser, server, shot, screen, language, file)
                print(file)


if __name__ == "__main__":
    main()
