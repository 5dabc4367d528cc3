from dataclasses import replace

import numpy as np

from tests.vision.scenes import OPENING, photo
from vision.grid import finder
from vision.reader import Reader


def test_a_search_ends_though_every_guess_leads_to_a_board_elsewhere(monkeypatch):
    guesses = []

    def examine(_findings, guess, names_size):
        guesses.append(guess)
        assert len(guesses) < 20
        return True

    monkeypatch.setattr(finder._Findings, "_examine", examine)
    assert finder.search(Reader().points.net, photo(OPENING, 1, (320, 240)).image, 9).boards == ()
    assert guesses


def test_a_fit_with_lines_between_those_of_one_as_good_is_no_board():
    net, image = Reader().points.net, photo(OPENING).image
    (true,) = finder.search(net, image, 9).boards
    halved = replace(true, grid=true.grid @ np.array([[0.5, 0, 2], [0, 1, 0], [0, 0, 1]]))
    for views, is_board in ([halved], True), ([halved, true], False):
        findings = finder._Findings(net, image, 9, None)
        assert all(map(findings._consider, views))
        assert (halved in findings.result().boards) is is_board
