"""What `scratchgo import` costs beside plain decoding, and whether its records are true.

    python -m tools.bench_import ../shared [films] [full-hd] [memory] [browser] [live] [--runs N]

Plain decoding is a fresh Python that has OpenCV read every frame, with OpenCV's own settings.
The two take turns, and start-up counts for both. `full-hd`, `memory` and `live` need the `ffmpeg`
command, and `browser` needs Chromium. `live` measures by the clock, so it needs an idle machine.
It runs on Linux and macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from referee.formats.records import Json
from tools.live_pace import follow_live

_DECODE = """
import sys, cv2
film = cv2.VideoCapture(sys.argv[1])
while film.read()[0]:
    pass
"""
# A child's peak memory starts at its parent's, so a small process stands between it and us.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stderr=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""
_FULL_HD = "scale=1440:1080,pad=1920:1080:240:0,fps=30"
_FULL_HD_REPEATS = 5
"""`bumps.mp4` is a minute long."""


@dataclass(frozen=True)
class _Run:
    cpu_seconds: float
    peak_megabytes: float
    games: list[Json]


def _run(*arguments: str | Path) -> _Run:
    """Run Python afresh, with none of the thread settings that this process has made."""
    settings = {k: v for k, v in os.environ.items() if not k.startswith(("OPEN", "OMP_"))}
    settings.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-c", _MEASURE, sys.executable, *arguments]
        output = subprocess.check_output(command, env={**settings, "SCRATCHGO_HOME": home})
    *lines, usage = output.splitlines()
    seconds, peak = map(float, usage.split())
    games = [json.loads(line)["game"] for line in lines]
    return _Run(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), games)


def _import(film: Path) -> _Run:
    return _run("-m", "scratchgo", "import", film, "--json")


def outline(game: Json) -> object:
    """What must match the true record, whichever way up the board was taken."""
    moves = [(move["kind"], move["prisoners"], move["void"]) for move in game["moves"]]
    fouls = [(foul["number"], foul["reason"]) for foul in game["violations"]]
    return moves, fouls, game["score"], game["winner"]


def true_record(film: Path) -> Json:
    stated: Json = json.loads(film.with_suffix(".json").read_text())
    return stated


def shared_films(shared: Path) -> list[Path]:
    return [film for name in ("films", "traced") for film in sorted(shared.glob(f"{name}/*.mp4"))]


def _verdict(games: list[Json], truths: list[Json]) -> str:
    is_true = list(map(outline, games)) == list(map(outline, truths))
    doubt = ", uncertain" if any(game["uncertain"] for game in games) else ""
    return ("true record" if is_true else "WRONG RECORD") + doubt


def _compare(film: Path, truths: list[Json], runs: int) -> None:
    pairs = [(_import(film), _run("-c", _DECODE, film)) for _ in range(runs)]
    ours, bare = (median(run.cpu_seconds for run in side) for side in zip(*pairs, strict=True))
    verdict = _verdict(pairs[0][0].games, truths)
    # A shared machine's speed varies by the minute, so each run is compared with its neighbour.
    ratios = sorted(first.cpu_seconds / second.cpu_seconds for first, second in pairs)
    spread = f"{median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    costs = f"import {ours:.2f} s, decoding {bare:.2f} s, ratio {spread}"
    print(f"{film.name}: {costs}, {verdict}", flush=True)


def _ffmpeg(*arguments: str | Path) -> None:
    subprocess.run(["ffmpeg", "-v", "error", *arguments], check=True)


def _repeated(film: Path, times: int, folder: Path) -> Path:
    path = folder / f"{film.stem}-{times}-times.mp4"
    _ffmpeg("-stream_loop", str(times - 1), "-i", film, "-c", "copy", path)
    return path


def films(shared: Path, _folder: Path, runs: int) -> None:
    for film in shared_films(shared):
        _compare(film, [true_record(film)], runs)


def _enlarged(film: Path, folder: Path, *options: str) -> Path:
    """With no B-frames, as many Android phones film, so that `import` must decode every frame."""
    path = folder / "full-hd.mp4"
    encoding = ("-preset", "superfast", "-b:v", "12M", "-bf", "0")
    _ffmpeg("-y", "-i", film, "-vf", _FULL_HD, *encoding, *options, path)
    return path


def full_hd(shared: Path, folder: Path, runs: int) -> None:
    """Five minutes of 1080p at 30 frames a second, enlarged from a shared film."""
    original = shared / "films" / "bumps.mp4"
    film = _repeated(_enlarged(original, folder), _FULL_HD_REPEATS, folder)
    _compare(film, [true_record(original)] * _FULL_HD_REPEATS, runs)


def memory(shared: Path, folder: Path, _runs: int) -> None:
    film = shared / "films" / "plain.mp4"
    for times in (1, 10):
        run = _import(_repeated(film, times, folder))
        verdict = _verdict(run.games, [true_record(film)] * times)
        print(f"{times} times over: peak {run.peak_megabytes:.0f} MB, {verdict}", flush=True)


def browser(shared: Path, folder: Path, _runs: int) -> None:
    """Upload each film on the page, and compare the game that was saved with its true record."""
    from playwright.sync_api import expect, sync_playwright

    from tools.browser import OTHER_HOST, PHONE, launch, new_device
    from tools.running import Running

    arguments = ("play", "--source", "phone", "--no-browser")
    with Running(*arguments, home=folder / "home") as play, sync_playwright() as playwright:
        key, page = play.key("/"), new_device(launch(playwright), PHONE).new_page()
        page.goto(f"http://{OTHER_HOST}:{play.port}/import?key={key}")
        for film in shared_films(shared):
            expect(page.locator("#files")).to_be_enabled()
            page.locator("#files").set_input_files(film)
            done = page.locator(".upload[data-stage=done]", has_text=film.name)
            done.wait_for(timeout=600_000)
            paths = [link.get_attribute("href") for link in done.get_by_role("link").all()]
            saved = [json.loads(play.request(f"/api{p}/export.json", key=key)[1]) for p in paths]
            print(f"{film.name}: {_verdict(saved, [true_record(film)])}", flush=True)


def live(shared: Path, folder: Path, _runs: int) -> None:
    """A table follows a film in real time: alone, and then while 1080p films are sent and read."""
    upload = _repeated(_enlarged(shared / "films" / "bumps.mp4", folder, "-t", "10"), 6, folder)
    film = shared.absolute() / "traced" / "fast-1202.mp4"
    alone, busy = (follow_live(film, folder, sent) for sent in (None, upload))
    later = [after - before for before, after in zip(alone.moves, busy.moves, strict=True)]
    print(f"{busy.uploads} uploads of {upload.stat().st_size / 1e6:.0f} MB were sent and read")
    print(f"Moves were shown later by {median(later):.2f} s, and at worst {max(later):.2f} s")
    for name, run in (("Alone", alone), ("Meanwhile", busy)):
        times = f"{median(run.answers) * 1e3:.0f} ms, and at worst {max(run.answers) * 1e3:.0f} ms"
        print(f"{name}: the state took {times}; {_verdict([run.game], [true_record(film)])}")


def main() -> None:
    parts = {f.__name__.replace("_", "-"): f for f in (films, full_hd, memory, browser, live)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--runs", type=int, default=5, help="of each, for the median")
    arguments = parser.parse_args()
    # The first run compiles the modules, which an installed copy has done already.
    _import(shared_films(arguments.shared)[0])
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.parts or parts:
            parts[name](arguments.shared, Path(folder), arguments.runs)


if __name__ == "__main__":
    main()
