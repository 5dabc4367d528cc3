import json

from playwright.sync_api import expect

from tests.table.players import changed
from tests.webui.browser.room import BOARDS, dialog, expect_marks, expect_score, press, tap
from tools.finger import Finger

HOSTILE = "<b>]\\'\"$&%(name)s<img src=x>"


def test_a_dispute_page_shows_the_evidence_and_the_sum(room):
    room.players.show(*BOARDS[:9])
    page = room.open()
    page.get_by_role("link", name="Move 8:").click()
    before, after = page.locator("#before"), page.locator("#after")
    expect(page.locator(".board image")).to_have_count(2)
    expect(before.locator(".arrow")).to_be_attached()
    expect_marks(before, "void", ["A1"])
    expect_marks(after, "counted", ["A1", "A2", "A3", "B1"])
    expect(after.locator(".counted")).to_have_text(["1", "2", "3", "4"])
    expect(page.locator("#rule")).to_contain_text("void")
    sums = ["11", "8", "+0", "+4", "11", "12", "+0", "+2.5", "11", "14.5"]
    expect(page.locator("#sum :is(tbody, tfoot) td")).to_have_text(sums)

    tap(before, "G8")
    expect(page.locator("#group")).to_contain_text("White, 1 stone: surrounded.")
    tap(before, "E2")
    expect(page.locator("#group")).to_contain_text("not surrounded")
    expect_marks(before, "liberty", ["E1", "F2"])
    press(page, "Show the board before the lift")
    tap(after, "B1")
    expect(page.locator("#group")).to_contain_text("Black, 4 stones: surrounded.")


def test_a_move_can_be_confirmed_replaced_and_taken_back(room):
    room.players.show(*BOARDS[:3])
    page = room.open("/games/1/moves/2")
    press(page, "Confirm this move")
    expect(page.locator("#log")).to_contain_text("Move 2 was confirmed.")

    press(page, "Replace the move")
    Finger(page, dialog(page)).push("D5", "down", 1)
    press(dialog(page), "Replace the move")
    expect(page.locator("#sum tfoot td")).to_have_text(["3", "3.5"])
    expect(page.locator("#log")).to_contain_text("It had been: D5 pushed 3 points down.")

    press(page, "Take back")
    press(dialog(page), "Take back")
    expect_score(page, 0.5, 0)


def test_a_rulings_prisoners_can_be_changed_afterwards(room):
    room.players.show(*BOARDS[:2], changed(BOARDS[1], E5="O"))
    room.players.wait(3)
    room.players.say("let-stand", prisoners={"black": 0, "white": 0})
    page = room.open("/games/1/moves/2")
    press(page, "Change the prisoners")
    dialog(page).get_by_label("Prisoners for White").fill("2")
    press(dialog(page), "Save")
    expect(page.locator("#sum tfoot td")).to_have_text(["3", "4.5"])


def test_a_past_game_can_be_stepped_through_exported_and_deleted(room):
    room.players.show(*BOARDS)
    room.players.say("new-game")
    page = room.open("/games")
    expect(page.locator("#games img")).to_have_js_property("naturalWidth", 360)
    page.get_by_role("link", name="White wins by 1.5").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as JSON").click()
    assert json.loads(download.value.path().read_text())["winner"] == "white"

    expect_score(page, 14.5, 16)
    press(page, "Previous move")
    expect_score(page, 14.5, 14)
    press(page, "To the start")
    expect_score(page, -2.5, 0)
    expect(page.locator("#stage .stone")).to_have_count(80)
    press(page, "Next move")
    expect_score(page, 0.5, 0)

    page.get_by_role("link", name="See the evidence").click()
    press(page, "Confirm this move")
    expect(page.locator("#standing")).to_have_text("The players have confirmed this move.")
    page.get_by_role("link", name="Whole game").click()
    press(page, "Delete")
    press(dialog(page), "Delete")
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()
    page.goto(room.url("/games/1"))
    expect(page.get_by_role("alert")).to_contain_text("no longer in the record")


def test_older_games_are_listed_on_request(room):
    for _ in range(52):
        room.players.say("new-game", mode="by-hand")
        scratch = room.table.options(room.players.match["id"], 1)["scratches"][0]
        room.players.say(
            "move", move={key: scratch[key] for key in ("from", "direction", "distance")}
        )
    page = room.open("/games")
    expect(page.locator("#games li")).to_have_count(50)
    press(page, "Show older games")
    expect(page.locator("#games li")).to_have_count(52)
    expect(page.locator("#more")).to_be_hidden()


def test_a_hostile_name_stays_text_on_every_page(room):
    room.players.say("names", names={"black": HOSTILE, "white": ""})
    room.players.show(*BOARDS[:3])
    page = room.open()
    for path, place in [
        ("/", "#call h2"),
        ("/photo", "#game h2"),
        ("/games", ".sides"),
        ("/games/1", "h1"),
        ("/games/1/moves/1", "#facts"),
    ]:
        page.goto(room.url(path))
        expect(page.locator(place)).to_contain_text(HOSTILE)
        expect(page.locator("main b, img[src=x]")).to_have_count(0)


def test_an_unknown_address_gets_a_friendly_page(room):
    page = room.open("/rules")
    assert page.goto(room.url("/nowhere")).status == 404
    page.get_by_role("link", name="Go to the scoreboard").click()
    expect(page.locator("#call")).to_be_visible()
