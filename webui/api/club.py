"""The routes about the whole club."""

from functools import partial
from typing import TypeVar

import msgspec
from flask import Blueprint, Response, request

from club import sheets
from club.layout import guess
from club.payloads import class_list, players
from club.payloads.overview import overview
from club.payloads.term import TermPage, term_page
from club.payloads.tournament import standings_page, tournament_page, tournament_view
from referee.rules.board import Colour
from storage.progress import load_progress
from table.choices import RuleChoices
from table.errors import Refusal, Refused
from table.payloads.games import PAGE
from table.roles import Role
from webui.access import allow
from webui.api import club_csv
from webui.api.bodies import number_argument, read_body, read_json
from webui.payloads import reply
from webui.visit import visit

T = TypeVar("T")


class _HandicapQuery(msgspec.Struct):
    black: str = ""
    white: str = ""
    komi: float | None = None
    first: Colour | None = None


routes = Blueprint("club_api", __name__)


@routes.get("/tables")
@allow(Role.ANYONE)
def tables() -> Response:
    return reply(overview(visit().club.tables, visit().role))


@routes.get("/club/names")
@allow(Role.PLAYER)
def names() -> Response:
    return reply(visit().club.database.remembered("names", players.name_list))


@routes.get("/club/progress/<id:player>")
@allow(Role.PLAYER)
def progress(player: int) -> Response:
    with visit().club.database.held() as store:
        return reply(load_progress(store, player))


@routes.get("/club/handicap")
@allow(Role.PLAYER)
def handicap() -> Response:
    asked = _read(request.args.to_dict(), _HandicapQuery)
    rules = RuleChoices(komi=asked.komi, first=asked.first).over()
    offered = visit().club.handicaps.offer(asked.black, asked.white, rules)
    return reply(players.OfferedHandicap(offered))


@routes.get("/club/standings")
@allow(Role.SPECTATOR)
def standings_under_way() -> Response:
    return reply(standings_page(visit().club))


@routes.get("/club/players")
@allow(Role.ORGANISER)
def player_list() -> Response:
    club = visit().club
    listed = partial(players.player_list, can_undo=club.players.can_undo)
    return reply(club.database.remembered(("players", club.players.can_undo), listed))


@routes.get("/club/players/<id:player>")
@allow(Role.ORGANISER)
def player(player: int) -> Response:
    page = partial(players.player_page, player=player)
    return reply(visit().club.database.remembered(("player", player), page))


@routes.get("/club/players/<id:player>/games")
@allow(Role.ORGANISER)
def games(player: int) -> Response:
    with visit().club.database.held() as store:
        return reply(players.games_of(store, player, number_argument("before"), PAGE))


@routes.post("/club/class-list")
@allow(Role.ORGANISER)
def read_class_list() -> Response:
    found = sheets.read_sheets(read_body(sheets.MAX_BYTES))
    if not found:
        raise Refused(Refusal.NO_NAMES, "The list is empty.")
    return reply(players.ClassList(guess(found)))


@routes.post("/club/class-list/preview")
@allow(Role.ORGANISER)
def preview() -> Response:
    request.max_content_length = sheets.MAX_UNPACKED_BYTES
    marked = _read(read_json(), players.ClassList)
    with visit().club.database.held() as store:
        listed = list(store.roster().players.values())
    return reply(class_list.preview(marked.sheets, listed))


@routes.get("/club/tournament")
@allow(Role.ORGANISER)
def tournament() -> Response:
    in_full = request.args.get("rounds") == "all"
    return reply(tournament_page(visit().club, number_argument("id"), in_full=in_full))


@routes.get("/club/tournaments/<id:number>/standings.csv")
@allow(Role.ORGANISER)
def standings(number: int) -> Response:
    found = visit().club.director.refresh(number)
    if found is None:
        raise Refused(Refusal.NOT_FOUND, f"There is no tournament {number}.")
    return _download(f"standings-{number}.csv", club_csv.standings(tournament_view(*found)))


@routes.get("/club/term")
@allow(Role.ORGANISER)
def term() -> Response:
    return reply(_term(number_argument("id")))


@routes.get("/club/terms/<id:number>/players.csv")
@allow(Role.ORGANISER)
def term_players(number: int) -> Response:
    return _download(f"term-{number}.csv", club_csv.term(_term(number)))


def _term(number: int | None) -> TermPage:
    return visit().club.database.remembered(("term", number), partial(term_page, number=number))


def _read(data: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refused(Refusal.INVALID, str(error)) from error


def _download(name: str, data: bytes) -> Response:
    response = Response(data, mimetype="text/csv")
    response.headers["Content-Disposition"] = f"attachment; filename={name}"
    return response
