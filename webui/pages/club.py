"""One route for each of the club's pages."""

from collections.abc import Callable

import segno
from flask import Blueprint, g, render_template

from club.club import Club
from storage.tables import MAX_TABLES
from table.roles import Role
from webui.access import may_play_at
from webui.site import Site, root_of


def routes(club: Club, site: Site, site_of: Callable[[int], Site]) -> Blueprint:
    blueprint = Blueprint("club", __name__, url_prefix="/club")

    @blueprint.app_context_processor
    def template_values() -> dict[str, object]:
        """With one table, all that shows of the club is a line in the laptop's menu."""
        names = club.tables.names
        has_tables = len(names) > 1 or site.table_id not in names
        # A link to another table's game leads a tablet to that table's pages.
        is_visitor = g.get("role") is Role.SPECTATOR
        own = next((each for each in names if is_visitor and may_play_at(site_of(each))), None)
        return {
            "own_table": own and {"id": own, "name": names[own], "url": f"{root_of(own)}/"},
            "has_tables": has_tables,
            "table_id": site.table_id,
            "may_run_club": g.get("is_organiser") and club.database.path is not None,
            "table_name": names.get(site.table_id),
        }

    @blueprint.get("")
    def overview() -> str:
        return render_template("club/overview.html")

    @blueprint.get("/tables")
    def tables() -> str:
        if not g.is_organiser:
            return render_template("club/key-needed.html")
        code = None
        if site.addresses:
            link = site.organisers_qr_link
            code = segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)
        return render_template("club/tables.html", max_tables=MAX_TABLES, code=code)

    @blueprint.get("/players")
    def players() -> str:
        return _keyed("club/players.html")

    @blueprint.get("/players/<int:player>")
    def player(player: int) -> str:
        return _keyed("club/player.html", player=player)

    @blueprint.get("/tournament")
    def tournament() -> str:
        return _keyed("club/tournament.html")

    return blueprint


def _keyed(template: str, **values: object) -> str:
    is_allowed = g.role.includes(Role.PLAYER)
    return render_template(template if is_allowed else "club/key-needed.html", **values)
