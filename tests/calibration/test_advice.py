import cv2
import numpy as np
import pytest

from calibration.advice import Advice, advise
from tests.vision.scenes import EMPTY, OPENING, photo
from tools.grading.hardships import glaring
from vision.reader import Reader
from vision.render.camera import aim
from vision.render.photo import Studio


def from_camera(rows, **placing):
    studio = Studio(1, (640, 480))
    studio.camera = aim(4, (640, 480), **placing)
    return studio.shoot(rows)


SPOILERS = {
    Advice.TOO_LOW: lambda rows: from_camera(rows, cell=42, tilt=60),
    Advice.TOO_FAR: lambda rows: from_camera(rows, cell=15, tilt=10),
    Advice.TOO_DARK: lambda rows: photo(rows).image // 4,
    Advice.GLARE: lambda rows: glaring(photo(rows).image, np.array(photo(rows).corners), 39),
    Advice.OUT_OF_FOCUS: lambda rows: cv2.GaussianBlur(photo(rows).image, (0, 0), 3.2),
    Advice.NEAR_EDGE: lambda rows: photo(rows).image[: int(np.max(photo(rows).corners, 0)[1]) + 14],
}


@pytest.mark.parametrize("rows", [OPENING, EMPTY], ids=["opening", "empty"])
@pytest.mark.parametrize("advice", SPOILERS)
def test_each_fault_of_a_set_up_gets_its_own_advice(advice, rows):
    image = SPOILERS[advice](rows)
    assert advise(image, Reader().read(image)) == (advice,)
