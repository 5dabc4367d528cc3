"""A child's first evening, with nothing but touches."""

import json
import re

from playwright.sync_api import expect

from lessons.first_game import game_after
from lessons.ladder import puzzle
from lessons.stages import STAGES
from referee.formats.notation import parse_move
from referee.formats.records import turn_to_json
from referee.rules.board import Board
from referee.rules.points import Point
from referee.rules.position import Position
from table.roles import Role
from tests.webui.browser.room import BOARDS, dialog, expect_call, stones_of, stones_on
from tests.webui.browser.test_speech import ENGLISH, VOICES
from tools.browser import SMALL_PHONE
from tools.finger import Finger

SAME_SEEDS = "Math.random = ((n) => () => (n += 0.01))(0)"
"""The same puzzles and games on every run."""


def touch(scope, name):
    scope.get_by_role("button", name=name, exact=True).tap()


def solve(page, task):
    expect(page.locator("#sentence")).to_have_text(task.sentence % {"num": most_of(task)})
    make(page, task.game.position.play(parse_move(task.solutions[0])))
    expect(page.locator(".solved")).to_be_visible()


def most_of(task):
    return getattr(task.goal, "stones", 0)


def expect_stars(scope, number):
    expect(scope.locator(".star.earned")).to_have_count(number)


def test_a_new_device_with_no_key_goes_through_every_lesson_and_a_whole_game(room):
    page = room.open("/start", Role.ANYONE, SMALL_PHONE)
    page.context.add_init_script(SAME_SEEDS)
    page.get_by_role("link", name="Learn").tap()
    page.locator(".tile.next").tap()
    for stage in STAGES.values():
        for task in stage.tasks:
            solve(page, task)
            for part in ("#sentence", "#stage", "#next"):
                expect(page.locator(part)).to_be_in_viewport(ratio=1)
            touch(page, "Next")
    for number in range(1, 13, 2):
        expect_call(page, f"Move {number}: your turn")
        if number == 7:
            room.stop()
            room.start()
            page.reload()
        for part in ("#stage .board", "#call"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        make(page, max(position_on(page, number).legal_turns(), key=lambda turn: turn.gain))
    expect_call(page, "You win!")
    expect(page.locator("#confetti")).to_be_attached()
    assert room.players.game is None
    page.get_by_role("link", name="Learn").tap()
    expect_stars(page.locator(".tiles"), 3 * len(STAGES) + 3)


def position_on(page, number):
    expect(page.locator(".picker.drags")).to_be_attached()
    stones = {Point.parse(at): "XO"[colour == "white"] for at, colour in stones_on(page).items()}
    return Position(Board.from_rows(["." * 9] * 9).with_points(stones), number)


def test_a_wrong_try_is_shown_and_costs_a_star_and_a_reload_keeps_the_task(room):
    page, tasks = room.open("/learn/prisoners", Role.ANYONE), STAGES["prisoners"].tasks
    Finger(page).push("F5", "right", 2)
    expect(page.locator("#outcome")).to_have_text("Your own stone fell, so White got it.")
    expect(page.locator(".mark.fallen")).to_have_count(2)
    touch(page, "Try once more")
    solve(page, tasks[0])
    expect_stars(page.locator("#outcome"), 2)
    touch(page, "Next")
    page.reload()
    Finger(page).push("C3", "up", 1)
    touch(page, "Show me")
    expect(page.locator(".mark.arrow")).to_have_count(1)
    solve(page, tasks[1])
    expect_stars(page.locator("#outcome"), 1)


def on_the_ladder(page, rung):
    expect(page.locator("#rung")).to_contain_text(f"Step {rung} of")
    return puzzle(rung, page.evaluate("JSON.parse(localStorage.progress).puzzle"))


def test_the_ladder_follows_the_child_and_a_reload_keeps_the_puzzle(room):
    page = room.open("/rules", Role.ANYONE)
    page.context.add_init_script(SAME_SEEDS)
    page.goto(room.url("/ladder"))
    solve(page, on_the_ladder(page, 1))
    touch(page, "Next")
    second = on_the_ladder(page, 2)
    page.reload()
    expect(page.locator(".picker.drags")).to_be_visible()
    assert stones_on(page) == stones_of(second.game.board.rows)
    poor = next(turn for turn in second.game.position.legal_turns() if turn.gain == 0)
    Finger(page).play(turn_to_json(poor))
    touch(page, "Show me")
    solve(page, second)
    touch(page, "Next")
    expect(page.locator("#rung")).to_contain_text("Step 1 of")


def test_a_listed_players_stars_follow_them_to_another_device_and_past_a_restart(room):
    with room.club.changing():
        room.club.players.add(["Hanako", "Taro"])
    first = room.open("/learn")
    first.get_by_label("Who is learning?").select_option(label="Hanako")
    first.wait_for_function("() => localStorage.learner === '1'")
    first.locator("#stage-push").tap()
    for task in STAGES["push"].tasks:
        solve(first, task)
        touch(first, "Next")
    expect(first).to_have_url(re.compile("push-off"))
    assert "Hanako" not in first.evaluate("JSON.stringify(localStorage)")
    room.stop()
    room.start()
    second = room.open("/learn")
    for name, stars in (("Hanako", 3), ("Taro", 0), ("Hanako", 3), ("A guest", 0)):
        second.get_by_label("Who is learning?").select_option(label=name)
        expect_stars(second.locator(".tiles"), stars)


def test_a_child_who_loses_to_beginner_sees_their_best_move_and_may_play_again(room):
    own = []
    for pick in (max, min, min, min, min):
        own.append(pick(game_after(1, own).position.legal_turns(), key=lambda t: t.gain).move)
    moves = [turn_to_json(turn) for turn in game_after(1, own).turns[::2]]
    page = room.open("/start", Role.ANYONE, SMALL_PHONE)
    page.evaluate(
        "(it) => localStorage['lesson-game-guest'] = JSON.stringify(it)",
        {"seed": 1, "moves": moves},
    )
    page.get_by_role("link", name="Play on the screen").tap()
    touch(page, "Hint")
    expect(page.locator("#call")).to_contain_text("ringed")
    make(page, min(position_on(page, 11).legal_turns(), key=lambda turn: turn.gain))
    expect(page.locator("#best-move")).to_contain_text("Your best was move 1")
    expect_stars(page.locator("#call"), 2)
    touch(page, "Play again")
    expect_call(page, "Move 1: your turn")


def make(page, turn):
    Finger(page).play(turn_to_json(turn))
    if turn.scratch and len(turn.captured) < liftable_after(turn):
        touch(page, "Play this move")


def liftable_after(turn):
    return sum(len(group.stones) for group in turn.position.capturable_groups(turn.scratch))


def test_a_game_on_the_screen_takes_two_taps_and_asks_before_it_ends_another(room):
    room.players.show(*BOARDS[:3])
    page = room.open("/start")
    touch(page, "Play on the screen")
    # Sooner, a tap in the same place would count as the second half of a double tap.
    page.wait_for_timeout(500)
    touch(page, "A friend")
    expect(dialog(page).last).to_contain_text("A game is being played")
    assert len(room.players.game["moves"]) == 2
    touch(page, "Start a new game")
    expect_call(page, "Move 1: Black to play")
    assert room.players.match["by_hand"]


def test_the_menu_has_at_most_seven_entries(room):
    for path in ("/", "/learn"):
        page = room.open(path, Role.ORGANISER, locale="ja-JP")
        page.locator("#open-menu").tap()
        entries = page.locator("#menu :is(a, summary, label, div:not(.dialog-head) > button)")
        assert 5 <= entries.locator("visible=true").count() <= 7


def test_a_child_who_cannot_read_or_is_stuck_is_helped(room):
    page = room.open("/rules", Role.ANYONE)
    page.add_init_script(VOICES % json.dumps([ENGLISH]))
    page.clock.install()
    page.goto(room.url("/learn/scratch-capture"))
    task = STAGES["scratch-capture"].tasks[0]
    expect(page.locator("#sentence")).to_have_text(task.sentence)
    touch(page, "Read it to me")
    assert page.evaluate("heard") == [f"en: {task.sentence}"]
    expect(page.get_by_role("button", name="Show me")).to_have_count(0)
    page.clock.run_for(21_000)
    touch(page, "Show me")
    position = task.game.position
    make(page, position.play(position.play(parse_move(task.solutions[0])).scratch))
    expect(page.locator("#outcome")).to_contain_text("tap the green rings too")
