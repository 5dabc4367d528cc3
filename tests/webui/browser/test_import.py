"""Adding a filmed game from a phone."""

import numpy as np
from playwright.sync_api import expect

from recordings import upload, uploads
from tests.recordings.films import write_film
from tests.webui.browser.layout import expect_fits_a_small_phone
from tests.webui.browser.room import BOARDS, count_prisoners, press
from tools.browser import SMALL_PHONE


def test_a_film_survives_a_lost_piece_and_becomes_a_game_with_photos(room, tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "PIECE_BYTES", 100_000)
    page = room.open("/import", screen=SMALL_PHONE)
    page.route("**/files/0?offset=100000", lambda route: route.abort(), times=1)
    page.locator("#files").set_input_files(write_film(tmp_path / "対局.mp4"))
    expect(page.locator(".upload[data-stage=done]")).to_be_visible(timeout=60_000)
    expect(page.locator(".found-moves li")).to_have_text(["1. D6←3", "2. D5↓3"])
    expect_fits_a_small_phone(page)
    page.get_by_role("link", name="Open the game").click()
    page.wait_for_url("**/games/1")
    photos = room.table.typed.archive.move(1, 2).photos
    assert photos.before and photos.after


def test_cancelling_and_a_film_with_no_game_each_say_what_happened(room, tmp_path):
    wall = write_film(tmp_path / "wall.mp4", [np.full((360, 480, 3), 128, np.uint8)] * 10)
    page = room.open("/import")
    page.route("**/files/0*", lambda route: route.abort())
    page.locator("#files").set_input_files(wall)
    press(page, "Cancel")
    expect(page.locator(".upload")).to_contain_text("Cancelled. No game was saved.")
    page.unroute("**/files/0*")
    expect(page.locator("#files")).to_be_enabled()
    page.locator("#files").set_input_files(wall)
    newest = page.locator(".upload").first
    expect(newest).to_contain_text("No board was seen.", timeout=60_000)
    expect(newest).to_contain_text("Stand the phone above the board")
    expect(page.locator("#problem")).to_be_hidden()


def test_a_reloaded_page_says_that_nothing_arrives_and_can_send_the_rest(
    room, tmp_path, monkeypatch
):
    monkeypatch.setattr(uploads, "PIECE_BYTES", 500)
    monkeypatch.setattr(upload, "STALL_SECONDS", 0)
    file = tmp_path / "game.txt"
    file.write_text("\n\n".join("\n".join(rows) for rows in BOARDS))
    page = room.open("/import")
    page.route("**/files/0?offset=500", lambda route: route.abort())
    with page.expect_request("**/files/0?offset=500"):
        page.locator("#files").set_input_files(file)
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator(".upload")).to_contain_text("Nothing is arriving.")
    page.unroute("**/files/0?offset=500")
    with page.expect_request("**/files/0*") as first:
        page.locator("#files").set_input_files(file)
    assert first.value.url.endswith("offset=500")
    expect(page.locator(".upload")).to_contain_text("Black 17, White 18.5", timeout=60_000)


def test_what_a_live_table_would_have_asked_waits_on_the_games_page(room):
    with_a_gap = [*BOARDS[:4], *BOARDS[9:]]
    text = "\n\n".join("\n".join(rows) for rows in with_a_gap)
    page = room.open("/import")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("#files").set_input_files(file)
    expect(page.locator(".upload")).to_contain_text("Part of this game is a guess.", timeout=60_000)
    page.get_by_role("link", name="Open the game").click()
    expect(page.locator(".question")).to_be_in_viewport()
    press(page, "We have played all 12 moves")
    count_prisoners(page, black=17, white=16)
    expect(page.locator(".question")).to_have_count(0)
    listed = room.table.typed.archive.game(1).listed
    assert (listed.score.black, listed.score.white, listed.uncertain) == (14.5, 16, False)
