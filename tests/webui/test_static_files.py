import re

import pytest

from webui.static_files import StaticFiles, static_files


def test_a_browser_may_keep_every_file_that_a_page_names_but_not_the_page(device):
    stranger = device()
    page = stranger.get("/")
    assert page.headers["Cache-Control"] == "no-cache"
    files = [stranger.get(path) for path in re.findall(r'"(/static/[^"]+)"', page.text)]
    assert {file.mimetype for file in files} == {
        *("text/javascript", "text/css", "image/svg+xml", "image/png")
    }
    for file in files:
        assert (file.status_code, file.cache_control.immutable) == (200, True)
        assert file.headers["X-Content-Type-Options"] == "nosniff"


def test_a_change_to_one_file_moves_them_all(tmp_path):
    (tmp_path / "page.js").write_text("import './part.js'")
    (tmp_path / "part.js").write_text("old")
    before = StaticFiles(tmp_path).root
    assert StaticFiles(tmp_path).root == before
    (tmp_path / "part.js").write_text("new")
    assert StaticFiles(tmp_path).root != before


@pytest.mark.parametrize(
    "path", ["/static/0123456789abcdef/icon.svg", "/static/icon.svg", "{}/../app.py", "{}/js"]
)
def test_another_version_or_file_is_not_found_and_that_is_not_kept(device, path):
    response = device().get(path.format(static_files().root))
    assert (response.status_code, response.headers["Cache-Control"]) == (404, "no-cache")


def test_part_of_a_sound_can_be_fetched(device):
    sound = device().get(f"{static_files().root}/silence.wav", headers={"Range": "bytes=0-3"})
    assert (sound.status_code, sound.data) == (206, b"RIFF")
