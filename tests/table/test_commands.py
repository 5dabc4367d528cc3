"""What the players can tell the table."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.rules.opening import random_opening
from table.camera.calibrator import Calibrator
from table.errors import Refused
from tests.table.players import BOARDS, MOVES, PLAIN, Players, changed, essence, picture
from tests.vision.live.waiting import eventually

NAMES = {"black": "<b>]\\'", "white": "白組"}
STONE_ADDED = changed(BOARDS[2], E5="X")


def refusal(players, command, **fields):
    """The code that the command is refused with. It must have changed nothing."""
    before = players.state
    with pytest.raises(Refused) as caught:
        players.say(command, **fields)
    assert players.state == before
    return caught.value.code


def test_of_two_tablets_looking_at_one_revision_only_the_first_is_obeyed(players):
    players.show(*BOARDS[:4])
    looked_at = players.state["revision"]
    players.say("take-back", number=3, revision=looked_at)
    assert refusal(players, "take-back", number=2, revision=looked_at) == "stale"
    assert len(players.game["moves"]) == 2


def test_a_move_makes_a_command_stale_but_a_passing_hand_does_not(players):
    players.show(*BOARDS[:2])
    looked_at = players.state["revision"]
    players.watcher.hand = True
    players.wait(1)
    players.watcher.hand = False
    players.show(changed(BOARDS[1], A1="?"))
    players.say("take-back", number=1, revision=looked_at)
    players.show(*BOARDS[:3])
    assert refusal(players, "take-back", number=1, revision=looked_at) == "stale"


def test_after_a_take_back_the_board_must_be_put_back_and_the_log_keeps_it(players):
    players.show(*BOARDS[:3])
    players.say("take-back", number=2)
    assert {"point": "A4", "is": ".", "should_be": "O"} in players.match["restore"]
    players.show(BOARDS[1])
    assert players.match["restore"] is None
    log = players.table.move(1, 1)["log"] + players.table.game(1)["log"]
    (withdrawn,) = [line for line in log if line["code"] == "move-withdrawn"]
    assert withdrawn["by_hand"]
    assert withdrawn["time"].endswith("Z")


def test_a_foul_that_is_let_stand_is_a_ruling_with_the_prisoners_that_were_set(players):
    players.show(*BOARDS[:3], STONE_ADDED)
    players.wait(4)
    players.say("let-stand", prisoners={"black": 0, "white": 2})
    ruling = players.game["moves"][-1]
    assert (ruling["kind"], ruling["prisoners"]) == ("ruling", {"black": 0, "white": 2})
    assert players.table.move(1, 3)["rule"] == "ruling"


def test_a_misread_is_corrected_blames_nobody_and_is_learned_from(players, monkeypatch):
    lessons = []
    monkeypatch.setattr(Calibrator, "learn", lambda _, *lesson: lessons.append(lesson))
    players.show(*BOARDS[:3], STONE_ADDED)
    players.wait(4)
    players.say("correct", points={"E5": "."})
    assert (players.match["foul"], players.game["violations"]) == (None, [])
    assert players.table.camera_view()["board"] == list(BOARDS[2])
    assert eventually(lambda: players.watcher.classifiers)
    assert [(reading.rows, points) for reading, points in lessons] == [(STONE_ADDED, {(4, 4): "."})]


def test_a_game_can_be_played_with_no_camera(players):
    players.say("new-game", mode="by-hand", board=BOARDS[0], names=NAMES)
    for move in MOVES:
        entry = {key: move[key] for key in ("from", "direction", "distance", "captured")}
        players.say("move", move=entry)
        assert players.match["restore"] is None
    assert essence(players.game) == essence(PLAIN["game"])
    assert players.table.move(1, 12)["photos"] == {"before": None, "after": None}


def test_a_game_with_no_camera_ignores_one_that_is_there(players):
    players.show(*BOARDS[:2])
    players.say("new-game", mode="by-hand")
    start = players.game["start"]
    players.show(BOARDS[2], BOARDS[0])
    players.wait(60)
    assert (players.game["start"], players.game["violations"]) == (start, [])
    assert players.match["by_hand"]
    assert players.watcher.expected is None


def test_once_a_game_with_no_camera_is_over_a_new_opening_starts_one_with_it(players):
    players.show(BOARDS[0])
    players.say("start-here", mode="by-hand", board=BOARDS[11], number=12)
    players.say("move", move=MOVES[11])
    players.say("finish")
    players.table.push_photo(picture())
    assert players.game["status"] == "finished"
    players.show(random_opening(1).rows)
    assert (players.game["moves"], players.match["by_hand"]) == ([], False)


def test_a_rematch_swaps_the_colours_and_keeps_the_house_rules(players):
    players.say("new-game", names=NAMES, rules={"komi": 4})
    players.show(*BOARDS)
    players.say("rematch")
    assert players.game is None
    players.show(BOARDS[0])
    assert players.match["names"] == {"black": NAMES["white"], "white": NAMES["black"]}
    assert players.match["rules"]["komi"] == 4
    assert players.table.game(1)["match"]["names"] == NAMES


def test_house_rules_cannot_change_under_a_game_that_has_begun(players):
    players.show(BOARDS[0])
    players.say("rules", rules={"komi": 0})
    players.show(BOARDS[1])
    players.say("rules", rules={"gaps": "keep"})
    assert players.match["rules"] == {"komi": 0, "gaps": "close", "groups": "any", "first": "black"}
    assert players.state["next"]["rules"] == {
        "komi": 0,
        "gaps": "keep",
        "groups": "any",
        "first": "black",
    }


def test_a_game_can_start_from_the_board_as_it_stands(players):
    players.show(BOARDS[4])
    carried = {side: sum(move["prisoners"][side] for move in MOVES[:4]) for side in NAMES}
    players.say("start-here", number=5, prisoners=carried)
    players.show(*BOARDS[5:])
    assert players.game["score"] == PLAIN["game"]["score"]
    dispute = players.table.move(1, 5)
    assert dispute["sum"]["before"] == carried
    assert None not in dispute["photos"].values()


def test_an_opening_that_nobody_played_from_is_not_listed(players):
    players.show(BOARDS[0])
    players.say("new-game")
    players.say("new-game", mode="by-hand")
    assert players.table.games()["total"] == 1


def test_a_past_game_can_be_corrected_while_the_next_goes_on(players):
    players.show(*BOARDS)
    players.say("new-game")
    players.show(*BOARDS[:2])
    revision = players.table.game(1)["revision"]
    players.say("take-back", game=1, number=12, revision=revision)
    assert refusal(players, "take-back", game=1, number=1, revision=revision) == "stale"
    players.say("names", game=1, names=NAMES)
    listed = players.table.games()["games"]
    assert [(game["moves"], game["status"]) for game in listed] == [
        (1, "unfinished"),
        (11, "unfinished"),
    ]
    assert listed[1]["names"] == NAMES
    assert None not in players.table.move(1, 11)["photos"].values()
    assert players.state["next"]["names"] == {"black": "", "white": ""}


@pytest.mark.parametrize(
    ("command", "fields", "code"),
    [
        ("dance", {}, "invalid"),
        ("confirm", {"number": 1, "revision": None}, "invalid"),
        ("confirm", {"number": True}, "invalid"),
        ("confirm", {"number": 9}, "not-now"),
        ("confirm", {"number": 1, "game": 10**30}, "not-found"),
        ("let-stand", {}, "not-now"),
        ("move", {"move": {"from": "A9", "direction": "right", "distance": 4}}, "illegal"),
        ("names", {"names": {"black": "x" * 41}}, "invalid"),
        ("names", {"names": {"black": "two\nlines"}}, "invalid"),
        ("names", {"names": {"black": "\ud800"}}, "invalid"),
        ("new-game", {"names": NAMES, "rules": {"komi": 0.3}}, "invalid"),
        ("new-game", {"mode": "by-post"}, "invalid"),
        ("start-here", {"number": 13, "names": NAMES}, "invalid"),
        ("correct", {"points": {"I5": "X"}}, "invalid"),
        ("view", {"turn": 4}, "invalid"),
        ("source", {"source": "film.mp4"}, "invalid"),
        ("source", {"source": "http://127.0.0.1:9/"}, "invalid"),
        ("corners", {"corners": [[0, 0], [1, 0], [1, 1], [0, float("nan")]]}, "invalid"),
        ("delete", {"game": 7}, "not-found"),
    ],
)
def test_a_command_that_cannot_be_obeyed_changes_nothing(players, command, fields, code):
    players.show(*BOARDS[:2])
    assert refusal(players, command, **fields) == code


WORDS = ["black", "white", "komi", "gaps", "from", "direction", "distance", "captured", "kind"]
WORDS += ["board", "prisoners", "ruling", "up", "A9", "E5", "X", ".", "by-hand", "keep"]
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 13)
    | st.integers()
    | st.floats()
    | st.sampled_from(WORDS)
    | st.sampled_from([list(BOARDS[0]), ["?" * 9] * 9, ["." * 9] * 9, MOVES[2]]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=6,
)
FIELDS = {
    "new-game": ["names", "rules", "mode", "board"],
    "rematch": ["mode"],
    "start-here": ["number", "prisoners", "board"],
    "names": ["names", "game"],
    "rules": ["rules"],
    "move": ["move"],
    "replace": ["number", "move"],
    "confirm": ["number"],
    "take-back": ["number", "game"],
    "let-stand": ["prisoners"],
    "answer": ["choice"],
    "finish": ["game"],
    "delete": ["game"],
    "view": ["turn", "mirror"],
}
COMMANDS = st.one_of(
    st.fixed_dictionaries({"type": st.just(name)}, optional=dict.fromkeys(keys, JUNK))
    for name, keys in FIELDS.items()
)


@settings(
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(st.lists(COMMANDS | JUNK, min_size=3, max_size=6))
def test_whatever_is_sent_the_stored_game_is_the_one_shown(bodies):
    players = Players(None)
    players.show(*BOARDS[:3])
    for body in bodies:
        if isinstance(body, dict):
            body = {**body, "revision": players.state["revision"]}
        before = players.state
        try:
            players.table.command(body)
        except Refused:
            assert players.state == before
        if players.game is not None:
            assert players.table.game(players.match["id"])["game"] == players.game
