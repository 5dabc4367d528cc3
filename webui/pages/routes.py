"""Every page: its address, the role that may open it, and what draws it."""

from functools import partial
from typing import Any

from flask import Flask, request

from engine.values import MOST_MOVES_TO_WIN
from lessons.payloads import course
from lessons.stages import STAGES
from lessons.translation import N_
from table.roles import Role
from webui.access import allow
from webui.pages import language
from webui.pages.illustrations import illustrations
from webui.pages.page import Page
from webui.pages.shell import render_page
from webui.passes import make_pass
from webui.static_files import static_files
from webui.visit import visit

_GAME = "/games/<id:game_id>"


def _secure_link() -> dict[str, Any]:
    """The camera page's HTTPS link.

    It carries a pass, because a browser that cannot get past the certificate warning hands the link
    to another browser, which has none of our cookies.
    """
    here = visit()
    role = Role.PLAYER if here.role.includes(Role.PLAYER) else Role.CAMERA
    granted = make_pass(here.site.keys, role, here.table_id)
    return {"secure_link": f"{here.secure_origin}{request.script_root}/camera?pass={granted}"}


def _pictures() -> dict[str, Any]:
    return {"illustrations": illustrations()}


def _course(**_: str) -> dict[str, Any]:
    return {"course": course()}


_PRACTICE = Page("practice", N_("Practice"), ("review",), easy=True)
_TOURNAMENT = Page("tournament", N_("Tournament"), ("club",))
_TERM = Page("term", N_("Term"), ("club",))
_PRINTED = ("club", "printouts")

PAGES: dict[Role, dict[str, Page]] = {
    Role.ANYONE: {
        "/": Page("scoreboard", N_("Scoreboard"), ("cards", "camera", "scoreboard"), easy=True),
        "/rules": Page("rules", N_("How to play"), ("rules",), easy=True, details=_pictures),
        "/start": Page("start", N_("What shall we do?"), ("start",), easy=True, details=_pictures),
        "/learn": Page(
            "learn", N_("Learn"), ("lessons",), easy=True, details=lambda: _course() | _pictures()
        ),
        f"/learn/<any({', '.join(map(repr, STAGES))}):stage>": Page(
            "lesson", N_("Learn"), ("lessons",), easy=True, details=_course
        ),
        "/learn/game": Page(
            "first-game",
            N_("Play Beginner"),
            ("cards", "scoreboard", "lessons"),
            easy=True,
            details=_course,
        ),
        "/ladder": Page("ladder", N_("Puzzle ladder"), ("lessons",), easy=True, details=_course),
        "/club": Page("overview", N_("All tables"), ("club",)),
    },
    Role.CAMERA: {
        "/camera": Page(
            "camera",
            N_("Phone as the camera"),
            ("cards", "camera", "scoreboard"),
            easy=True,
            details=_secure_link,
        ),
        "/photo": Page("photo", N_("Photo mode"), ("camera",)),
        "/calibrate": Page("calibrate", N_("Calibrate the camera"), ("camera",)),
    },
    Role.PLAYER: {
        "/start/board": Page(
            "real-board", N_("Play on a real board"), ("camera", "start"), easy=True
        ),
        "/connect": Page("connect", N_("Connect a camera or tablet"), ("camera", "connect")),
        "/import": Page("import", N_("Add a filmed game"), ("import",)),
        "/report": Page("report", N_("Save a problem report"), ("report",)),
        "/games": Page("games", N_("Past games"), ("album", "record"), easy=True),
        _GAME: Page(
            "game",
            N_("Game %(number)s"),
            ("cards", "record"),
            easy=True,
            details=lambda game_id: {"number": game_id},
        ),
        f"{_GAME}/moves/<id:number>": Page(
            "dispute", N_("Move %(number)s"), ("record",), easy=True
        ),
        f"{_GAME}/review": Page("review", N_("Review"), ("review",), easy=True),
        f"{_GAME}/moves/<id:number>/<any(play, take, win):goal>": _PRACTICE,
        f"{_GAME}/moves/<id:number>/explore": Page(
            "explore", N_("Explore together"), ("review",), easy=True
        ),
        "/puzzles": Page("puzzles", N_("Puzzles"), easy=True),
        f"/puzzles/<int(min=1, max={MOST_MOVES_TO_WIN}):moves>": _PRACTICE,
    },
    Role.ORGANISER: {
        "/quit": Page("quit", N_("Quit Scratch Go")),
        "/club/tables": Page("tables", N_("Set up tables"), ("club",)),
        "/club/players": Page("players", N_("Players"), ("club",)),
        "/club/players/<id:player>": Page("player", N_("Player"), ("club", "album")),
        "/club/tournament": _TOURNAMENT,
        "/club/tournaments/<id:tournament>": _TOURNAMENT,
        "/club/tournaments/<id:tournament>/certificates": Page(
            "certificates", N_("Certificates"), _PRINTED
        ),
        "/club/backups": Page("backups", N_("Backups"), ("club",)),
        "/club/term": _TERM,
        "/club/terms/<id:term>": _TERM,
        "/club/table-cards": Page("table-cards", N_("Table cards"), _PRINTED),
        "/club/paper-board": Page("paper-board", N_("Paper board"), _PRINTED),
    },
}


def install(app: Flask) -> None:
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    app.jinja_env.globals["static"] = static_files().root
    app.after_request(language.remember_choices)
    for role, pages in PAGES.items():
        for path, page in pages.items():
            app.add_url_rule(path, path, allow(role)(partial(render_page, page)))
