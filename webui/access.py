"""Check every request against the role that its route declares."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar
from urllib.parse import quote, urlencode

from flask import Flask, Response, current_app, g, make_response, redirect, request

from club.club import Club
from table.roles import Role
from webui.addresses import origin
from webui.errors import is_api_request
from webui.foreign_pages import SECURITY_HEADERS, host_name, refuse_foreign_pages
from webui.identity import is_laptop, remember_role, role_in_link, roles_of_device
from webui.keys import KEYED_ROLES
from webui.passes import make_pass
from webui.site import Site, root_of
from webui.table_paths import table_in_address
from webui.visit import Visit, visit

View = TypeVar("View", bound=Callable[..., object])

_ROLE = "scratchgo_role"


def allow(role: Role) -> Callable[[View], View]:
    """Declare the lowest role that may use a route. A route without this is refused to all."""

    def declare(view: View) -> View:
        setattr(view, _ROLE, role)
        return view

    return declare


def declared_role(view: Callable[..., object]) -> Role | None:
    role: Role | None = getattr(view, _ROLE, None)
    return role


def install(app: Flask, club: Club, server: Site) -> None:
    @app.before_request
    def admit() -> Response | None:
        site = server.at(table_in_address())
        table = club.tables.get(site.table_id)
        assert table is not None
        secure_origin = origin("https", host_name(), site.secure_port)
        roles = {site.table_id: Role.ANYONE}
        # Set first, since the page that explains a refusal needs it too.
        g.visit = Visit(club, site, table, roles, is_laptop(site), secure_origin)
        refuse_foreign_pages(site.host)
        is_page = request.endpoint is not None and not is_api_request()
        g.linked = role_in_link(site) if is_page else Role.ANYONE
        g.visit = replace(visit(), roles=roles_of_device(site, club.tables.names, g.linked))
        _note_presence()
        if is_page and "key" in request.args:
            return _without_key(g.linked)
        if request.endpoint is None:
            return None
        return _check_role(declared_role(current_app.view_functions[request.endpoint]))

    @app.after_request
    def finish(response: Response) -> Response:
        response.headers.update(SECURITY_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store" if is_api_request() else "no-cache")
        if (linked := g.get("linked", Role.ANYONE)) is not Role.ANYONE:
            remember_role(response, visit().site, linked)
        return response


def _note_presence() -> None:
    if not visit().on_laptop:
        # An organiser's tablet can do a table's job.
        role = Role.PLAYER if visit().role is Role.ORGANISER else visit().role
        visit().site.presence.hear(role, request.remote_addr or "")


def _check_role(needed: Role | None) -> Response | None:
    """A route with a `game_id` needs its role at the table where that game was played."""
    here = visit()
    game_id = (request.view_args or {}).get("game_id")
    owner = None
    if game_id is not None and here.role is not Role.ANYONE:
        owner = here.table.archive.table_of(game_id)
    if owner is None or owner == here.table_id:
        here.role.require(needed)
        return None
    elsewhere = here.role if here.role is Role.ORGANISER else Role.SPECTATOR
    here.roles.get(owner, elsewhere).require(needed)
    if here.club.tables.get(owner) is None:
        return None
    query = quote(request.query_string, safe="=&%")
    address = root_of(owner) + quote(request.path) + (query and f"?{query}")
    return make_response(redirect(address, 307))


def _without_key(linked: Role) -> Response:
    """A QR code's key goes into a cookie. The address bar, which others can read, gets a pass."""
    site = visit().site
    kept = [pair for pair in request.args.items(multi=True) if pair[0] not in ("key", "pass")]
    if linked in KEYED_ROLES:
        kept.append(("pass", make_pass(site.keys, linked, site.table_id)))
    rest = urlencode(kept)
    path = quote(request.script_root + request.path)
    return make_response(redirect(path + (f"?{rest}" if rest else ""), 303))
