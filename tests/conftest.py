import pytest
from hypothesis import settings

from vision.files.environment import prepare

prepare()

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The data folder, so that no test can touch the real one."""
    folder = tmp_path / "scratchgo-home"
    monkeypatch.setenv("SCRATCHGO_HOME", str(folder))
    return folder
