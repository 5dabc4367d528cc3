import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sgfmill import sgf

from referee.errors import FormatError
from referee.formats.notation import format_move, parse_move
from referee.formats.records import game_from_json, game_to_json
from referee.formats.sgf import game_to_sgf
from referee.rules.house_rules import Rules
from referee.rules.moves import Prisoners
from tests.referee.boards import (
    POSITION,
    Table,
    after,
    cases,
    follower_from_json,
    follower_to_json,
    marked,
)

PLAIN = cases("games.jsonl")[0]["game"]
RULES = Rules(komi=-1, gaps="keep", groups="one")


def eventful():
    """House rules, a start in mid-game, a ruling, a scratch-capture and a standing foul."""
    table = Table(rules=RULES).do("start_from", POSITION, 7, Prisoners(4, 5))
    table.see(marked(POSITION, "X", "E1"), ref=1).do("let_stand", Prisoners(0, 1))
    table.play("E5 up 1", "D3 right 1 x G3 H3")
    return table.see(marked(table.game.board, "O", "A8"), ref=2)


def through_text(data):
    return json.loads(json.dumps(data))


def test_an_exported_game_reads_back_whole():
    game = eventful().game
    assert game_from_json(through_text(game_to_json(game))) == game


def test_a_ruling_reads_back_from_its_notation():
    ruling = eventful().game.turn(7).move
    assert parse_move(format_move(ruling)) == ruling


def test_a_games_own_rules_prevail_over_those_given():
    assert game_from_json(PLAIN, Rules(komi=0)).score.black == 18
    assert game_from_json(game_to_json(game_from_json(PLAIN)), Rules(komi=0)).score.black == 15.5


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("moves", 0, "distance"), 4, "move 1: a push goes at most 3"),
        (("moves", 0, "distance"), True, '"distance" must be a whole number'),
        (("moves", 2, "from"), "I3", "move 3: 'I3' is not a point"),
        (("moves", 1, "prisoners", "white"), 9, 'move 2: "prisoners" is'),
        (("moves", 1, "player"), "black", 'move 2: "player" is'),
        (("moves", 0, "captured"), ["A1"], 'move 1: "captured" is'),
        (("score", "black"), 99, '"score" is'),
        (("winner",), "white", '"winner" is'),
        (("start", 3), "XO", '"start": a row is 9'),
        (("violations",), [{"number": 1, "reason": "rude"}], '"reason" must be one of'),
        (("rules", "komi"), 0.1, "multiple of 0.5"),
        (("format",), 2, "newer version"),
    ],
)
def test_a_record_that_does_not_add_up_is_refused(path, value, message):
    with pytest.raises(FormatError, match=message):
        game_from_json(changed(game_to_json(game_from_json(PLAIN)), path, value))


def changed(data, path, value):
    data = inner = through_text(data)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return data


def paths(data, path=()):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield (*path, key)
        yield from paths(data[key], (*path, key))


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=3,
)
RECORD, SAVED = game_to_json(eventful().game), follower_to_json(eventful().follower)


@given(st.sampled_from(list(paths(RECORD))), JUNK)
def test_a_damaged_record_is_refused_or_still_holds_together(path, junk):
    try:
        game = game_from_json(changed(RECORD, path, junk))
    except FormatError:
        return
    assert game_from_json(game_to_json(game)) == game


@given(st.sampled_from(list(paths(SAVED))), JUNK)
def test_a_damaged_saved_game_is_refused_or_can_be_played_on(path, junk):
    try:
        follower = follower_from_json(changed(SAVED, path, junk))
    except FormatError:
        return
    assert follower.phase
    assert follower.see(POSITION).follower.end_of_input().follower.seen


@given(st.text(" ABJXxupleftrignw0139-/.", max_size=20) | st.text(max_size=20))
def test_any_text_is_a_move_or_is_refused(text):
    try:
        move = parse_move(text)
    except FormatError:
        return
    assert parse_move(format_move(move)) == move


def test_a_restored_follower_stands_where_it_stood():
    table = eventful()
    restored = follower_from_json(through_text(follower_to_json(table.follower)))
    assert (restored.status, restored.put_back) == (table.status, table.put_back)
    assert restored.game.violations[-1].seen == 2
    assert restored.see(table.seen).entries == ()


def test_a_restored_follower_catches_up_with_the_board():
    restored = follower_from_json(follower_to_json(Table(7).play("A7 right 1").follower))
    caught_up = restored.see(after(POSITION, 7, "A7 right 3", "E5 down 1")).follower
    assert caught_up.game.prisoners == Prisoners(3, 0)


def test_sgf_shows_every_board_and_keeps_names_as_text():
    game, name = game_from_json(PLAIN), "<b>]\\'ねずみ"
    tree = sgf.Sgf_game.from_bytes(game_to_sgf(game, black=name, date="2020-09-30").encode())
    root = tree.get_root()
    assert (root.get("PB"), root.get("RE"), root.get("KM")) == (name, "B+4.5", 2.5)
    marks, boards = {}, []
    for node in tree.get_main_sequence():
        for mark, places in zip("XO.", node.get_setup_stones(), strict=True):
            marks.update(dict.fromkeys(places, mark))
        rows = ("".join(marks.get((8 - r, c), ".") for c in range(9)) for r in range(9))
        boards.append(tuple(rows))
    assert boards == [game.start.rows, *(turn.after.rows for turn in game.turns)]
    assert node.get("C").endswith("Score: Black 15.5, White 11")
