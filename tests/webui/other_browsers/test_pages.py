"""Every page and a whole game in WebKit and Firefox, failing on any script error or crash."""

import os
import re
import shutil
import time
from pathlib import Path

import pytest

import webui
from storage.home import Home
from table.roles import Role
from tests.webui.browser.room import BOARDS, Room
from tests.webui.browser.tour import start_a_tournament
from tools.browser import PHONE, TABLET
from webui.access import allow
from webui.app import create_app
from webui.pages.routes import PAGES
from webui.static_files import StaticFiles

LANGUAGES = {"en": "lang=en&easy=off", "ja": "lang=ja&easy=off", "easy": "lang=ja&easy=on"}
PATIENCE = 120
SAMPLE_VALUES = {"number": 10}
"""For a route's arguments. Any other is 1, or the first of its choices."""

IS_DRAWN = """
    const done = arguments[0];
    const isDrawn = () => watched.pending === 0 && document.querySelector("#page main") !== null;
    const look = () => {
        if (watched.faults.length) return done();
        const wasDrawn = isDrawn();
        requestAnimationFrame(() => setTimeout(wasDrawn && isDrawn() ? done : look, 20));
    };
    look();
"""
BREAK_THE_PAGE = """
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { type: "module", src: "/broken.js" }));
"""


@pytest.fixture
def room(driver, home, with_engine, monkeypatch, tmp_path):
    """Its pages note their faults."""
    folder = shutil.copytree(Path(webui.__file__).with_name("static"), tmp_path / "static")
    # Every page loads this file before any other script.
    first = folder / "js/old-browser.js"
    first.write_bytes(Path(__file__).with_name("watch.js").read_bytes() + first.read_bytes())

    def watched_app(*arguments):
        app = create_app(*arguments)
        watched = StaticFiles(folder)
        app.jinja_env.globals["static"], app.wsgi_app = watched.root, watched.before(app.wsgi_app)
        broken = allow(Role.ANYONE)(lambda: ("null.x;", {"Content-Type": "text/javascript"}))
        app.add_url_rule("/broken.js", "broken", broken)
        return app

    monkeypatch.setattr("webui.server.create_app", watched_app)
    driver.set_script_timeout(PATIENCE)
    with Room(None, Home(home)) as room:
        yield room


def stops():
    """The address of each page in each language that it has, and one that leads nowhere."""
    for rule, page in [each for pages in PAGES.values() for each in pages.items()]:
        path = re.sub(r"<any\('?([\w-]+)[^>]*>", r"\1", rule)
        path = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda name: str(SAMPLE_VALUES.get(name[1], 1)), path)
        yield from ((path, language) for language in LANGUAGES if page.easy or language != "easy")
    yield "/nowhere", "ja"


def expect_no_faults(driver, place):
    driver.execute_async_script(IS_DRAWN)
    assert driver.execute_script("return watched.faults") == [], place


def open_page(driver, room, path):
    driver.get(f"http://127.0.0.1:{room.server.port}{path}")
    expect_no_faults(driver, path)


def expect(driver, what, condition, *arguments):
    """Wait until a JavaScript expression is true."""
    deadline = time.monotonic() + PATIENCE
    while not driver.execute_script(f"return Boolean({condition})", *arguments):
        expect_no_faults(driver, what)
        assert time.monotonic() < deadline, f"The page never showed {what}"
        time.sleep(0.1)


def expect_board(driver, rows):
    drawn = "[...document.querySelectorAll('main .board .stone.black')].map((s) => s.dataset.point)"
    black = sorted(
        f"{'ABCDEFGHJ'[column]}{9 - row}"
        for row, stones in enumerate(rows)
        for column, stone in enumerate(stones)
        if stone == "X"
    )
    expect(driver, rows, f"{drawn}.sort().join() === arguments[0]", ",".join(black))


def test_a_whole_game_and_then_every_page_in_each_language_at_both_widths(driver, room):
    from tools.other_browsers import set_size

    set_size(driver, TABLET.width, TABLET.height)
    open_page(driver, room, "/?lang=en")
    for rows in BOARDS:
        room.players.show(rows)
        expect_board(driver, rows)
    expect(driver, "the result", "document.body.textContent.includes('White wins')")
    open_page(driver, room, "/games/1/review")
    expect(driver, "the review", "document.querySelector('.moment')")

    start_a_tournament(room)
    assert {("/rules", "easy"), ("/games/1/review", "ja")} < set(stops())
    screens = [TABLET, PHONE]
    for path, language in stops():
        open_page(driver, room, f"{path}?{LANGUAGES[language]}")
        keep_picture(driver, f"{path}-{language}-{screens[0].name}")
        screens.reverse()
        set_size(driver, screens[0].width, screens[0].height)
        expect_no_faults(driver, f"{path} in {language} on a {screens[0].name}")
        keep_picture(driver, f"{path}-{language}-{screens[0].name}")

    # A real error must be noticed in this browser, or all of the above proves nothing.
    driver.execute_script(BREAK_THE_PAGE)
    with pytest.raises(AssertionError, match="TypeError"):
        expect(driver, "a fault", "false")


def keep_picture(driver, name):
    if folder := os.environ.get("SCRATCHGO_SHOTS"):
        driver.save_screenshot(Path(folder, f"{driver.name}{name.replace('/', '-')}.png"))
