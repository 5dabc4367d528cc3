"""Forgetting a calibration, with a camera that reads what the test says."""

from tests.table.players import BOARDS, changed, picture
from tests.vision.live.waiting import eventually

WRONG = {"E5": "X"}


def photograph(players, *boards):
    for rows in boards:
        players.watcher.rows = rows
        players.table.push_photo(picture())


def test_forgetting_withdraws_a_wrong_correction(players):
    photograph(players, *BOARDS[:3])
    players.say("correct", points=WRONG)
    assert players.match["seen"] == list(changed(BOARDS[2], **WRONG))
    players.say("forget-calibration")
    assert (players.match["seen"], players.match["foul"]) == (list(BOARDS[2]), None)
    assert players.table.camera_view()["board"] == list(BOARDS[2])
    photograph(players, BOARDS[3])
    assert (len(players.game["moves"]), players.match["foul"]) == (3, None)


def test_forgetting_can_be_undone_even_after_a_second_tap(players, home):
    photograph(players, BOARDS[0])
    players.say("correct", points={"E5": "."})
    assert eventually((home / "profile.json").exists)
    saved = (home / "profile.json").read_bytes()
    players.say("forget-calibration")
    players.say("forget-calibration")
    assert players.table.camera_view()["forgotten"]
    players.say("restore-calibration")
    players.say("restore-calibration")
    assert (home / "profile.json").read_bytes() == saved
    assert not players.table.camera_view()["forgotten"]
