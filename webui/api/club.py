"""The routes about the whole club. Every table's app has them."""

import msgspec
from flask import Blueprint, Response
from werkzeug.exceptions import BadRequest, NotFound

from club import class_list
from club.club import Club
from club.commands import ClubCommand
from club.payloads import players
from club.payloads.overview import overview
from club.payloads.tournament import TournamentView, tournament_page, tournament_view
from club.spreadsheet import to_csv
from storage.store import MAX_ID
from table.payloads.games import PAGE
from table.roles import Role
from webui.access import require, require_organiser
from webui.api.bodies import number_argument, read_body, read_json
from webui.pages.catalogues import translations
from webui.pages.language import chosen_language
from webui.payloads import reply

_ID = f"int(max={MAX_ID})"


def routes(club: Club) -> Blueprint:
    blueprint = Blueprint("club_api", __name__, url_prefix="/api")
    # Whole lists of children's names are not for onlookers.
    keyed = Blueprint("keyed", __name__, url_prefix="/club")
    keyed.before_request(lambda: require(Role.PLAYER))

    @blueprint.get("/tables")
    def tables() -> Response:
        return reply(overview(club.tables))

    @keyed.post("/command")
    def command() -> Response:
        require_organiser()
        try:
            asked: ClubCommand = msgspec.convert(read_json(), ClubCommand)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise BadRequest(str(error)) from error
        with club.changing():
            asked.run(club)
        return reply(overview(club.tables))

    @keyed.get("/players")
    def player_list() -> Response:
        with club.database.held() as store:
            return reply(players.player_list(store, can_undo=club.players.can_undo))

    @keyed.get(f"/players/<{_ID}:player>")
    def player(player: int) -> Response:
        with club.database.held() as store:
            return reply(players.player_page(store, player))

    @keyed.get(f"/players/<{_ID}:player>/games")
    def games(player: int) -> Response:
        with club.database.held() as store:
            return reply(players.games_of(store, player, number_argument("before"), PAGE))

    @keyed.post("/class-list")
    def preview() -> Response:
        require_organiser()
        columns = class_list.read_class_list(read_body(class_list.MAX_BYTES))
        with club.database.held() as store:
            return reply(players.class_list(store, columns))

    @keyed.get("/tournament")
    def tournament() -> Response:
        return reply(tournament_page(club, number_argument("id")))

    @keyed.get(f"/tournaments/<{_ID}:number>/standings.csv")
    def standings(number: int) -> Response:
        found = club.director.refresh(number)
        if found is None:
            raise NotFound(f"There is no tournament {number}.")
        response = Response(_standings_csv(tournament_view(*found)), mimetype="text/csv")
        response.headers["Content-Disposition"] = f"attachment; filename=standings-{number}.csv"
        return response

    blueprint.register_blueprint(keyed)
    return blueprint


def _standings_csv(tournament: TournamentView) -> bytes:
    _ = translations(chosen_language()).gettext
    headings = [_("Place"), _("Name"), _("Points"), _("Wins"), _("Draws"), _("Losses")]
    rows: list[list[str | float]] = [[*headings, _("Byes"), _("SOS"), _("SODOS")]]
    for entry in tournament.standings:
        row = entry.standing
        games = (row.wins, row.draws, row.losses, row.byes)
        rows.append([row.place, entry.name, row.points, *games, row.opponents, row.beaten])
    return to_csv(rows)
