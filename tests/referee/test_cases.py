"""Moves and games from a separate implementation of the rules."""

import pytest

from referee.formats.records import game_from_json, game_to_json, verdict_to_json
from referee.judging.verdict import judge
from referee.rules.board import Board
from referee.rules.position import Position
from referee.tracking.follower import follow
from tests.referee.boards import cases

MOVES, GAMES = cases("moves.jsonl"), cases("games.jsonl")


def verdict(case):
    before, after = Board.from_rows(case["before"]), Board.from_rows(case["after"])
    return verdict_to_json(judge(Position(before, case["number"]), after))


def test_all_240_legal_moves_are_named_and_scored():
    legal = [case for case in MOVES if case["verdict"] == "legal"]
    assert len(legal) == 240
    for case in legal:
        assert verdict(case).get("move") in case["moves"], case
        turns = Position(Board.from_rows(case["before"]), case["number"]).legal_turns()
        assert len(list(turns)) == case["legal_moves"], case


def test_all_240_fouls_get_their_reason():
    fouls = [case for case in MOVES if case["verdict"] == "illegal"]
    assert len(fouls) == 240
    for case in fouls:
        found = verdict(case)
        assert found.get("reason") == case["reason"], case
        assert found["points"], case


@pytest.mark.parametrize("case", GAMES, ids=lambda case: "+".join(case["habits"]) or "plain")
def test_a_game_gets_its_true_record_with_no_needless_doubt(case):
    (game,) = follow(map(Board.from_rows, case["seen"]))
    truth = game_from_json(case["game"])
    # A corner stone can be pushed off in two directions, so the moves are compared by result.
    assert [(t.kind, t.after, t.prisoners, t.void) for t in game.turns] == [
        (t.kind, t.after, t.prisoners, t.void) for t in truth.turns
    ]
    record = game_to_json(game)
    for key in ("status", "start", "violations", "prisoners", "score", "winner"):
        assert record[key] == case["game"][key]
    assert not any(turn.uncertain and not (turn.unseen and turn.gain <= 0) for turn in game.turns)
