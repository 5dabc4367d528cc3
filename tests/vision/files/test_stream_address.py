from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from vision.files.errors import FileError
from vision.files.kinds import kind_of
from vision.files.stream_address import is_address, parse_address

PASSWORDS = [
    "s3cret",
    "s3#cret",
    "12#s3cret",
    "s3/cret",
    "12/s3cret",
    "s3?cret",
    "s3@c.r/et",
    "秘 密",
]


@pytest.mark.parametrize("host", ["127.0.0.1:8080", "camera.local", "[::1]:554"])
@pytest.mark.parametrize("password", PASSWORDS)
def test_a_password_reaches_the_camera_whole_and_is_no_part_of_its_name(host, password):
    address = parse_address(f"rtsp://admin:{password}@{host}/video")
    assert address.name == f"rtsp://{host}"
    parts = urlsplit(address.url)
    assert (unquote(parts.password), parts.path) == (password, "/video")


@pytest.mark.parametrize("host", ["127.0.0.1:9", "camera.local"])
@pytest.mark.parametrize(
    "rest", ["/user=admin&password=s3cret&channel=1", "/v?user=me&pwd=s3@cret", "?pwd=s3#cret"]
)
def test_a_password_after_the_host_is_no_part_of_its_name(host, rest):
    address = parse_address(f" HTTP://{host}{rest}\n")
    assert address.name == f"http://{host}"
    assert address.url == f"http://{host}{rest}".replace("#", "%23")


@pytest.mark.parametrize(
    "text", ["film.mp4", "12:30.mp4", "C:/games/a@b.mp4", r"C:\games\a@b.mp4", "board@2x.jpg"]
)
def test_a_files_name_is_no_address(text):
    assert not is_address(text)


@pytest.mark.parametrize("text", ["rtsp://me:s3cret@127.0.0.1/v", "me:s3cret@127.0.0.1/v"])
def test_an_address_given_for_a_file_is_not_quoted(text):
    with pytest.raises(FileError, match="can watch a stream") as refusal:
        kind_of(Path(text))
    assert "s3cret" not in str(refusal.value)
