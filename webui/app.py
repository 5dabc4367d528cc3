"""The Flask app factory."""

import mimetypes

from flask import Blueprint, Flask

from table.table import Table
from webui import access, errors, pages
from webui.api import analysis, camera, games, pairing, report, state
from webui.site import Site

# Python takes these from the Windows registry, where they are often wrong, and a browser refuses
# a module or a style sheet of the wrong type.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(table: Table, site: Site) -> Flask:
    """The pages and routes that show this table."""
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app = Flask("webui")
    access.install(app, site)
    errors.install(app)
    pages.install(app)
    api = Blueprint("api", __name__, url_prefix="/api")
    api.register_blueprint(state.routes(table, site.seats))
    api.register_blueprint(games.routes(table))
    api.register_blueprint(analysis.routes(table))
    api.register_blueprint(camera.routes(table, site.presence))
    api.register_blueprint(pairing.routes(site))
    api.register_blueprint(report.routes(table))
    app.register_blueprint(api)
    return app
