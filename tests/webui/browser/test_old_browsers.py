"""Every browser test runs without what Safari 15.4 lacks: see `old_safari.js`."""

import pytest
from playwright.sync_api import expect

from tests.webui.browser.room import BOARDS, expect_call, expect_score, press
from tools.browser import PHONE

HEAR_MEDIA = """
window.media = new Set();
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  window.media.add(this);
  return play.call(this);
};
"""
LOOPING = "() => [...window.media].filter(m => m.loop && !m.paused && m.duration > 0).length"

ON_ITS_WAY = """() => {
    const animations = document.getAnimations().filter(a => a.effect.target.matches(".stone"));
    const leaving = animations.find(a => a.effect.getKeyframes().at(-1).opacity === "0");
    if (!leaving) return null;
    const middle = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    };
    const stoneAt = (time) => {
        for (const animation of animations) {
            animation.pause();
            animation.currentTime = time;
        }
        return middle(leaving.effect.target);
    };
    const { delay, endTime } = leaving.effect.getComputedTiming();
    const board = document.querySelector("#stage .board").getBoundingClientRect();
    const bowl = middle(document.querySelector("[data-bowl=black]"));
    const end = stoneAt(endTime - 1);
    return {
        pointsFromRim: (10 * (stoneAt(delay + 1)[0] - board.x)) / board.width,
        fromBowl: Math.hypot(end[0] - bowl[0], end[1] - bowl[1]),
    };
}"""


def reopen(page, script):
    page.add_init_script(script)
    page.reload()


def test_ios_15_follows_a_game_and_sees_a_stone_fall_from_the_rim_into_its_bowl(room):
    room.players.show(BOARDS[0])
    page = room.open(animated=True)
    assert page.evaluate("() => [AbortSignal.timeout, [].with]") == [None, None]
    expect_call(page, "Move 1: Black to play")
    page.evaluate(
        "() => { Animation.prototype.__defineGetter__('finished', () => new Promise(() => {})); }"
    )
    room.players.show(BOARDS[1])
    expect_score(page, 0.5, 0)
    way = page.evaluate(ON_ITS_WAY)
    assert way["pointsFromRim"] == pytest.approx(0.23, abs=0.05)
    assert way["fromBowl"] == pytest.approx(0, abs=5)


@pytest.mark.parametrize(
    ("locale", "words"), [("en-GB", "This browser is too old"), ("ja-JP", "ブラウザが古いため")]
)
def test_an_older_browser_is_told_so_and_nothing_else(room, locale, words):
    page = room.open(screen=PHONE, locale=locale)
    notice = page.locator("#old-browser")
    expect(notice).to_be_hidden()
    reopen(page, "delete window.reportError")
    expect(notice).to_contain_text(words, use_inner_text=True)
    expect(notice).to_be_visible()
    expect(notice).to_contain_text("iOS 15.4")
    expect(page.locator("main")).to_be_hidden()


def test_sounds_ask_ios_16_for_a_session_that_the_silent_switch_leaves_alone(room):
    page = room.open()
    reopen(page, HEAR_MEDIA + "navigator.standalone = false; navigator.audioSession = {}")
    page.locator("#call h2").click()
    expect(page.locator("#sound")).to_have_accessible_name("Mute")
    assert page.evaluate("() => [navigator.audioSession.type, window.media.size]") == [
        "playback",
        0,
    ]
    press(page, "Mute")
    assert page.evaluate("() => navigator.audioSession.type") == "auto"


def test_on_ios_15_a_silent_track_holds_that_session_until_muted(room):
    page = room.open()
    reopen(
        page, HEAR_MEDIA + "navigator.standalone = false; delete Navigator.prototype.audioSession"
    )
    page.locator("#call h2").click()
    page.wait_for_function(LOOPING)
    press(page, "Mute")
    assert page.evaluate(LOOPING) == 0
