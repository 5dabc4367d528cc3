import pytest

PUSH = {"from": "C5", "direction": "right", "captured": []}


@pytest.mark.parametrize(("distance", "solved"), [(1, False), (2, True), (3, False)])
def test_a_try_is_judged_and_shown_with_no_key_and_no_engine(device, distance, solved):
    answer = device().post("/api/lessons/push/1", json={**PUSH, "distance": distance}).json
    assert (answer["solved"], answer["step"]["move"]["distance"]) == (solved, distance)


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("lessons/push/1", {**PUSH, "distance": 4}, 422),
        ("lessons/push/1", {"kind": "ruling", "board": ["X" * 9] * 9}, 422),
        ("lessons/push/1", [], 400),
        ("lessons/push/0", {}, 404),
        ("lessons/dance/1", {}, 404),
        ("lessons/game", {"seed": 1, "moves": [{**PUSH, "distance": 4}]}, 422),
        ("lessons/game", {"seed": 1, "moves": [{"kind": "ruling", "board": ["X" * 9] * 9}]}, 422),
        ("lessons/game", {"seed": 1, "moves": [{**PUSH, "distance": 1}] * 7}, 400),
        ("lessons/game", {"seed": -1, "moves": []}, 400),
        ("ladder/99/1", {}, 404),
    ],
)
def test_a_try_that_is_no_move_is_refused(device, path, body, status):
    assert device().post(f"/api/{path}", json=body).status_code == status


def test_a_stranger_plays_beginner_to_the_end_and_the_table_knows_nothing_of_it(device, table):
    stranger, own = device(), {"seed": 5, "moves": []}
    steps = []
    while (played := stranger.post("/api/lessons/game", json=own).json)["turn"]:
        assert played["steps"][: len(steps)] == steps
        steps = played["steps"]
        own["moves"].append(played["hint"]["move"])
    assert (len(own["moves"]), len(played["steps"]), played["game"]["winner"]) == (6, 12, "black")
    assert (table.snapshot().state.game, table.store.count()) == (None, 0)
