"""Several tables behind one address."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from werkzeug.test import Client

from storage.home import Home
from table.commands.registry import COMMANDS
from table.roles import Role
from tests.club.clubhouse import Clubhouse
from tests.table.players import BOARDS, MOVES
from webui.app import create_app
from webui.credentials import load_keys
from webui.dispatcher import Dispatcher


@pytest.fixture
def house(home):
    with Clubhouse(Home(home), tables=3) as opened:
        opened.at[1].show(*BOARDS[:2])
        opened.at[2].show(*BOARDS[:4])
        yield opened


@pytest.fixture
def visit(house, site):
    """Makes a browser that has opened a link."""
    app = Dispatcher(house.club, site)

    def open_link(link="/", *, host="board.local:8090", address="192.168.1.20"):
        client = Client(app)
        where = {"base_url": f"http://{host}", "environ_base": {"REMOTE_ADDR": address}}
        client.open = partial(client.open, **where)
        client.arrival = client.get(re.sub(r"^http://[^/]*", "", link))
        return client

    return open_link


def roles(client):
    return [client.get(f"/tables/{number}/api/state").json["role"] for number in (1, 2, 3)]


def test_anyone_may_list_the_tables_and_the_bare_paths_are_the_firsts(visit):
    anyone = visit()
    tables = anyone.get("/api/tables").json["tables"]
    assert [(each["id"], each["game"] and len(each["game"]["moves"])) for each in tables] == [
        (1, 1),
        (2, 3),
        (3, None),
    ]
    assert anyone.get("/api/state").json["game"] == tables[0]["game"]
    assert anyone.get("/tables/2/api/state").json["game"] == tables[1]["game"]
    assert anyone.get("/tables/4/api/state").status_code == 404


def test_a_tables_key_gives_a_role_there_and_nowhere_else(visit, site):
    assert roles(visit(site.link(Role.PLAYER))) == ["player", "spectator", "spectator"]
    assert roles(visit(site.at(3).link(Role.CAMERA))) == ["spectator", "spectator", "camera"]
    tablet = visit(site.at(2).link(Role.PLAYER))
    assert roles(tablet) == ["spectator", "player", "spectator"]
    assert tablet.arrival.location.startswith("/tables/2/?pass=")
    assert roles(visit(tablet.arrival.location.replace("/2/", "/3/"))) == ["spectator"] * 3


def test_the_laptop_and_the_organisers_key_have_every_table(visit, site):
    assert roles(visit(host="127.0.0.1:8090", address="127.0.0.1")) == ["player"] * 3
    phone = visit(f"/?key={site.keys.organiser}")
    assert roles(phone) == roles(visit(phone.arrival.location)) == ["player"] * 3
    assert site.keys.organiser not in phone.arrival.location


def bearer(site, table):
    return {"Authorization": f"Bearer {site.at(table).keys.player}"}


def test_at_another_table_a_key_gets_only_what_anyone_gets(visit, house, site):
    """Tries every route that there is."""
    theirs, client = house.at[2], visit()
    game, before = theirs.match["id"], theirs.state
    values = {
        "game_id": game,
        "photo_id": theirs.table.move(game, 1)["photos"]["after"],
        "name": next(iter(theirs.table.typed.camera.stills.pictures)),
        **{"role": "player", "form": "json", "goal": "play", "filename": "icon.svg"},
    }
    private = set()
    for rule in create_app(theirs.table.typed, site).url_map.iter_rules():
        path = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda at: str(values.get(at[1], 1)), rule.rule)
        ask = partial(client.post, json={}) if "POST" in rule.methods else client.get
        keyless, keyed = (ask(f"/tables/2{path}", headers=key) for key in ({}, bearer(site, 1)))
        assert keyed.status_code == keyless.status_code, path
        if "game_id" in rule.arguments:
            assert ask(path, headers=bearer(site, 1)).location == f"/tables/2{path}"
        if "POST" in rule.methods or "webcams" in path:
            assert keyed.status_code == 401, path
        elif not path.startswith("/static/"):
            own = ask(f"/tables/2{path}", headers=bearer(site, 2))
            if own.mimetype.startswith(("image/", "application/zip")):
                private.add(rule.endpoint)
                assert keyed.status_code == 401, path
    assert {"api.games.photo", "api.camera.picture", "api.report.picture"} <= private
    assert {"api.report.file", "api.pairing.code"} <= private
    assert theirs.state == before


def test_no_command_at_one_table_changes_a_game_of_another(visit, house, site):
    """Tries every command that names a game, on one that was stopped and on one in play."""
    theirs, client = house.at[2], visit()
    games = [theirs.match["id"]]
    theirs.say("new-game")
    theirs.show(*BOARDS[:4])
    games.append(theirs.match["id"])
    before = [theirs.table.game(game) for game in games]
    fields = {"number": 3, "move": MOVES[2], "names": {"black": "Me"}, "player": "black"}
    forbidden = set()
    for name, command in COMMANDS.items():
        for game, whole in zip(games, before, strict=True):
            about = {"game": game, "revision": whole["revision"]}
            if "past_game" in command.arguments.__struct_fields__:
                about = {"past_game": game, "revision": house.at[1].state["revision"]}
            elif "game" not in command.arguments.__struct_fields__:
                continue
            body = {"type": name, **fields, **about}
            if client.post("/api/command", json=body, headers=bearer(site, 1)).status_code == 403:
                forbidden.add(name)
    assert [theirs.table.game(game) for game in games] == before
    assert {"delete", "erase", "resume", "names", "take-back", "replace", "confirm"} <= forbidden


def test_a_closed_tables_keys_stop_working_until_it_is_opened_again(visit, house, site):
    tablet, game = visit(site.at(2).link(Role.PLAYER)), house.at[2].match["id"]
    house.club.tables.remove(2)
    assert roles(tablet) == ["spectator"] * 3
    assert len(tablet.get(f"/tables/2/api/games/{game}").json["game"]["moves"]) == 3
    assert [each["id"] for each in tablet.get("/api/tables").json["tables"]] == [1, 3]
    house.club.tables.add(2)
    assert roles(tablet)[1] == "player"
    assert house.at[2].match["id"] == game


def test_a_restart_resumes_every_table_with_its_name_and_game(house):
    house.club.tables.rename(2, "Window")
    house.club.close()
    with Clubhouse(house.home) as again:
        assert again.club.tables.names == {1: "", 2: "Window", 3: ""}
        assert [len(again.at[number].game["moves"]) for number in (1, 2)] == [1, 3]
        assert again.at[3].game is None


def test_keys_from_before_there_were_tables_are_kept_and_gain_an_organisers(tmp_path):
    old = {"format": 1, "camera": "c" * 22, "player": "p" * 22}
    (tmp_path / "keys.json").write_text(json.dumps(old))
    keys = load_keys(tmp_path)
    assert (keys.camera, keys.player) == (old["camera"], old["player"])
    assert keys.of_table(2) == load_keys(tmp_path).of_table(2) != keys.of_table(3)


@pytest.mark.parametrize("path", ["players", "players/1", "players/1/games", "tournament"])
def test_the_players_and_the_standings_need_a_key(visit, house, site, path):
    house.start("Ann", "Ben")
    tablet = visit(site.at(2).link(Role.PLAYER))
    assert tablet.get(f"/tables/2/api/club/{path}").status_code == 200
    assert visit().get(f"/api/club/{path}").status_code == 401
    assert visit(site.link(Role.CAMERA)).get(f"/api/club/{path}").status_code == 403


def test_only_the_organiser_changes_the_club_or_sees_its_code(visit, site):
    tablet, phone = visit(site.link(Role.PLAYER)), visit(f"/?key={site.keys.organiser}")
    close = {"type": "close-table", "table": 2}
    assert tablet.post("/api/club/command", json=close).status_code == 403
    assert tablet.post("/api/club/class-list", data="Ann").status_code == 403
    assert "Add a table" not in tablet.get("/club/tables").text.partition("<main")[2]
    assert "Add a table" in phone.get("/club/tables").text.partition("<main")[2]
    assert len(phone.post("/api/club/command", json=close).json["tables"]) == 2


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"type": "add-table", "table": 9}, "too-many-tables"),
        ({"type": "close-table", "table": 1}, "first-table"),
        ({"type": "add-players", "names": ["\ud800"]}, "bad-name"),
        ({"type": "erase-name", "name": ""}, "club-changed"),
        ({"type": "remove-player", "player": 10**30}, "bad-request"),
        ({"type": "dance"}, "bad-request"),
        ([], "bad-request"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(visit, site, body, code):
    assert (
        visit(f"/?key={site.keys.organiser}").post("/api/club/command", json=body).json["error"]
        == code
    )


def test_a_table_that_is_stuck_in_a_search_holds_up_no_other(visit, house):
    house.start("Ann", "Ben")
    stuck = house.at[2].table.typed
    with ThreadPoolExecutor() as pool, stuck.camera.lock, stuck.changing():
        pool.submit(house.at[1].show, BOARDS[2]).result(30)
        pool.submit(house.club.refresh).result(30)
        tables = pool.submit(lambda: visit().get("/api/tables").json["tables"]).result(30)
    assert [len(each["game"]["moves"]) for each in tables[:2]] == [2, 3]


def test_a_tablet_that_strays_to_another_tables_game_is_shown_the_way_back(visit, house, site):
    tablet, game = visit(site.at(2).link(Role.PLAYER)), house.at[1].match["id"]
    assert tablet.get(f"/tables/2/games/{game}").location == f"/games/{game}"
    assert 'href="/tables/2/">Back to Table 2<' in tablet.get(f"/games/{game}").text
    for page in (tablet.get("/tables/2/"), visit().get(f"/games/{game}")):
        assert "own-table" not in page.text
