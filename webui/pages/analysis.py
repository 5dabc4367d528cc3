"""The pages for a review, for puzzles, and for practice on the screen."""

from flask import Blueprint, g, render_template

from engine.values import MOST_MOVES_TO_WIN
from table.roles import Role

blueprint = Blueprint("analysis_pages", __name__)


@blueprint.get("/games/<int:game_id>/review")
def review(game_id: int) -> str:
    return render_template("review.html", game_id=game_id)


@blueprint.get("/puzzles")
def puzzles() -> str:
    return render_template("puzzles.html", most_moves=MOST_MOVES_TO_WIN)


@blueprint.get("/games/<int:game_id>/moves/<int:number>/<any(play, take, win):goal>")
def from_game(game_id: int, number: int, goal: str) -> str:
    return _practice(game_id=game_id, start=f"games/{game_id}/moves/{number}/{goal}", number=number)


@blueprint.get(f"/puzzles/<int(min=1, max={MOST_MOVES_TO_WIN}):moves>")
def fresh_puzzle(moves: int) -> str:
    return _practice(start=f"puzzles/{moves}")


def _practice(**values: object) -> str:
    may_play = g.role.includes(Role.PLAYER)
    return render_template("practice.html" if may_play else "key-needed.html", **values)
