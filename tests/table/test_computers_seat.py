"""When the computer sits down and gets up, and what may be done on its behalf."""

import time

import pytest

from engine.client import Engine
from table.errors import Refused
from table.next_game import SITTING_SECONDS
from table.table import Table
from tests.table.players import BOARDS, CLEARED, MOVES
from tests.table.test_computer import eventually

WHITE = {"computer": {"colour": "white", "level": 1}}
BLACK = {"computer": {"colour": "black", "level": 1}}


def computer_in(names):
    return (names.get("terms") or {}).get("computer")


def lose_to_the_computer(players, **setup):
    players.say("new-game", names={"black": "Sakura"}, terms=WHITE, **setup)
    players.show(*BOARDS[:2])
    if setup:
        players.say("move", move=MOVES[0])
    players.say("resign", player="black")


def test_the_computer_stays_for_the_next_opening_of_the_same_sitting(players):
    lose_to_the_computer(players)
    players.show(CLEARED, BOARDS[0])
    assert (players.match["id"], computer_in(players.match["names"])) == (2, WHITE["computer"])


def test_after_a_restart_an_opening_starts_a_game_between_two_people(players, sit_down):
    lose_to_the_computer(players)
    players.table.close()
    players = sit_down()
    players.show(CLEARED, BOARDS[0])
    assert (players.match["id"], computer_in(players.match["names"])) == (2, None)
    assert computer_in(players.table.game(1)["match"]["names"])


@pytest.mark.parametrize("left_out", [(), (CLEARED, BOARDS[0])], ids=["cleared", "laid out"])
def test_so_it_does_on_a_laptop_that_slept_for_a_week(players, monkeypatch, left_out):
    lose_to_the_computer(players)
    players.show(*left_out)
    next_week = time.time() + 7 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: next_week)
    players.show(*(left_out[-1:] or (CLEARED,)), *BOARDS[:2])
    assert (len(players.game["moves"]), computer_in(players.match["names"])) == (1, None)


def test_a_game_that_has_begun_keeps_its_computer_however_long_it_waits(players, monkeypatch):
    players.say("new-game", terms=WHITE)
    players.show(*BOARDS[:2])
    later = time.time() + 2 * SITTING_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    players.wait(1)
    assert computer_in(players.match["names"]) == WHITE["computer"]


def test_a_computer_played_on_the_screen_does_not_join_a_game_on_the_real_board(players):
    lose_to_the_computer(players, mode="by-hand", board=BOARDS[0])
    players.show(CLEARED, BOARDS[0])
    assert (players.match["by_hand"], computer_in(players.match["names"])) == (False, None)


@pytest.mark.parametrize(
    ("hours_later", "rows", "state"),
    [(0, BOARDS[0], "in-play"), (2, BOARDS[3], "in-play"), (2, BOARDS[0], "stopped")],
)
def test_a_real_opening_stops_a_game_on_the_screen_only_if_that_was_left_long_ago(
    sit_down, monkeypatch, hours_later, rows, state
):
    players = sit_down()
    players.say("new-game", mode="by-hand", board=BOARDS[0], terms=WHITE)
    players.say("move", move=MOVES[0])
    players.table.close()
    later = time.time() + hours_later * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    players = sit_down()
    players.show(CLEARED, rows, BOARDS[1])
    assert players.table.store.game(1).state == state
    assert len(players.game["moves"]) == 1
    is_on_screen = state == "in-play"
    assert players.match["by_hand"] == bool(computer_in(players.match["names"])) == is_on_screen


def test_the_computer_does_not_resign(players):
    players.say("new-game", terms=WHITE)
    players.show(*BOARDS[:2])
    with pytest.raises(Refused, match="does not resign"):
        players.say("resign", player="white")


def test_a_name_for_the_computer_is_refused_rather_than_dropped(players):
    with pytest.raises(Refused, match="computer has no name"):
        players.say("new-game", terms=WHITE, names={"black": "Sakura", "white": "Ken"})
    lose_to_the_computer(players)
    with pytest.raises(Refused, match="computer has no name"):
        players.say("names", names={"white": "Ken"})
    assert "PB[Sakura]PW[Computer (Beginner)]" in players.table.export(1, "sgf")


@pytest.mark.parametrize(
    ("edit", "black", "white"),
    [
        ({"names": {"black": "Kenta"}}, "Mum", "Kenta"),
        ({"names": {"black": "Kenta"}, "game": 1}, "Mum", "Kenta"),
        ({"names": {"black": "Mum", "white": "Kenta"}}, "Mum", "Kenta"),
        ({"names": {"black": "Kenta", "white": "Mother"}}, "Mother", "Kenta"),
    ],
)
def test_a_return_game_swaps_colours_once_whatever_was_edited(players, edit, black, white):
    players.say("names", names={"black": "Ken", "white": "Mum"})
    players.show(*BOARDS)
    players.say("finish")
    players.say("names", **edit)
    players.say("rematch", board=BOARDS[0])
    assert (players.match["names"]["black"], players.match["names"]["white"]) == (black, white)


def test_a_return_game_brings_back_a_computer_that_had_got_up(players, monkeypatch):
    lose_to_the_computer(players)
    later = time.time() + 2 * SITTING_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    players.wait(1)
    players.say("rematch", board=BOARDS[0])
    assert computer_in(players.match["names"]) == BLACK["computer"]


def test_taking_back_the_computers_move_gives_the_turn_back_to_the_person(with_engine, players):
    players.say("new-game", mode="by-hand", board=BOARDS[0], terms=WHITE)
    players.say("move", move=MOVES[0])
    eventually(lambda: len(players.game["moves"]) == 2)
    players.say("take-back", number=2)
    assert (players.game["moves"], players.state["advice"]["thinking"]) == ([], False)


def test_the_computers_opening_move_cannot_be_taken_back(with_engine, players):
    players.say("new-game", mode="by-hand", terms=BLACK)
    eventually(lambda: players.game["moves"])
    with pytest.raises(Refused, match="no move of yours"):
        players.say("take-back", number=1)


def test_before_the_engine_is_ready_easy_moves_and_strong_says_so(monkeypatch, sit_down):
    with Engine() as engine:
        # The worker never gets as far as answering.
        monkeypatch.setattr(engine, "_serve", lambda: None)
        monkeypatch.setattr(
            "tests.table.players.Table", lambda *a, **k: Table(*a, **k, engine=engine)
        )
        players = sit_down()
        for level, is_waiting in ((2, False), (3, True)):
            players.say("new-game", terms={"computer": {"colour": "black", "level": level}})
            players.show(CLEARED, BOARDS[0])
            eventually(lambda: any(map(players.state["advice"].get, ("move", "getting_ready"))))
            advice = players.state["advice"]
            assert (advice["move"] is None, advice["getting_ready"]) == (is_waiting, is_waiting)
