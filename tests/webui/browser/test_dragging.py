"""Moves made on the screen. Every move here is by touch, unless the test says otherwise."""

import pytest
from playwright.sync_api import expect

from referee.formats.records import turn_to_json
from referee.rules.board import Board
from referee.rules.position import Position
from tests.webui.browser.room import (
    BOARDS,
    expect_call,
    expect_marks,
    expect_score,
    make_move,
    stones_of,
    stones_on,
)
from tools.browser import DESKTOP, SMALL_PHONE
from tools.finger import Finger

WITH_GAPS = ["XO.OX.OOX", *["........."] * 7, "X.......O"]

SLIDING = "#stage .stone[style*=translate]"
HOW_FAR = """stones => Object.fromEntries(stones.map(stone => [
    stone.dataset.point,
    10 * new DOMMatrix(getComputedStyle(stone).transform).e / stone.parentElement.offsetWidth,
]))"""


def start(room, board, number=1, rules=None, **device):
    room.players.say("start-here", mode="by-hand", board=board, number=number, rules=rules or {})
    page = room.open(**device)
    return page, Finger(page)


def expect_slid(page, points):
    """How far each stone of the pushed line is from its point, across the screen."""
    expect(page.locator("#stage .feedback .arrow")).to_be_attached()
    slid = page.locator(SLIDING).evaluate_all(HOW_FAR)
    assert slid == pytest.approx(points, abs=0.05)


def test_a_whole_game_is_played_by_touch_on_a_small_phone_without_scrolling(room):
    room.players.say("new-game", mode="by-hand", board=BOARDS[0])
    page = room.open(screen=SMALL_PHONE, animated=True)
    finger, kinds = Finger(page), set()
    for number in range(1, 13):
        position = Position(Board.from_rows(BOARDS[number - 1]), number)
        turn = next(t for t in position.legal_turns() if t.after.rows == tuple(BOARDS[number]))
        expect(page.locator("#call h2")).to_contain_text(f"Move {number}:")
        for part in ("#stage .board", "#call", "#card-white"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        make_move(page, turn_to_json(turn), finger)
        kinds.add(turn.kind.value)
    expect_call(page, "White wins by 1.5")
    assert kinds == {"scratch", "capture", "scratch-capture"}
    assert page.evaluate("scrollY") == 0
    expect(page.locator("#final-sum")).to_have_text("Black 17 − 2.5 komi = 14.5, White 16")
    expect(page.locator("[data-bowl=black] use")).to_have_count(17)
    expect(page.locator("[data-bowl=white] .coin")).to_have_count(3)
    expect(page.locator("#confetti")).to_be_attached()
    expect(page.locator("#best-move")).to_contain_text("Black! Your best was move 11: 4 stones.")


@pytest.mark.parametrize(
    ("gaps", "slid"),
    [
        ("close", {"A9": 1.6, "B9": 1.6, "D9": 0.6, "E9": 0.6, "G9": 0, "H9": 0, "J9": 0}),
        ("keep", {"A9": 1.6, "B9": 1.6, "D9": 1.6, "E9": 1.6, "G9": 1.6, "H9": 1.46, "J9": 0.77}),
    ],
)
def test_the_line_slides_with_the_finger_and_dragging_back_makes_no_move(room, gaps, slid):
    page, finger = start(room, WITH_GAPS, rules={"gaps": gaps})
    finger.press("A9")
    finger.move(1.6, 0.2)
    expect_slid(page, slid)
    finger.move(0.2, 0)
    expect(page.locator("#stage .mark.arrow")).to_have_count(0)
    finger.lift()
    finger.press("A9")
    finger.move(2, 0)
    finger.interrupt()
    expect(page.locator(SLIDING)).to_have_count(0)
    assert stones_on(page) == stones_of(WITH_GAPS)
    assert room.players.game["moves"] == []


def test_a_drag_changes_nothing_on_the_page_but_its_own_line_and_marks(room):
    page, finger = start(room, BOARDS[0])
    finger.press("J6")
    page.evaluate("""() => {
        window.changed = new Set();
        const note = ({ target }) =>
            changed.add(target.closest(".feedback") ? "marks" : target.dataset.point);
        const all = { subtree: true, childList: true, attributes: true };
        new MutationObserver((changes) => changes.forEach(note)).observe(document.body, all);
    }""")
    for across in (-1, -2, -5):
        finger.move(across, 0)
    expect(page.locator("#stage .mistake")).to_be_visible()
    assert set(page.evaluate("[...changed]")) == {
        "marks",
        *(f"{column}6" for column in "ABCDEFGHJ"),
    }


def test_a_drag_may_begin_while_the_last_move_is_still_being_acted_out(room):
    page, finger = start(room, BOARDS[0], animated=True)
    expect(page.locator(".picker.drags")).to_be_attached()
    never_ending = "() => ({ finished: new Promise(() => {}) })"
    page.evaluate(f"() => {{ Element.prototype.animate = {never_ending}; }}")
    room.players.say("move", move={"from": "D6", "direction": "left", "distance": 3})
    expect_call(page, "Move 2: White to play")
    assert stones_on(page) == stones_of(BOARDS[0])
    finger.press("A9")
    finger.move(0, 1)
    expect_slid(page, {f"A{row}": 0 for row in range(1, 10)})
    assert stones_on(page) == stones_of(BOARDS[1])


def test_each_try_that_is_no_move_is_answered_on_the_board(room):
    page, finger = start(room, BOARDS[6], 7)
    note = page.locator("#stage .mistake")

    finger.push("E4", "left", 2)
    expect(note).to_have_text("Push a stone of this colour.")
    expect_marks(page, "foul", ["E4"])

    finger.tap("D2")
    expect(note).to_contain_text("Not surrounded")
    expect_marks(page, "liberty", ["D1", "D3"])

    finger.press("C5")
    finger.move(2, 2)
    finger.lift()
    expect(note).to_have_text("Push straight along a line.")
    assert room.players.game["moves"] == []

    finger.press("C5")
    finger.move(5, 0)
    expect(note).to_have_text("A stone may go 1, 2 or 3 points.")
    finger.move(0, 0)
    expect(note).to_have_count(0)


def test_a_push_that_surrounds_waits_for_the_lift_and_can_be_taken_back_or_left(room):
    page, finger = start(room, BOARDS[7], 8)
    finger.push("A5", "down", 1)
    expect_marks(page, "hint", ["A1", "A2", "A3", "B1"])
    page.get_by_role("button", name="Choose again").tap()
    expect(page.locator("#call")).not_to_contain_class("moving")
    assert stones_on(page) == stones_of(BOARDS[7])
    finger.push("A5", "down", 1)
    page.get_by_role("button", name="Play this move").tap()
    expect_call(page, "Move 9: Black to play")
    assert room.players.game["moves"][0]["kind"] == "scratch"


def test_a_move_that_does_not_arrive_is_put_back_and_can_be_made_again(room):
    page, finger = start(room, BOARDS[0])
    page.route("**/api/command", lambda route: route.abort(), times=1)
    finger.push("D6", "left", 3)
    expect(page.locator(".toast")).to_contain_text("The laptop is not answering")
    expect(page.locator("#call")).not_to_contain_class("moving")
    assert stones_on(page) == stones_of(BOARDS[0])
    finger.push("D6", "left", 3)
    expect_score(page, 0.5, 0)


def test_a_mouse_drags_the_way_that_a_turned_board_shows(room):
    room.players.say("view", turn=1, mirror=False)
    page, _ = start(room, BOARDS[0], screen=DESKTOP)
    stone = page.locator(".picker.drags [data-pick=D6]")
    stone.hover()
    box = stone.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] - 2.5 * box["height"], steps=3)
    page.mouse.up()
    expect_call(page, "Move 2: White to play")
    assert tuple(room.players.match["board"]) == tuple(BOARDS[1])


def test_somebody_who_cannot_drag_taps_a_stone_and_then_arrows(room):
    page, finger = start(room, BOARDS[0], screen=SMALL_PHONE)
    finger.tap("D6")
    for name in ("up", "left", "left", "right", "left", "left", "Play this move"):
        button = page.get_by_role("button", name=name, exact=True)
        expect(button).to_be_in_viewport(ratio=0.99)
        button.tap()
    expect_score(page, 0.5, 0)
