import re

import pytest

from tests.webui.pages.sentences import WEBUI, sentences_by_file, sentences_of_page
from webui.pages.catalogues import EASY_JAPANESE, FOLDER, first_form, read_file, script_messages

ANNOTATED = re.compile("\ufff9[^\ufffa]+\ufffa[^\ufffb]+\ufffb")
HARD = re.compile("[一-龯々{}]")
"""A kanji, or what is left of a reading that was typed wrongly."""


def sentences_in(pattern):
    return {first_form(m.id) for path in FOLDER.glob(pattern) for m in read_file(path) if m.id}


def lacking_furigana(sentences):
    easy = script_messages(EASY_JAPANESE)
    return {sentence for sentence in sentences if HARD.search(ANNOTATED.sub("", easy[sentence]))}


def test_every_kanji_of_an_easy_form_has_its_reading():
    assert lacking_furigana(sentences_in(f"{EASY_JAPANESE}/*.po")) == set()


@pytest.mark.parametrize(
    ("page", "sample"),
    [
        ("rules", "Our rulings"),
        ("start", "Play on the screen"),
        ("real-board", "Get a camera"),
        ("learn", "Play Beginner"),
        ("lesson", "Drag the black stone to the star."),
        ("first-game", "You win!"),
        ("ladder", "Puzzle ladder"),
        ("scoreboard", "Winner"),
        ("camera", "Show the score"),
        ("games", "No games yet"),
        ("game", "The starting position"),
        ("dispute", "The sum"),
        ("review", "Every move"),
        ("practice", "You solved it!"),
        ("explore", "Ask the computer"),
        ("puzzles", "A new puzzle"),
        ("error", "Something went wrong"),
        ("key-needed", "Scan a QR code first"),
    ],
)
def test_every_sentence_that_children_read_has_its_easy_form(page, sample):
    # The scoreboard speaks the first, and sends no command that is refused with the second.
    unshown = sentences_in("ja/spoken.po") | sentences_by_file()[WEBUI / "static/js/club/errors.js"]
    assert sample in sentences_of_page(page)
    assert lacking_furigana(sentences_of_page(page) - unshown) == set()


@pytest.mark.parametrize("path", ["/", "/rules"])
def test_the_switch_is_remembered_and_is_offered_in_japanese_alone(device, path):
    client = device()
    assert '"offers_easy": false' in client.get(path).text
    assert not ANNOTATED.search(client.get(f"{path}?lang=ja").text)
    client.get(f"{path}?easy=on")
    assert ANNOTATED.search(client.get(path).text)
    assert not ANNOTATED.search(client.get("/club").text)
    assert not ANNOTATED.search(client.get(f"{path}?lang=en").text)
    client.get(f"{path}?lang=ja&easy=off")
    assert not ANNOTATED.search(client.get(path).text)
