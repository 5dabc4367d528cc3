"""What a tablet needs to add the scoreboard to its home screen."""

from flask import Blueprint, Response, jsonify, request

from table.roles import Role
from webui.access import allow
from webui.pages.catalogues import translations
from webui.pages.language import chosen_language, wants_easy_japanese
from webui.static_files import static_files
from webui.visit import visit

routes = Blueprint("home_screen", __name__)

_PAPER = "#f2ecdf"


@routes.get("/manifest")
@allow(Role.ANYONE)
def manifest() -> Response:
    """iOS gives a home-screen app cookies of its own, so its first address carries the key."""
    here, language = visit(), chosen_language()
    # The organiser's role expires, and must not last in an icon.
    role = Role.PLAYER if here.role is Role.ORGANISER else here.role
    page = f"{request.script_root}/{'camera' if role is Role.CAMERA else ''}"
    key = None if role is Role.ANYONE else here.site.keys.key_for(role, here.table_id)
    easy = "on" if wants_easy_japanese() else "off"
    # Only a browser's own window can get past the certificate warning.
    needs_browser = request.is_secure or role is Role.CAMERA
    answer = jsonify(
        name=translations(language).gettext("Scratch Go"),
        id=page,
        start_url=f"{page}?lang={language}&easy={easy}" + (f"&key={key}" if key else ""),
        scope="/",
        display="browser" if needs_browser else "standalone",
        background_color=_PAPER,
        theme_color=_PAPER,
        icons=[{"src": f"{static_files().root}/icon.png", "sizes": "512x512"}],
    )
    answer.mimetype = "application/manifest+json"
    return answer
