import pytest
from playwright.sync_api import expect

from scratchgo.demo_game import MOVES
from table.roles import Role
from tests.table.players import CLEARED, after, changed, with_colours_swapped
from tests.webui.browser.room import (
    BOARDS,
    count_prisoners,
    dialog,
    expect_call,
    expect_marks,
    expect_score,
    from_menu,
    press,
)


def play(room, *boards):
    """Each board stands for long enough to be called a foul, if it were one."""
    for rows in boards:
        room.players.show(rows)
        room.players.wait(4)


def expect_words(page, text):
    expect(page.locator("#call")).to_contain_text(text)


def saved(room, *keys):
    game = room.table.game(1)
    return tuple({**game["game"], **game["listed"]}[key] for key in keys)


def test_white_goes_first_and_black_replies(room):
    page, boards = room.open(), list(map(with_colours_swapped, BOARDS))
    play(room, *boards[:2])
    expect_call(page, "Black goes first")
    play(room, boards[2])
    expect_call(page, "Move 3: White to play")
    expect_words(page, "White went first, and so gives the komi.")
    expect(page.locator("#card-white .sum")).to_have_text("3 prisoners")
    expect(page.locator("#card-black .sum")).to_contain_text("+ 2.5 head start")
    expect(page.locator("#card-white .marker .number").first).to_have_text("1")
    play(room, *boards[3:])
    expect_call(page, "Black wins by 1.5")
    assert saved(room, "winner", "uncertain", "violations") == ("black", False, [])


def test_a_nudged_stone_costs_no_turn(room):
    page, board = room.open(), changed(BOARDS[3], A6=".", B6="X")
    play(room, *BOARDS[:4], board)
    expect_words(page, "A stone was knocked. It stays where it is, and no turn is used.")
    expect_call(page, "Move 4: White to play")
    expect_marks(page, "change", ["A6", "B6"])
    for number in range(4, 13):
        play(room, board := after(board, number, MOVES[number - 1]))
    expect_call(page, "White wins by 1.5")
    assert saved(room, "moves", "uncertain", "violations") == (12, False, [])


def test_three_missed_moves_are_worked_out(room):
    page = room.open()
    play(room, *BOARDS[:4])
    room.players.watcher.hand = True
    for _ in range(10):
        room.players.wait(1)
    expect(page.locator(".alarm")).to_contain_text("Wait before you move.")
    room.players.watcher.hand = False
    play(room, BOARDS[6])
    expect_call(page, "Move 7: Black to play")
    expect_words(page, "Some moves were not seen, and were worked out from the board.")
    play(room, *BOARDS[7:])
    expect_call(page, "White wins by 1.5")
    assert saved(room, "moves", "winner", "uncertain") == (12, "white", False)


def test_a_cleared_board_stops_the_game_and_the_next_opening_is_checked(room):
    page = room.open()
    play(room, *BOARDS[:12], CLEARED)
    expect_call(page, "The game was stopped")
    expect(page.locator(".card.winner")).to_have_count(0)
    assert saved(room, "state", "moves", "winner", "violations") == ("stopped", 11, None, [])
    play(room, changed(BOARDS[0], C3="."))
    expect_words(page, "Put a stone on the ringed point.")
    expect_marks(page, "change", ["C3"])
    play(room, changed(BOARDS[0], A9="X"))
    expect_words(page, "Swap the ringed black stone for a white one.")
    play(room, BOARDS[0])
    expect_call(page, "Move 1: Black to play")


def test_the_players_say_whose_turn_it_is_and_which_move_is_next(room):
    page = room.open()
    play(room, *BOARDS[:2], BOARDS[6])
    expect_call(page, "Whose turn is it?")
    press(page.locator(".question"), "Black")
    press(page, "Move 7")
    expect_call(page, "Move 7: Black to play")
    expect_score(page, 5.5, 8)


def test_the_question_can_be_answered_on_the_photo_page(room):
    page = room.open("/photo", Role.CAMERA)
    play(room, *BOARDS[:2], BOARDS[6])
    press(page.locator(".question"), "Black")
    press(page, "Move 7")
    expect(page.locator("#game h2")).to_have_text("Move 7: Black to play")


def test_start_from_this_board_is_filled_in_and_keeps_the_game(room):
    page = room.open()
    play(room, *BOARDS[:2], BOARDS[6])
    from_menu(page, "Start from this board")
    expect(dialog(page).get_by_label("Number of the next move")).to_have_value("7")
    expect(dialog(page).get_by_label("Prisoners for White")).to_have_value("8")
    press(dialog(page), "Go on")
    expect_call(page, "Move 7: Black to play")
    assert saved(room, "state", "moves", "uncertain") == ("in-play", 6, False)


@pytest.mark.parametrize("path", ["/", "/games/1"])
def test_once_the_board_is_cleared_the_players_count_decides(room, path):
    play(room, *BOARDS[:2], BOARDS[6], *BOARDS[11:], CLEARED)
    page = room.open(path)
    press(page, "We have played all 12 moves")
    count_prisoners(page, black=20, white=16)
    expect(page.get_by_role("heading", name="Black wins by 1.5")).to_be_visible()
    assert saved(room, "moves", "winner", "uncertain") == (12, "black", False)


def test_a_count_of_more_stones_than_are_gone_is_asked_for_again(room):
    page = room.open()
    play(room, *BOARDS[:2], BOARDS[6], *BOARDS[11:])
    press(page, "We have played all 12 moves")
    count_prisoners(page, black=25, white=16)
    expect(page.get_by_text("That is more stones than have left the board.")).to_be_visible()
    count_prisoners(page, black=17, white=16)
    expect(page.locator(".question")).to_have_count(0)
    assert saved(room, "winner", "uncertain") == ("white", False)


def test_a_guessed_result_is_asked_about_and_a_further_move_is_refused(room):
    page = room.open()
    play(room, *BOARDS[:2], *BOARDS[6:])
    expect(page.locator("#card-white .flag")).to_have_text("Uncertain")
    press(page, "We have played all 12 moves")
    # Move 7 only took stones off, so it may have been the lift of a move that nobody saw.
    count_prisoners(page, black=17, white=16)
    expect_call(page, "White wins by 1.5")
    play(room, after(BOARDS[12], 11, "J6 up 1"))
    expect_words(page, "The game is over, so that move does not count.")
    expect_call(page, "White wins by 1.5")
    assert saved(room, "moves", "winner", "uncertain") == (12, "white", False)


def test_a_player_resigns_and_changes_their_mind(room):
    page = room.open()
    play(room, *BOARDS[:7])
    from_menu(page, "Resign or stop")
    dialog(page).get_by_label("White resigns").check()
    press(dialog(page), "End the game")
    expect_call(page, "Black wins, as White resigned")
    press(page, "Go on with this game")
    expect_call(page, "Move 7: Black to play")
