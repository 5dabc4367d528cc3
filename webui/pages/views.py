"""One route for each page."""

import msgspec
from flask import Blueprint, g, render_template

from referee.rules.house_rules import LAST_MOVE
from table.roles import Role
from webui.pages.constants import Constants
from webui.pages.illustrations import illustrations

blueprint = Blueprint("pages", __name__)


@blueprint.app_context_processor
def _template_values() -> dict[str, object]:
    role = g.get("role", Role.SPECTATOR)
    numbers = range(1, LAST_MOVE + 1)
    return {
        "may_play": role.includes(Role.PLAYER),
        "may_film": role.includes(Role.CAMERA),
        "rounds": list(zip(numbers[::2], numbers[1::2], strict=True)),
        "constants": msgspec.to_builtins(Constants()),
    }


@blueprint.get("/")
def scoreboard() -> str:
    return render_template("scoreboard.html")


@blueprint.get("/rules")
def rules() -> str:
    return render_template("rules.html", illustrations=msgspec.to_builtins(illustrations()))


@blueprint.get("/games")
def games() -> str:
    return render_template("games.html")


@blueprint.get("/games/<int:game_id>")
def game(game_id: int) -> str:
    return render_template("game.html", game_id=game_id)


@blueprint.get("/games/<int:game_id>/moves/<int:number>")
def dispute(game_id: int, number: int) -> str:
    return render_template("dispute.html", game_id=game_id, number=number)


@blueprint.get("/connect")
def connect() -> str:
    return _page_for(Role.PLAYER, "connect.html")


@blueprint.get("/camera")
def camera() -> str:
    return _page_for(Role.CAMERA, "camera.html")


@blueprint.get("/photo")
def photo() -> str:
    return _page_for(Role.CAMERA, "photo.html")


@blueprint.get("/calibrate")
def calibrate() -> str:
    return _page_for(Role.CAMERA, "calibrate.html")


@blueprint.get("/report")
def report() -> str:
    return _page_for(Role.PLAYER, "report.html")


def error_page(status: int) -> tuple[str, int]:
    return render_template("error.html", status=status), status


def _page_for(role: Role, template: str) -> str:
    """Spare a visitor a page that would be refused all its data, and say how to get a key."""
    return render_template(template if g.role.includes(role) else "key-needed.html")
