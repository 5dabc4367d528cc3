"""Damage costs at most what was damaged. `python -m tools.bench_damage` tries 200 ways."""

import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import structs

from storage import backups, layout, rebuild_reports
from storage.database import StoreError
from storage.live_store import LiveStore
from storage.photos import copy_back_photos
from storage.rebuild import Loss
from storage.salvage import PAGE_BYTES, Salvage
from storage.store import Store
from storage.upkeep import Upkeep
from tests.club.clubhouse import WON_BY, Clubhouse
from tests.storage.folders import (
    CHILDREN,
    back_up,
    called_game,
    pages_holding,
    photos,
    records,
    root_page,
    rows,
    store_of,
    zero,
)
from tests.storage.test_faults import sql

FIXTURES = Path(__file__).parents[1] / "fixtures"

NOTHING = Loss("", None)


def loss_of(store):
    (report,) = store.reports
    return structs.replace(report.loss, time="", backup_time=None)


def started(folder):
    """One start and stop of a server, as far as the data is concerned."""
    with closing(LiveStore.shared(folder)) as store, Upkeep(store, folder) as upkeep:
        upkeep.wait_until_idle()
    return store


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_pages_are_read_exactly_as_sqlite_reads_them(name):
    path = FIXTURES / name / "games.sqlite3"
    with (
        path.open("rb") as file,
        closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as db,
    ):
        salvage = Salvage(file)
        for table in layout.tables(db):
            assert (
                list(salvage.rows(table)) == db.execute(f"SELECT rowid, * FROM {table}").fetchall()
            )
    assert salvage.damaged_tables == set()


@pytest.mark.parametrize("table", [None, "events", "photos", "events_of_game"])
def test_a_page_that_holds_no_rows_costs_nothing(club_folder, table):
    path = club_folder.database
    before = records(path), photos(path)
    zero(path, root_page(path, table) if table else 1)
    damaged = path.read_bytes()
    store = started(club_folder)
    assert (records(path), photos(path)) == before
    assert (loss_of(store), store.reports[0].lost_photos) == (NOTHING, {})
    assert (club_folder.damaged / "games-1.sqlite3").read_bytes() == damaged


RUINS = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "one byte": lambda path: path.write_bytes(b"x"),
    "junk": lambda path: path.write_bytes(random.Random(0).randbytes(50_000)),
    "cut": lambda path: os.truncate(path, 9000),
    "foreign": foreign,
}


@pytest.mark.parametrize("ruin", RUINS.values(), ids=RUINS)
def test_the_backup_comes_back_and_the_next_game_counts(club_folder, ruin):
    ruin(club_folder.database)
    with pytest.raises(StoreError, match="`scratchgo play` rebuilds it"):
        Store.open(club_folder.database)
    with Clubhouse(club_folder) as house:
        assert [player.name for player in house.listed.players] == list(CHILDREN)
        assert [game["id"] for game in house.at[1].table.games()["games"]] == [2, 1]
        assert house.at[1].state["trouble"] == [{"code": "rebuilt", "file": "database"}]
        assert "Games and moves saved after 20" in house.at[1].table.faults()[0].sentence
        called_game(house)
        assert sum(house.points.values()) == 3


def test_any_one_page_costs_no_game_of_the_backup_and_every_loss_is_reported(club_folder):
    path, whole = club_folder.database, club_folder.database.read_bytes()
    games = "SELECT id, black, white, black_id, white_id, summary FROM games"
    before, before_photos = rows(path, games), photos(path)
    backup = backups.listed(club_folder)[0]
    for page in random.Random(0).sample(range(2, len(whole) // PAGE_BYTES + 1), 15):
        shutil.rmtree(club_folder.damaged, ignore_errors=True)
        path.write_bytes(whole)
        zero(path, page)
        with closing(LiveStore.shared(club_folder)) as store:
            copy_back_photos(store)
        after = rows(path, games)
        assert after[:2] == before[:2], page
        if store.reports:
            loss = store.reports[0].loss
            assert (after != before) == (3 in (*loss.games, *loss.endings, *loss.names)), page
            lost = {game for game, *_ in before_photos - photos(path)}
            assert lost == set(store.reports[0].lost_photos), page
    assert backups.listed(club_folder) == [backup]


def test_a_later_game_whose_row_is_lost_keeps_its_moves(club_folder):
    path = club_folder.database
    summaries = rows(path, "SELECT id, summary, state FROM games")
    zero(path, *pages_holding(path, summaries[-1][1].encode()))
    assert loss_of(started(club_folder)) == structs.replace(NOTHING, names=(3,))
    assert rows(path, "SELECT id, summary, state FROM games") == summaries


def test_a_later_game_whose_last_events_are_lost_claims_no_result(club_folder):
    path = club_folder.database
    query = "SELECT log FROM events WHERE game = 3 AND instr(record, 'resigned')"
    pages = {page for (text,) in rows(path, query) for page in pages_holding(path, text.encode())}
    zero(path, *pages)
    loss = loss_of(started(club_folder))
    assert (*loss.games, *loss.endings) == (3,)
    with Clubhouse(club_folder) as house:
        assert sum(house.points.values()) == 2


@pytest.mark.parametrize("table", ["players", "tournaments", "entrants", "pairings"])
def test_a_lost_page_of_the_club_comes_from_the_backup(club_folder, table):
    zero(club_folder.database, root_page(club_folder.database, table))
    with Clubhouse(club_folder) as house:
        assert loss_of(store_of(house)) == structs.replace(NOTHING, later_club_changes=True)
        assert (set(house.points), sum(house.points.values())) == (set(CHILDREN), 3)


def test_the_games_of_a_lost_player_never_go_to_the_next_child_on_the_list(club_folder):
    path = club_folder.database
    with Clubhouse(club_folder) as house:
        house.order("add-players", names=["Latecomer"])
        house.at[1].say("names", game=3, names={"black": "Latecomer"})
    zero(path, root_page(path, "players"), root_page(path, "sqlite_sequence"))
    with Clubhouse(club_folder) as house:
        house.order("add-players", names=["Another"])
        assert house.page_of("Another").results == []


def test_with_no_first_page_each_table_is_known_by_its_rows(club_folder):
    sql(club_folder.database, "INSERT INTO progress VALUES (1, '{}')")
    sql(club_folder.database, "INSERT INTO terms (name, started) VALUES ('Spring', '2026-04-01')")
    with closing(sqlite3.connect(club_folder.database)) as connection:
        before = sorted(connection.iterdump())
    zero(club_folder.database, 1)
    assert loss_of(started(club_folder)) == NOTHING
    with closing(sqlite3.connect(club_folder.database)) as connection:
        assert sorted(connection.iterdump()) == before


def test_a_damaged_backup_gives_way_to_the_one_before(club_folder):
    with Clubhouse(club_folder) as house:
        newest = back_up(house)
    zero(newest, newest.stat().st_size // PAGE_BYTES)
    club_folder.database.unlink()
    started(club_folder)
    assert rows(club_folder.database, "SELECT id FROM games ORDER BY id") == [(1,), (2,)]


def test_text_that_has_changed_unnoticed_by_sqlite_is_found_and_put_right(club_folder):
    path, before = club_folder.database, records(club_folder.database)
    ((record,),) = rows(path, "SELECT record FROM events WHERE id = 1")
    changed = record.replace('"rules":{"komi":2.5', '"rules":{"komi":7.5')
    path.write_bytes(path.read_bytes().replace(record.encode(), changed.encode(), 1))
    assert records(path) != before
    started(club_folder)
    assert records(path) == before


@pytest.mark.parametrize("ruin", ["junk", "empty", "missing"])
def test_damage_in_the_middle_of_a_game_costs_none_of_its_moves(club_folder, ruin):
    if ruin == "missing" and sys.platform == "win32":
        pytest.skip("an open file cannot be removed")
    with Clubhouse(club_folder) as house:
        back_up(house)
        players = house.at[1]
        players.show(("." * 9,) * 9, *WON_BY["black"][:4])
        RUINS[ruin](club_folder.database)
        players.show(*WON_BY["black"][4:])
        players.say("finish")
        assert sum(house.points.values()) == 4
        assert None not in players.table.move(4, 2)["photos"].values()
    with Store.open(club_folder.database, read_only=True) as store:
        assert (store.count(), store.game(4).summary.moves) == (4, 12)


def test_a_photo_that_ends_in_zeros_is_reported_lost_and_never_shown(club_folder):
    path, before = club_folder.database, photos(club_folder.database)
    jpeg = min(before)[-1]
    path.write_bytes(path.read_bytes().replace(jpeg[-300:], bytes(300), 1))
    (game, photo, _), *_ = before - photos(path)
    with closing(LiveStore.shared(club_folder)) as store:
        assert store.photo(game, photo) is None
        copy_back_photos(store)
    assert (store.reports[0].lost_photos, len(photos(path))) == ({game: 1}, len(before) - 1)


def test_the_report_stays_until_it_is_read(club_folder):
    zero(club_folder.database, 1)
    started(club_folder)
    with Clubhouse(club_folder) as house:
        assert store_of(house).faults[0].code == "rebuilt"
        house.order("rebuild-read", number=1)
    assert [report.is_read for report in rebuild_reports.load(club_folder)] == [True]
    assert started(club_folder).faults == ()


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_a_released_file_with_no_first_page_and_no_backup_comes_back_whole(folder, tmp_path, name):
    whole = Path(shutil.copy(FIXTURES / name / "games.sqlite3", tmp_path))
    Store.open(whole).close()
    folder.path.mkdir()
    shutil.copy(FIXTURES / name / "games.sqlite3", folder.database)
    zero(folder.database, 1)
    started(folder)
    assert (records(folder.database), photos(folder.database)) == (records(whole), photos(whole))


def test_the_spare_of_an_earlier_release_is_taken_in(folder):
    shutil.copytree(FIXTURES / "format-2", folder.path)
    shutil.copy(FIXTURES / "format-1" / "games.sqlite3", folder.path / "games-spare.sqlite3")
    zero(folder.database, root_page(folder.database, "events"))
    assert "games-spare.sqlite3 (games: 3)" in started(folder).news[0]
    assert not (folder.path / "games-spare.sqlite3").exists()
    with Store.open(folder.database, read_only=True) as store:
        assert [row.summary.moves for row in store.games(None, 4)] == [3, 1, 12, 3]
        assert (store.on_table(1).header.id, store.on_table(2).header.id) == (20, 17)
        assert store.photos(18)


def test_only_a_few_backups_are_kept_and_a_wrong_clock_removes_none(club_folder, monkeypatch):
    with Clubhouse(club_folder) as house:
        for day in [*range(10, 20), *[20] * 5, 1]:
            monkeypatch.setattr(backups, "timestamp", lambda day=day: f"2020-01-{day:02}T10:00:00Z")
            back_up(house)
    days = [int(path.stem[-2:]) for path in backups.listed(club_folder)]
    assert days == [1, 20, 20, 19, 18, 17, 16, 15]


def test_a_backup_holds_no_photo(club_folder):
    assert b"JFIF" in club_folder.database.read_bytes()
    assert b"JFIF" not in backups.listed(club_folder)[0].read_bytes()
