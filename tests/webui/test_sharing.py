"""The files that a game is shared as."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from referee.rules.board import Colour
from referee.rules.house_rules import Gaps, Rules
from referee.rules.opening import random_opening
from referee.rules.position import Position
from referee.tracking.game import Game
from storage.settings import View
from table.payloads.analysis import MoveReview, Reason, shown_next
from tests.table.players import BOARDS
from webui.sharing.drawing import drawable
from webui.sharing.files import shared_file
from webui.sharing.motion import motions, stones_of, unmoved
from webui.sharing.pictures import board_png

NAMES = {"black": "髙橋さくら", "white": "Heron"}


@pytest.fixture
def saved(players):
    players.say("names", names=NAMES)
    players.show(*BOARDS)
    players.say("finish")
    return players.table.archive.saved(1)


def picture(file):
    return Image.open(BytesIO(file))


def stones_in(image, left=0.0, top=0.0, cell=None):
    """Reads a drawn board back, by the shade a little below and right of each point."""
    grey, cell = image.convert("L"), cell or image.width / 10

    def mark(row, column):
        shade = grey.getpixel((cell * (left + column + 0.15), cell * (top + row + 0.15)))
        return "X" if shade < 60 else "O" if shade > 205 else "."

    return tuple("".join(mark(row, column) for column in range(1, 10)) for row in range(1, 10))


@pytest.mark.parametrize("gaps", Gaps)
def test_the_stones_of_any_move_start_as_the_board_before_and_end_as_the_board_after(gaps):
    position = Position(random_opening(7), 7, Rules(gaps=gaps))
    game = Game(position.rules, position.board, 7)
    for turn in position.legal_turns():
        step = shown_next(game, turn.move)
        moving = motions(step)
        still = unmoved(step, moving)
        assert still | {m.start: m.colour for m in moving} == stones_of(step.before)
        assert still | {m.end: m.colour for m in moving if not m.leaves} == stones_of(step.after)


def test_the_gif_shows_every_board_in_order_and_fits_a_chat(saved):
    file = shared_file(saved, "gif", "en", with_names=False)
    gif, rested = picture(file), []
    for frame in range(gif.n_frames):
        gif.seek(frame)
        if gif.info["duration"] >= 900:
            rested.append(stones_in(gif, 0.4, 1.7, 48))
    assert rested == [*BOARDS, BOARDS[-1]]
    assert gif.n_frames > 4 * len(BOARDS)
    assert len(file) < 3_000_000


def test_the_album_picture_faces_as_the_pages_do(saved):
    assert stones_in(picture(board_png(saved.game, View()))) == BOARDS[-1]
    mirrored = [row[::-1] for row in BOARDS[-1]]
    turned = tuple("".join(column[::-1]) for column in zip(*mirrored, strict=True))
    assert stones_in(picture(board_png(saved.game, View(turn=1, mirror=True)))) == turned


@pytest.mark.parametrize("form", ["html", "png"])
def test_a_file_is_the_same_whoever_played_unless_names_are_asked_for(players, saved, form):
    players.say("names", game=1, names={"black": "髙橋すみれ"})
    renamed = players.table.archive.saved(1)

    def differ(**options):
        return len({shared_file(each, form, "ja", **options) for each in (saved, renamed)}) == 2

    assert not differ(with_names=False)
    # With a font that lacked them, both names would be drawn as the same five boxes.
    assert differ(with_names=True)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("髙橋 さくら", "髙橋 さくら"),
        ("か\u3099く", "がく"),
        ("김민준", "김민준"),
        ("Zoë Nguyễn 🌸", "Zoë Nguyễn"),
        ("Šárka", "Sárka"),
        ("سارة", ""),
    ],
)
def test_no_letter_is_drawn_as_a_box(name, drawn):
    assert drawable(name) == drawn


def test_an_uncertain_result_is_shared_as_uncertain(saved):
    doubted = replace(saved, game=saved.game.marked({5}, uncertain=True))
    sure, unsure = (shared_file(g, "html", "en", with_names=False) for g in (saved, doubted))
    assert (b"(Uncertain)" in sure, b"(Uncertain)" in unsure) == (False, True)
    sure, unsure = (
        picture(shared_file(g, "png", "en", with_names=False)) for g in (saved, doubted)
    )
    winners_panel = (0, 0, sure.width, 160)
    assert ImageChops.difference(sure, unsure).crop(winners_panel).getbbox()


def test_the_page_stays_small_with_the_longest_review_and_the_longest_names(players, saved):
    players.say("names", game=1, names=dict.fromkeys(Colour, '"' * 40))
    steps = [shown_next(saved.game.until(t.number - 1), t.move) for t in saved.game.turns]
    reviews = []
    for index, step in enumerate(steps):
        line = steps[index : index + 3] if index < 6 else steps[index:]
        rest = (1, True, 0, False, None, None, line, line, Reason("reply", 5, 2))
        reviews.append(MoveReview(step, step, *rest))
    saved = players.table.archive.saved(1)
    page = shared_file(saved, "html", "ja", with_names=True, reviews=reviews)
    assert page.count(b"<section") == 14 + 2 * (6 * 3 + 21)
    assert page.count(b'<g class="best better">') == 12
    assert len(page) < 300_000
