"""The computer, the review and puzzles, with the real engine."""

import re

import pytest
from playwright.sync_api import expect

from engine.values import net_gain
from referee.formats.records import turn_to_json
from referee.rules.board import Board
from referee.rules.position import Position
from table.roles import Role
from tests.sent import sent
from tests.table.players import BOARDS as PLAIN_BOARDS
from tests.table.players import MOVES, changed
from tests.webui.browser.layout import expect_fits_a_small_phone
from tests.webui.browser.room import BOARDS, dialog, expect_call, from_menu, make_move, press
from tests.webui.browser.tour import COMPILING
from tools.browser import SMALL_PHONE

pytestmark = pytest.mark.usefixtures("with_engine")


def test_playing_the_computer_through_the_camera_with_one_move_made_wrongly(room):
    players, page = room.players, room.open()
    from_menu(page, "New game")
    dialog(page).get_by_role("group", name="The computer plays").get_by_label("White").check()
    dialog(page).get_by_label("Easy", exact=True).check()
    press(dialog(page), "Start")
    expect(dialog(page)).to_have_count(0)
    players.show(BOARDS[0])
    expect(page.locator("#name-white")).to_have_text("Computer")

    for number in range(1, 13, 2):
        position = Position(Board.from_rows(players.match["board"]), number)
        own = max(position.legal_turns(), key=lambda turn: turn.prisoners.black)
        players.show(own.after.rows)
        title = f"Move {number + 1}: make the computer's move"
        expect(page.locator("#call h2")).to_contain_text("make the computer's move", **COMPILING)
        expect_call(page, title)
        expect(page.locator("#stage .mark.arrow, #stage .mark.lift").first).to_be_visible()
        wanted = players.state["advice"]["move"]
        if number == 3:
            others = own.next_position.legal_turns()
            line = wanted["move"]["direction"]
            wrong = next(t for t in others if t.prisoners.white and t.scratch.direction != line)
            players.show(wrong.after.rows)
            expect_call(page, "That was not the computer's move")
            expect(page.locator("#stage .mark.change").first).to_be_visible()
        players.show(wanted["after"])
        assert players.match["steps"][-1]["after"] == wanted["after"]

    press(page, "Make it final")
    expect(page.get_by_role("link", name="Review the game")).to_be_visible()
    assert (players.game["status"], players.game["violations"]) == ("finished", [])


def test_the_computer_opens_as_white_and_a_foul_made_for_it_is_not_called_its_own(room):
    terms = {"computer": {"colour": "white", "level": 3}}
    room.players.say("new-game", rules={"first": "white"}, terms=terms)
    room.players.show(BOARDS[0])
    page = room.open(screen=SMALL_PHONE)
    expect(page.locator("#call h2")).to_contain_text("Move 1: make the computer's", **COMPILING)
    expect_fits_a_small_phone(page)
    room.players.show(changed(BOARDS[0], E5="O"))
    room.players.wait(3)
    expect_call(page, "That was not the computer's move")
    room.players.show(BOARDS[0])
    expect_call(page, "Move 1: make the computer's move")


def test_playing_the_computer_on_the_screen_with_a_hint(room):
    page = room.open(screen=SMALL_PHONE)
    room.players.say(
        "start-here",
        mode="by-hand",
        board=BOARDS[10],
        number=11,
        terms={"computer": {"colour": "white", "level": 4}},
    )
    press(page.locator("#call"), "Hint")
    expect(page.locator("#call")).to_contain_text("likes this move best", **COMPILING)
    best, *others = (hint["move"] for hint in room.players.state["advice"]["hints"])
    for move in (*others, best):
        press(page.locator("#call"), "Another hint")
        expect(page.locator("#stage .mark.lift")).to_have_count(len(move["captured"]))
        expect(page.locator("#call")).to_contain_text("best" if move is best else "may get away")
    for part in ("#stage .board", "#call"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    make_move(page, best)
    expect(page.locator("#call")).to_have_attribute("data-name", "result")
    page.goto(room.url("/games/1"))
    expect(page.locator("#log")).to_contain_text("A hint was shown for move 11.")


def test_from_the_result_to_the_review_and_a_retry(room):
    players = room.players
    players.say("start-here", board=BOARDS[7], number=8, prisoners={"black": 11, "white": 8})
    players.show(*BOARDS[7:])
    players.say("finish")
    page, record = room.open(screen=SMALL_PHONE), players.game
    page.get_by_role("link", name="Review the game").click()
    white = page.locator("#moments article").last
    expect(white).to_be_visible(**COMPILING)
    expect(white).to_contain_text("White's biggest chance: move 10")
    expect(white).to_contain_text("White took 2. Look! The green move takes 5.")
    expect(white.locator(".badge")).to_have_text("Exact")
    expect(page.locator("#moves li")).to_have_count(5)
    expect(page.locator("#chart rect")).to_have_count(5)
    expect_fits_a_small_phone(page)

    review = players.table.reviewer.review(1).moves[2]
    better = white.locator("[data-line=better]")
    expect(better.locator("li")).to_have_count(3)
    expect(better).to_contain_text(f"would win by {abs(review.outlook):g}.")
    press(better, "After the green move")
    expect(better.locator("li button").last).to_have_attribute("aria-pressed", "true")
    held = review.best_line[-1].prisoners
    expect(white.locator(".tally b")).to_have_text([str(held.black), str(held.white)])
    expect(white.locator(".stone")).to_have_count(
        81 - "".join(review.best_line[-1].after).count(".")
    )

    white.get_by_role("link", name="Try again").click()
    page.get_by_label("Full strength").check()
    expect_fits_a_small_phone(page)
    make_move(page, sent(review.best.move))
    expect(page.locator("#facts")).to_contain_text("You have 1 move left.")
    press(page, "Show me the best move")
    expect(page.locator("#outcome")).to_contain_text(f"by {abs(review.outlook):g}")
    assert players.game == record


def test_two_people_explore_a_position_and_ask_the_computer(room):
    players = room.players
    players.say("start-here", board=BOARDS[9], number=10, prisoners={"black": 13, "white": 12})
    players.show(*BOARDS[9:])
    players.say("finish")
    page, record = room.open("/games/1", screen=SMALL_PHONE), players.game
    press(page, "To the start")
    page.get_by_role("link", name="Explore together").click()
    for move, turn in zip(record["moves"], ("11: Black", "12: White"), strict=False):
        make_move(page, move)
        expect(page.locator("#turn")).to_contain_text(f"Move {turn} to play")
    expect(page.locator("#stage .board")).to_be_in_viewport(ratio=1)
    press(page, "Take back")
    expect(page.locator("#turn")).to_contain_text("Move 11: Black to play")
    press(page, "Ask the computer")
    expect(page.locator("#opinion")).to_contain_text("With the best play", **COMPILING)
    promised = re.search(r"\w+ wins by \d+\.5", page.locator("#opinion").inner_text())[0]
    press(page, "Play the green move")
    press(page, "Ask the computer")
    press(page, "Play the green move")
    expect(page.locator("#turn")).to_have_text(promised)
    assert players.game == record


def test_the_computers_side_takes_no_name_and_cannot_resign(room):
    page = room.open()
    from_menu(page, "New game")
    black, white = (dialog(page).get_by_role("textbox", name=side) for side in ("Black", "White"))
    white.fill("Sakura")
    dialog(page).get_by_role("group", name="The computer plays").get_by_label("White").check()
    expect(white).to_be_disabled()
    expect(black).to_have_value("Sakura")
    dialog(page).get_by_label("Entered on this screen").check()
    press(dialog(page), "Start")
    expect_call(page, "Move 1: Sakura to play")
    from_menu(page, "Resign or stop")
    expect(dialog(page).locator(".option")).to_have_text(
        ["We stop, with no winner", "Sakura resigns"]
    )


def test_a_puzzle_is_checked(room):
    page = room.open("/puzzles", screen=SMALL_PHONE)
    expect(page.locator("#own")).to_contain_text("None yet.")
    expect_fits_a_small_phone(page)
    with page.expect_response(re.compile(r"/api/puzzles/1/"), **COMPILING) as dealt:
        page.get_by_role("link", name="Take the most in one move").click()
    puzzle = dealt.value.json()
    exercise = puzzle["exercise"]
    expect(page.locator("h1")).to_have_text(f"Take {exercise['task']['count']} in one move")
    make_move(page, {**puzzle["options"]["scratches"][0], "captured": []})
    expect(page.locator("#outcome")).to_contain_text("Can you find more?")
    press(page, "Start again")
    position = Position(Board.from_rows(exercise["board"]), exercise["number"])
    make_move(page, turn_to_json(max(position.legal_turns(), key=net_gain)))
    expect(page.locator("#outcome")).to_have_text("You solved it!")


def test_a_spectator_may_neither_read_a_review_nor_set_the_engine_to_work(room):
    room.players.say("start-here", mode="by-hand", board=PLAIN_BOARDS[11], number=12)
    room.players.say("move", move=MOVES[11])
    page = room.open("/games/1/review", Role.SPECTATOR)
    expect(page.get_by_role("heading", level=1)).to_have_text("Scan a QR code first")
    for path in ("/api/games/1/review", "/api/puzzles/1/1"):
        assert page.goto(room.url(path)).status == 403
