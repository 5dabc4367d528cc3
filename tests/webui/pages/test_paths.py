import re
from pathlib import Path

import webui

WEBUI = Path(webui.__file__).parent

LEAVES_THE_TABLE = re.compile(
    r"""location\.(assign|replace|href)\b ?[(=]|(\.src = |\.href = |fetch\()["`]/|(href|src)="/"""
)


def test_no_page_goes_to_a_path_that_is_only_the_first_tables():
    """Use `openPage` and `here` from lib/paths.js in a script, and `url_for` in a template."""
    files = [*WEBUI.glob("static/js/**/*.js"), *WEBUI.glob("templates/**/*.html")]
    found = [path.name for path in files if LEAVES_THE_TABLE.search(path.read_text("utf-8"))]
    assert found == ["paths.js"]
