import os

import pytest
from playwright.sync_api import expect, sync_playwright

from storage.home import Home
from tests.webui.browser.room import Room
from tools.browser import find_chromium, launch

# Only a failing test waits this long, and a busy machine needs it.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def playwright():
    if find_chromium() is None:
        give_up = pytest.fail if os.environ.get("SCRATCHGO_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("Chromium is not on PATH")
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    with launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def room(browser, home):
    """A served table whose camera reads what the test says."""
    with Room(browser, Home(home)) as opened:
        yield opened


@pytest.fixture
def real_room(browser, home):
    """A served table with the real vision, waiting for a phone."""
    with Room(browser, Home(home), scripted=False) as opened:
        yield opened
