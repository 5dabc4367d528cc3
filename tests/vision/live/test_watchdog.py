import numpy as np
import pytest

from vision.live.slot import Slot
from vision.live.source import SourceStatus
from vision.live.watchdog import Watchdog
from vision.values import Frame


def noise(seed):
    return np.random.default_rng(seed).integers(0, 255, (24, 32, 3), dtype=np.uint8)


def fed(times, picture=noise, stamp=lambda time: None):
    watchdog = Watchdog()
    for count, time in enumerate(times):
        watchdog.feed(picture(count), time, stamp(time))
    return watchdog


def tenths(start, end):
    return [tenth / 10 for tenth in range(round(start * 10), round(end * 10) + 1)]


def test_nothing_is_known_before_the_first_frame():
    assert Watchdog().status(100) is None


def test_a_camera_on_a_quiet_board_is_live():
    assert fed(tenths(0, 60)).status(60.1) is SourceStatus.LIVE


def test_silence_is_a_stall_well_within_three_seconds():
    watchdog = fed(tenths(0, 5))
    assert watchdog.status(6) is SourceStatus.LIVE
    assert watchdog.status(7.5) is SourceStatus.STALLED


def test_one_frame_repeated_is_frozen_well_within_three_seconds():
    assert fed(tenths(0, 1), lambda count: noise(0)).status(1) is SourceStatus.LIVE
    assert fed(tenths(0, 2.5), lambda count: noise(0)).status(2.5) is SourceStatus.FROZEN


def test_a_smoothed_stream_whose_clock_runs_is_not_frozen():
    watchdog = fed(tenths(0, 10), lambda count: noise(0), stamp=lambda time: time)
    assert watchdog.status(10) is SourceStatus.LIVE


@pytest.mark.parametrize("gap", [1.0, 1.4, 1.9])
def test_frames_a_second_or_more_apart_are_lag_within_three_seconds(gap):
    times = tenths(0, 5) + [time for time in (5 + gap, 5 + 2 * gap) if time < 7.8]
    assert fed(times).status(7.8) is SourceStatus.LAGGING


def test_one_hiccup_is_not_lag():
    assert fed([*tenths(0, 5), 6.5]).status(6.5) is SourceStatus.LIVE


def test_a_stream_whose_clock_falls_behind_is_lagging():
    assert fed(tenths(0, 5), stamp=lambda time: time / 2).status(5) is SourceStatus.LAGGING


def test_clocks_that_drift_apart_over_an_evening_are_not_lag():
    times = [half / 2 for half in range(20_000)]
    picture = noise(0)
    watchdog = fed(times, lambda count: picture, stamp=lambda time: time * 0.9995)
    assert watchdog.status(times[-1]) is SourceStatus.LIVE


def test_a_camera_that_recovers_is_live_again():
    assert fed(tenths(0, 1) + tenths(30, 30.2)).status(30.2) is SourceStatus.LIVE


def test_the_slot_gives_only_the_newest_frame_and_only_once():
    slot = Slot()
    for time in range(3):
        slot.put(Frame(noise(0), time))
    assert slot.take(0).time == 2
    assert slot.take(0) is None
