"""`play` with `--source` repeated, as a real process on loopback."""

from tools.running import Running


def moves_at_each_table(play):
    tables = play.tables()
    return {each["id"]: each["game"] and len(each["game"]["moves"]) for each in tables}


def test_each_source_is_a_table_and_a_bare_play_resumes_them_all(home, photos):
    with Running("play", *["--source", "phone"] * 3, "--no-browser", home=home) as play:
        key = play.key("/tables/2/camera")
        for photo in photos[:2]:
            assert play.request("/tables/2/api/photo", photo.read_bytes(), key)[0] == 200
        play.says(r"Table 2: +1\. Black pushes D6 left 3")
    with Running("play", "--no-browser", home=home) as again:
        assert again.request("/tables/2/api/photo", photos[2].read_bytes(), key)[0] == 200
        assert moves_at_each_table(again) == {1: None, 2: 2, 3: None}


def test_a_ninth_table_is_refused(home):
    with Running("play", *["--source", "phone"] * 9, home=home) as play:
        assert play.process.wait(60) == 2
        assert "up to 8 tables" in play.output
