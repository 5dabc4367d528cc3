"""Files written by the first release. Every later one must open them: never write them afresh."""

import shutil
from pathlib import Path

import pytest

from calibration.profile import load_profile
from table.export import read_export
from table.settings import Settings, View, load_settings
from tests.table.players import BOARDS
from tests.vision.scenes import LATE, coloured
from vision.files.photos import decode_photo
from vision.reader import Reader

FILES = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def players(sit_down, folder):
    shutil.copytree(FILES, folder.path)
    return sit_down()


def test_the_games_are_listed_and_their_moves_give_the_same_scores(players):
    listed = players.table.games()["games"]
    assert [(game["id"], game["moves"], game["score"], game["winner"]) for game in listed] == [
        (3, 3, {"black": 0.5, "white": 2}, None),
        (2, 1, {"black": 0, "white": 5}, None),
        (1, 12, {"black": 8.5, "white": 12}, "white"),
    ]
    for game in listed:
        assert players.table.game(game["id"])["game"]["score"] == game["score"]
    assert players.state["trouble"] == []


def test_a_finished_game_keeps_its_names_foul_log_and_photos(players):
    past = players.table.game(1)
    assert past["match"]["names"] == {"black": "Team <b>]\\'", "white": "白組"}
    assert past["game"]["violations"] == [{"number": 3, "reason": "too-far"}]
    dispute = players.table.move(1, 3)
    assert [line["code"] for line in dispute["log"]] == ["move", "foul", "move-confirmed"]
    assert decode_photo(players.table.photo(1, dispute["photos"]["after"])).shape == (560, 560, 3)


def test_a_game_started_part_way_keeps_its_house_rules(players):
    match = players.table.game(2)["match"]
    assert match["rules"] == {"komi": 4, "gaps": "keep", "groups": "one"}
    assert (match["first_number"], match["by_hand"]) == (5, True)


def test_the_unfinished_game_is_resumed_and_can_be_played_on(players):
    assert [move["kind"] for move in players.game["moves"]] == ["scratch", "scratch", "ruling"]
    players.say("take-back", number=3)
    players.show(*BOARDS[2:5])
    assert len(players.table.game(3)["game"]["moves"]) == 4


def test_the_exported_game_reads_back(players):
    exported = read_export((FILES / "game.json").read_text())
    assert exported == [players.table.game(1)["game"]]


def test_the_settings_are_read():
    assert load_settings(FILES / "settings.json") == Settings("phone", View(turn=1, mirror=True))


def test_the_profile_still_reads_the_set_that_it_was_made_from():
    profile = load_profile(FILES / "profile.json")
    assert Reader().read(coloured(LATE)).rows != LATE
    assert Reader(profile.classifier).read(coloured(LATE)).rows == LATE
