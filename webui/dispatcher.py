"""Send each request to its table: `/tables/N/...` to table N, and any other path to the first."""

import re
import threading
from collections.abc import Iterable
from dataclasses import replace
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, redirect, request
from werkzeug import Response

from club.club import Club
from storage.home import FIRST_TABLE
from table.table import Table
from webui.api import club as club_api
from webui.app import create_app
from webui.pages import club as club_pages
from webui.site import Site, root_of

_TABLE_PATH = re.compile(r"(/tables/([1-9]))(/.*|)", re.DOTALL)


class Dispatcher:
    """Each table has a whole app, so a route knows of one table and one set of keys only."""

    def __init__(self, club: Club, site: Site) -> None:
        self._club = club
        self._site = site
        self._lock = threading.Lock()
        self._apps: dict[int, tuple[Table, bool, Flask]] = {}
        for number, table in club.tables.open.items():
            self._app_of(number, table)

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        number, tables = FIRST_TABLE, self._club.tables
        found = _TABLE_PATH.fullmatch(environ["PATH_INFO"])
        if found and tables.get(int(found[2])):
            number = int(found[2])
            environ["SCRIPT_NAME"], environ["PATH_INFO"] = found[1], found[3]
        table = tables.get(number)
        assert table is not None
        return self._app_of(number, table)(environ, respond)

    def _app_of(self, number: int, table: Table) -> Flask:
        is_open = number in self._club.tables.names
        with self._lock:
            if self._apps.get(number, ())[:2] != (table, is_open):
                site = self._site.at(number)
                if not is_open:
                    site = replace(site, keys=site.keys.organiser_only())
                app = create_app(table, site)
                app.register_blueprint(club_api.routes(self._club))
                app.register_blueprint(club_pages.routes(self._club, site, self._site.at))
                app.before_request(lambda: self._to_own_table(number, table))
                self._apps[number] = (table, is_open, app)
            return self._apps[number][2]

    def _to_own_table(self, number: int, table: Table) -> Response | None:
        """Any route with a `game_id` is served by the table that the game was played at."""
        game_id = (request.view_args or {}).get("game_id")
        owner = None if game_id is None else table.archive.table_of(game_id)
        if owner is None or owner == number or self._club.tables.get(owner) is None:
            return None
        query = quote(request.query_string, safe="=&%")
        return redirect(root_of(owner) + quote(request.path) + (query and f"?{query}"), 307)
