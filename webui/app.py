"""The one Flask app, which serves every table and the club."""

from flask import Blueprint, Flask
from werkzeug.routing import IntegerConverter, Map

from club.club import Club
from storage.store import MAX_ID
from webui import access, errors
from webui.api import (
    analysis,
    backups,
    camera,
    games,
    home_screen,
    imports,
    lessons,
    pairing,
    report,
    state,
)
from webui.api import club as club_api
from webui.limits import MAX_COMMAND_BYTES
from webui.pages import routes as pages
from webui.site import Site
from webui.static_files import static_files
from webui.table_paths import with_table_paths

_API = (
    analysis,
    backups,
    camera,
    club_api,
    games,
    imports,
    lessons,
    home_screen,
    pairing,
    report,
    state,
)


class _IdConverter(IntegerConverter):
    """`<id:name>` in a route: a whole number that the database can hold."""

    def __init__(self, routes: Map) -> None:
        super().__init__(routes, max=MAX_ID)


def create_app(club: Club, site: Site) -> Flask:
    app = Flask("webui", static_folder=None)
    app.url_map.converters["id"] = _IdConverter
    # A route that takes a file raises this for its own request.
    app.config["MAX_CONTENT_LENGTH"] = MAX_COMMAND_BYTES
    app.wsgi_app = static_files().before(with_table_paths(app.wsgi_app, club.tables))  # type: ignore[method-assign, assignment]
    access.install(app, club, site)
    errors.install(app)
    pages.install(app)
    api = Blueprint("api", __name__, url_prefix="/api")
    for module in _API:
        api.register_blueprint(module.routes)
    app.register_blueprint(api)
    return app
