"""From a new folder's first screen to a refereed move, counting every tap and scan."""

import pytest
from playwright.sync_api import expect

from scratchgo.server.playing import first_page
from table.roles import Role
from tests.table.players import CLEARED, changed
from tests.webui.browser.room import BOARDS, dialog, expect_call
from tests.webui.browser.test_cameras import write_film
from tools.browser import OTHER_HOST, PHONE, launch


def first_screen(room):
    laptop = room.open("/rules", Role.ANYONE)
    laptop.goto(room.server.site.url + first_page(room.club, room.table.typed))
    return laptop


def expect_step(laptop, words):
    expect(laptop.locator("#steps [aria-current]")).to_contain_text(words, timeout=60_000)


def test_with_a_webcam_it_takes_one_tap(room):
    laptop = first_screen(room)
    laptop.get_by_role("link", name="Play on a real board").tap()
    room.players.wait(1)
    expect_step(laptop, "Aim it at the board")
    room.players.show(changed(BOARDS[0], A1="."))
    expect_step(laptop, "Lay out the stones")
    expect(laptop.locator("#amiss")).to_contain_text("Put a stone on the ringed point.")
    room.players.show(*BOARDS[:2])
    expect_call(laptop, "Move 2: White to play")
    assert first_page(room.club, room.table.typed) == ""


@pytest.fixture
def phones_browser(playwright, tmp_path):
    """It accepts the certificate and lends the camera, which takes a person three taps."""
    write_film(tmp_path / "film.y4m", BOARDS[:2])
    flags = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
    with launch(playwright, *flags, f"--use-file-for-fake-video-capture={tmp_path}/film.y4m") as it:
        yield it


def test_with_one_phone_it_takes_one_tap_and_one_scan(phones_browser, real_room, monkeypatch):
    monkeypatch.setattr("webui.site.lan_addresses", lambda _: (OTHER_HOST,))
    laptop = first_screen(real_room)
    with laptop.expect_response("**/api/pairing?*") as codes:
        laptop.get_by_role("link", name="Play on a real board").tap()
    expect_step(laptop, "Get a camera")
    expect(laptop.locator("#one-phone")).to_be_visible()
    phone = real_room.open("/rules", Role.ANYONE, PHONE, browser=phones_browser)
    phone.goto(codes.value.json()["one_phone"]["url"])
    for screen in (phone, laptop):
        expect(screen.locator("#call h2")).to_have_text("Move 2: White to play", timeout=60_000)


@pytest.mark.parametrize("moves", [0, 1])
def test_a_game_on_the_screen_gives_way_and_is_asked_about_only_if_it_has_a_move(room, moves):
    room.players.say("new-game", mode="by-hand", board=BOARDS[0])
    if moves:
        room.players.say("move", move={"from": "D6", "direction": "left", "distance": 3})
    page = room.open("/start/board")
    if moves:
        expect(page.locator("#on-screen")).to_contain_text("take it up again from Past games")
        assert room.players.match["by_hand"]
        page.get_by_role("button", name="Play on a real board").tap()
    expect_step(page, "Aim it at the board")
    room.players.show(*BOARDS[:3])
    expect_call(page, "Move 3: Black to play")
    assert room.table.store.count() == 1 + moves


def test_the_scoreboard_offers_the_real_board_once_the_camera_sees_one(room):
    room.players.say("start-here", mode="by-hand", board=BOARDS[3], number=4)
    page = room.open()
    expect_call(page, "Move 4: White to play")
    offer = page.locator("#call").get_by_role("button", name="Play on a real board")
    expect(offer).to_have_count(0)
    room.players.show(BOARDS[0])
    restarts = len(room.players.watcher.classifiers)
    offer.tap()
    dialog(page).get_by_role("button", name="Play on a real board").tap()
    expect_call(page, "Lay out the stones")
    assert len(room.players.watcher.classifiers) == restarts + 1
    room.players.show(CLEARED, *BOARDS[:2])
    expect_call(page, "Move 2: White to play")
