import json
from functools import cache

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from calibration.calibrate import calibrate
from calibration.profile import ProfileError, load_profile, save_profile
from tests.vision.scenes import OPENING, photo


@cache
def profile():
    return calibrate(photo(OPENING).image).profile


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "碁盤.json"
    save_profile(profile(), path)
    return path


def test_a_saved_profile_comes_back(path):
    loaded = load_profile(path)
    assert loaded.corners == profile().corners
    assert np.array_equal(
        loaded.classifier.call(profile().lessons.examples), profile().lessons.marks
    )


def test_a_newer_profile_is_refused_as_such(path):
    path.write_text(json.dumps({**json.loads(path.read_text()), "version": 2}))
    with pytest.raises(ProfileError, match="newer version") as refusal:
        load_profile(path)
    assert refusal.value.newer


def test_a_cut_profile_is_called_damaged(path):
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(ProfileError, match=r"碁盤\.json: the profile is damaged"):
        load_profile(path)


JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text("XO.?"), st.lists, max_leaves=6
)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["format", "examples", "marks", "weights"]), JSON)
def test_any_nonsense_in_a_profile_is_refused(path, key, value):
    stored = json.loads(path.read_text())
    (stored if key in stored else stored["lessons"])[key] = value
    spoilt = path.with_name("spoilt.json")
    spoilt.write_text(json.dumps(stored))
    with pytest.raises(ProfileError, match="damaged"):
        load_profile(spoilt)
