"""Every route and every command, tried with each role in a club that is full of names."""

import json
import re
import time

import pytest

from storage.home import Home
from table.commands.command import TableCommand, parse
from table.errors import Refused
from table.roles import Role
from tests.club.clubhouse import Clubhouse, play
from tests.table.players import BOARDS
from tests.webui.devices import open_link, roles
from webui.access import declared_role
from webui.app import create_app
from webui.commands import COMMANDS
from webui.credentials import Keyring
from webui.passes import ORGANISER_SECONDS, PASS_SECONDS
from webui.site import Site

LAPTOP = {"host": "127.0.0.1:8090", "address": "127.0.0.1"}

PAST = {1: {"Pastone", "むかしいち"}, 2: {"Pasttwo", "むかしに"}}
"""Visitors who played an earlier game at each table."""
ENTRANTS = {"Entrant1", "Entrant2", "Entrant3", "Entrant4"}
AT_HOME = {"Stayedhome"}
"""On the list, and not playing today."""
TABLE_NAME = {"Namedtable"}
EVERYONE = PAST[1] | PAST[2] | ENTRANTS | AT_HOME | TABLE_NAME

MAY_READ = {
    Role.ANYONE: set(),
    Role.SPECTATOR: ENTRANTS | TABLE_NAME,
    Role.CAMERA: ENTRANTS | TABLE_NAME,
    Role.PLAYER: ENTRANTS | TABLE_NAME | AT_HOME | PAST[2],
    Role.ORGANISER: EVERYONE,
}
"""With the role's code from table 2."""

BELOW_PLAYER = {
    Role.ANYONE: {
        "/",
        *("/rules", "/start", "/learn", "/learn/<stage>", "/learn/game", "/ladder"),
        *("/api/lessons/<stage>/<number>", "/api/lessons/game", "/api/ladder/<rung>/<seed>"),
        "/club",
        "/api/state",
        "/api/tables",
        "/api/manifest",
    },
    Role.SPECTATOR: {"/api/club/standings"},
    Role.CAMERA: {
        *("/camera", "/photo", "/calibrate", "/api/frame", "/api/photo", "/api/command"),
        *("/api/camera", "/api/camera.jpg", "/api/camera-full.jpg"),
        "/api/games/<game_id>/command",
    },
}
"""Written out, so that opening a route to onlookers takes a change to this test."""


@pytest.fixture
def house(home):
    """Games 1 and 2 are over. A tournament is under way, with games 3 and 4 in play."""
    with Clubhouse(Home(home), tables=3) as opened:
        for number, names in PAST.items():
            named = dict(zip(("black", "white"), names, strict=True))
            opened.at[number].say("next-game", names=named)
            play(opened.at[number], "black")
        opened.order("add-players", names=[*AT_HOME])
        opened.order("name-table", table=2, name=next(iter(TABLE_NAME)))
        opened.start(*sorted(ENTRANTS))
        for number in PAST:
            opened.at[number].show(("." * 9,) * 9, *BOARDS[:3])
        yield opened


def addresses(rule, house):
    """The rule's address at each table, for each game."""
    photo = house.at[2].table.move(2, 1)["photos"]["after"]
    pattern = re.sub(r"<any\('?([\w-]+)[^>]*>", r"\1", rule.rule)
    for root in ("", "/tables/2"):
        for game in (1, 2, 3, 4) if "game_id" in rule.arguments else (1,):
            values = {"game_id": game, "photo_id": photo}
            filled = re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", pattern)
            yield root + filled.format_map(dict.fromkeys(rule.arguments, 1) | values)


def names_in(response):
    text = response.data.decode(errors="replace")
    escaped = {name: json.dumps(name).strip('"') for name in EVERYONE}
    return {name for name in EVERYONE if name in text or escaped[name] in text}


@pytest.mark.parametrize("role", Role)
def test_each_role_reaches_its_own_routes_and_reads_only_its_own_names(
    visit, house, site, role, monkeypatch
):
    for players in house.at.values():
        monkeypatch.setattr(players.table.typed.sources, "webcams", list)
        monkeypatch.setattr(players.table.typed.sources, "preview", lambda _: None)
    client, read = visit(site.at(2).link(role)), set()
    app = client.application
    for rule in app.url_map.iter_rules():
        needed = declared_role(app.view_functions[rule.endpoint])
        assert needed is not None, f"{rule} declares no role"
        statuses = set()
        for address in addresses(rule, house):
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                response = client.open(address, method=method, json={})
                statuses.add(response.status_code)
                read |= names_in(response)
        assert 500 not in statuses, rule
        assert bool(statuses - {401, 403}) == role.includes(needed), rule
    assert read == MAY_READ[role]


def test_only_these_routes_are_open_below_the_players(visit):
    app, found = visit().application, {role: set() for role in Role}
    for rule in app.url_map.iter_rules():
        short = re.sub(r"<(int|id|any)[^>]*:", "<", rule.rule)
        found[declared_role(app.view_functions[rule.endpoint])].add(short)
    assert {role: found[role] for role in BELOW_PLAYER} == BELOW_PLAYER


def test_a_route_that_declares_no_role_is_refused_even_to_the_organiser(house, site):
    app = create_app(house.club, site)
    app.get("/api/forgotten")(lambda: "Pastone")
    assert open_link(app, **LAPTOP).get("/api/forgotten").status_code == 403


@pytest.mark.parametrize("role", [role for role in Role if role is not Role.ORGANISER])
def test_each_command_is_refused_to_every_role_below_its_own(visit, site, role):
    client = visit(site.at(2).link(role))
    for tag, command in COMMANDS.items():
        assert command.declared_role() is not None, f"{tag} declares no role"
        if not role.includes(command.declared_role()):
            status = client.post("/tables/2/api/command", json={"type": tag}).status_code
            assert status == (401 if role is Role.ANYONE else 403), tag


def test_a_command_that_declares_no_role_does_not_inherit_one():
    class Declared(TableCommand):
        role = Role.CAMERA

    class Forgetful(Declared):
        pass

    with pytest.raises(Refused, match="declares no role"):
        parse({"type": "forgetful"}, {"forgetful": Forgetful}, Role.ORGANISER)


def test_only_the_organiser_erases_a_game_for_good(visit, house, site):
    tablet, address = visit(site.at(2).link(Role.PLAYER)), "/tables/2/api/command"
    assert tablet.post(address, json={"type": "delete", "game": 2}).status_code == 200
    refused = tablet.post(address, json={"type": "erase", "game": 2})
    assert refused.json["error"] == "organiser-only"
    assert tablet.get("/tables/2/api/games/deleted").json["total"] == 1
    assert visit(**LAPTOP).post(address, json={"type": "erase", "game": 2}).status_code == 200
    assert tablet.get("/tables/2/api/games/deleted").json["total"] == 0


def test_with_no_key_the_board_and_the_score_are_still_live(visit, site):
    anyone, spectator = visit().get("/api/state").json, visit(site.link(Role.SPECTATOR))
    seen = spectator.get("/api/state").json
    assert anyone["game"] == seen["game"]
    assert anyone["match"]["board"] == seen["match"]["board"] == list(BOARDS[2])
    assert seen["match"]["names"]["black"] in ENTRANTS


def test_spectators_see_no_standings_once_the_tournament_is_ended(visit, house, site):
    spectator = visit(site.link(Role.SPECTATOR))
    assert len(spectator.get("/api/club/standings").json["tournament"]["standings"]) == 4
    house.order("end-tournament", tournament=1, ended=True)
    assert spectator.get("/api/club/standings").json["tournament"] is None


def test_the_laptop_and_the_organisers_code_have_every_table(visit, site):
    assert roles(visit(**LAPTOP)) == roles(visit(site.link(Role.ORGANISER))) == ["organiser"] * 3


def test_a_server_bound_to_one_address_knows_its_own_browser(house):
    app = create_app(house.club, Site(Keyring(), "192.168.1.5", 8090, 8091))
    own, other = (open_link(app, host="192.168.1.5", address=f"192.168.1.{n}") for n in (5, 6))
    assert (roles(own), roles(other)) == (["organiser"] * 3, ["anyone"] * 3)


def test_away_from_the_laptop_the_organiser_is_known_only_over_https(visit, site):
    link = site.link(Role.ORGANISER)
    assert link.startswith("https://") and site.keys.organiser not in link
    assert roles(visit(link.replace("https:", "http:"))) == ["anyone"] * 3
    assert roles(visit(f"https://board.local/?key={site.keys.organiser}")) == ["anyone"] * 3
    cookie = visit(link).arrival.headers["Set-Cookie"]
    assert "Secure" in cookie and f"Max-Age={ORGANISER_SECONDS};" in cookie
    overheard = {"Authorization": "Bearer " + re.match("[^=]+=([^;]+)", cookie)[1]}
    assert visit().get("/api/state", headers=overheard).json["role"] == "anyone"


def test_the_organisers_code_and_cookie_expire_but_the_laptop_stays(visit, site, monkeypatch):
    link, now = site.link(Role.ORGANISER), time.time()
    phone, laptop = visit(link), visit(**LAPTOP)
    monkeypatch.setattr(time, "time", lambda: now + PASS_SECONDS + 60)
    assert roles(visit(link)) == ["anyone"] * 3
    phone.get("/club")
    assert roles(phone) == ["organiser"] * 3
    monkeypatch.setattr(time, "time", lambda: now + ORGANISER_SECONDS + 60)
    assert (roles(phone), roles(laptop)) == (["anyone"] * 3, ["organiser"] * 3)


def test_one_command_shuts_out_every_device_but_the_laptop_for_good(house, home):
    site = Site(Keyring(home), "board.local", 8090, 8091)
    app = create_app(house.club, site)
    links = [site.at(table).link(role) for role in list(Role)[1:] for table in (1, 2)]
    devices, laptop = [open_link(app, link) for link in links], open_link(app, **LAPTOP)
    assert all(roles(device) != ["anyone"] * 3 for device in devices)
    assert laptop.post("/api/command", json={"type": "shut-out"}).status_code == 200
    restarted = create_app(house.club, Site(Keyring(home), "board.local", 8090, 8091))
    devices += [open_link(each, link) for each in (app, restarted) for link in links]
    assert all(roles(device) == ["anyone"] * 3 for device in devices)
    assert roles(laptop) == ["organiser"] * 3
    assert roles(open_link(restarted, site.link(Role.PLAYER)))[0] == "player"
