"""The routes about the whole club. Every table's app has them."""

from flask import Blueprint, Response

from club.club import Club
from club.payloads.overview import overview
from webui.payloads import reply


def routes(club: Club) -> Blueprint:
    blueprint = Blueprint("club_api", __name__, url_prefix="/api")

    @blueprint.get("/tables")
    def tables() -> Response:
        return reply(overview(club.tables))

    return blueprint
