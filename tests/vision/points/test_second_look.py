from tests.vision.points.test_close_ups import kinds_in, looked_at
from tests.vision.scenes import LATE
from vision.model import shipped_model
from vision.net import Layer, Net
from vision.points.second_look import with_second_look


def test_a_plain_board_gets_no_second_look():
    _, view = looked_at(LATE)
    assert with_second_look(Net(shipped_model().net), view) is view


def test_the_second_look_answers_for_the_same_points_as_the_first():
    _, view = looked_at(LATE)
    view.at_stones[:, Layer.IS_BARE :] = 0.25
    answers = with_second_look(Net(shipped_model().net), view).answers
    assert answers.argmax(axis=1).tolist() == kinds_in(LATE)
