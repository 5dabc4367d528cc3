"""A phone that films, keeps the score and takes answers, with the real vision."""

import json
from base64 import b64encode
from urllib.parse import urlsplit

from playwright.sync_api import expect

from table.roles import Role
from tests.table.players import after
from tests.webui.browser.layout import layout_faults
from tests.webui.browser.room import BOARDS, expect_call, expect_score
from tests.webui.browser.test_speech import ENGLISH, IPAD, VOICES
from tools.browser import SMALL_PHONE
from vision.files.photos import encode_jpeg
from vision.render.photo import render_photo

# A camera that sees whichever picture the test gave it last. The noise shows that it is live.
CAMERA = """
const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
const [pen, picture] = [canvas.getContext("2d"), new Image()];
window.see = (address) => { picture.src = address; };
setInterval(() => {
  pen.drawImage(picture, 0, 0);
  pen.fillStyle = `hsl(${Math.random() * 360} 50% 50%)`;
  pen.fillRect(0, 0, 8, 8);
}, 100);
if (isSecureContext) navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
"""


def prop_up_a_phone(room, link):
    phone = room.open("/rules", Role.ANYONE, SMALL_PHONE)
    phone.add_init_script(f"Object.defineProperty(navigator, 'userAgent', {{value: '{IPAD}'}})")
    phone.add_init_script(CAMERA + VOICES % json.dumps([ENGLISH]))
    phone.goto(room.url("{0.path}?{0.query}".format(urlsplit(link))))
    phone.get_by_role("link", name="Continue to the camera").tap()
    expect(phone.locator(".own-camera.large")).to_be_visible()
    return phone


def see(phone, rows):
    photo = b64encode(encode_jpeg(render_photo(rows, size=(640, 480)).image)).decode()
    phone.evaluate("(address) => see(address)", f"data:image/jpeg;base64,{photo}")


def codes(room):
    return room.open("/rules").evaluate("fetch('/api/pairing').then((reply) => reply.json())")


def ask_what_was_played(room, phone):
    see(phone, BOARDS[6])
    expect(phone.locator(".own-camera.small")).to_be_attached()
    expect(phone.locator("#call")).to_have_attribute("data-name", "opening")
    revision = room.table.snapshot().revision
    held = {"black": 8, "white": 8}
    room.table.command({"type": "start-here", "revision": revision, "number": 7, "prisoners": held})
    expect_call(phone, "Move 7: Black to play")
    see(phone, after(after(BOARDS[6], 7, "J2 up 2"), 8, "J7 up 1"))
    expect(phone.locator("#call")).to_have_attribute("data-name", "question")


def test_one_phone_shows_and_speaks_the_score(real_room):
    phone = prop_up_a_phone(real_room, codes(real_room)["one_phone"]["url"])
    see(phone, BOARDS[0])
    expect_call(phone, "Move 1: Black to play")
    see(phone, BOARDS[1])
    expect_score(phone, 0.5, 0)
    spoken = "en: Black takes 3 stones. Black has 3, and White has 2.5. White is next."
    assert spoken in phone.evaluate("heard")
    for part in ("#stage .board", "#call", "video"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
    assert layout_faults(phone) == []

    phone.get_by_role("button", name="Check the camera").tap()
    expect(phone.locator("#status")).to_be_visible()
    phone.get_by_role("button", name="Show the score").tap()
    expect(phone.locator("#score-black")).to_be_visible()


def test_it_takes_the_answer_to_a_question(real_room):
    phone = prop_up_a_phone(real_room, codes(real_room)["one_phone"]["url"])
    ask_what_was_played(real_room, phone)
    phone.get_by_role("button", name="That is what we hold").tap()
    expect_call(phone, "Move 9: Black to play")


def test_with_the_cameras_key_it_is_silent_and_takes_the_answer_too(real_room):
    phone = prop_up_a_phone(real_room, codes(real_room)["devices"]["camera"]["url"])
    ask_what_was_played(real_room, phone)
    phone.get_by_role("button", name="That is what we hold").tap()
    expect_call(phone, "Move 9: Black to play")
    assert phone.evaluate("heard") == []
