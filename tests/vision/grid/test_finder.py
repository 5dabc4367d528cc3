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
