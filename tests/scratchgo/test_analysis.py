"""`analyse` and `review`."""

import json
from contextlib import nullcontext

import pytest

from referee.formats.records import game_to_json
from referee.rules.board import Board
from referee.rules.house_rules import STANDARD
from referee.tracking.follower import follow
from referee.tracking.game import Game
from scratchgo.demo_game import demo_boards
from tests.engine.positions import ENDGAMES

BOARDS = demo_boards()
SWAP = str.maketrans("XO", "OX")


@pytest.fixture(autouse=True)
def _one_worker(engine, monkeypatch):
    for command in ("analyse", "review"):
        monkeypatch.setattr(f"scratchgo.commands.{command}.Engine", lambda: nullcontext(engine))


def test_analyse_answers_for_each_board(scratchgo, diagrams):
    cases = ENDGAMES[24:27]
    file = diagrams("boards.txt", *(position.board.rows for position, _ in cases))
    found = scratchgo("analyse", file, "--move", 10, "--seconds", 600, "--json").objects
    assert [(each["value"], each["exact"], each["depth"]) for each in found] == [
        (value, True, 3) for _, value in cases
    ]
    after = diagrams("after.txt", found[0]["after"])
    before = diagrams("before.txt", cases[0][0].board.rows)
    assert (
        scratchgo("judge", before, after, "--move", 10, "--json").objects[0]["verdict"] == "legal"
    )


def test_analyse_follows_the_house_rule_of_who_starts(scratchgo, diagrams):
    position, value = ENDGAMES[24]
    file = diagrams("board.txt", [row.translate(SWAP) for row in position.board.rows])
    said = scratchgo("analyse", file, "--move", 10, "--seconds", 600, "--first", "white").out
    assert f"Exact: with best play Black gains {value:+}" in said


def test_analyse_reads_a_photo_and_says_that_an_early_value_is_not_exact(scratchgo, photos):
    (found,) = scratchgo("analyse", photos[0], "--move", 1, "--seconds", 0.2, "--json").objects
    assert (found["best"]["player"], found["exact"]) == ("black", False)


def test_a_player_with_no_stone_has_no_best_move(scratchgo, diagrams):
    rows = ["O........", *["........."] * 8]
    (found,) = scratchgo("analyse", diagrams("a.txt", rows), "--move", 3, "--json").objects
    assert (found["best"], found["after"], found["value"], found["exact"]) == (None, rows, 0, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("analyse", "doubt.txt", "--move", 1), "doubt.txt: the board has points in doubt: A9"),
        (("analyse", "doubt.txt", "--move", 1, "--seconds", "nan"), "--seconds nan"),
        (("analyse", "doubt.txt", "--move", 1, "--seconds", 0), "--seconds 0"),
        (("analyse", "missing.txt", "--move", 1), "missing.txt"),
        (("review", "missing.txt"), "missing.txt"),
    ],
)
def test_bad_input_is_named(scratchgo, diagrams, arguments, cause):
    diagrams("doubt.txt", ["?" + BOARDS[0][0][1:], *BOARDS[0][1:]])
    outcome = scratchgo(*arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


def test_review_says_what_each_move_gave_away(scratchgo, tmp_path):
    (whole,) = follow(map(Board.from_rows, BOARDS))
    ending = Game(STANDARD, whole.turn(8).before, 8, whole.until(7).prisoners, whole.turns[7:])
    (tmp_path / "game.json").write_text(json.dumps(game_to_json(ending)))
    (found,) = scratchgo("review", "game.json", "--json").objects
    assert found["game"] == game_to_json(ending)
    assert [(move["number"], move["exact"]) for move in found["moves"]] == [
        (number, True) for number in range(8, 13)
    ]
    assert [move["lost"] for move in found["moves"]] == [3, 2, 3, 1, 1]
    text = scratchgo("review", "game.json").out
    lines = text.split("Black's costliest, move 9. Gave away 2.\n")[1].split("\n\n")[0].splitlines()
    numbers = ["9.", "10.", "11.", "12."]
    assert [line.split()[0] for line in lines] == ["The", *numbers, "The", *numbers]
